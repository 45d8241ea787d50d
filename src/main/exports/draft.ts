import { existsSync } from 'node:fs'
import { chmod, mkdir, open, rename, stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { draftPathFor, realTarget } from '../files/draft-path'
import { explainSaveError } from '../files/read-write'
import { removeSync } from '../files/remove'

async function changeFile(path: string, flags: string, bytes?: Uint8Array, position = 0): Promise<void> {
  const file = await open(path, flags)
  try {
    if (!bytes) return await file.sync()
    // A nearly full disk takes part of a write, and refuses only the next.
    for (let done = 0; done < bytes.length;)
      done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten
  } finally {
    await file.close()
  }
}

/** A file or folder that grows under a temporary name beside its target, so that the target is never half written. */
export class Draft {
  private readonly failed: (error: Error) => never
  private readonly discarded = new AbortController()
  private length = 0
  readonly signal = this.discarded.signal

  constructor(
    private readonly target: string,
    private readonly kind: 'file' | 'folder',
    private readonly path = draftPathFor(target),
  ) {
    this.failed = explainSaveError(target)
  }

  create(): Promise<undefined> {
    return this.step(() => (this.kind === 'folder' ? mkdir(this.path) : changeFile(this.path, 'wx')))
  }

  writeAt(position: number, bytes: Uint8Array): Promise<undefined> {
    this.length = Math.max(this.length, position + bytes.length)
    return this.step(() => changeFile(this.path, 'r+', bytes, position))
  }

  append(bytes: Uint8Array): Promise<undefined> {
    return this.writeAt(this.length, bytes)
  }

  writeInside(name: string, bytes: Uint8Array): Promise<undefined> {
    return this.step(() => changeFile(join(this.path, name), 'wx', bytes))
  }

  /** Returns the name that it took. A file replaces the one that the user chose; a folder replaces nothing. */
  async finish(): Promise<string> {
    let { target } = this
    if (this.kind === 'folder') for (let copy = 2; existsSync(target); copy++) target = `${this.target} ${copy}`
    else await this.step(() => changeFile(this.path, 'r+'))
    // A file that was private stays so. A disk with no permissions, such as a USB stick, may refuse to set them.
    await stat(target)
      .then(({ mode }) => chmod(this.path, mode))
      .catch(() => {})
    await this.step(() => rename(this.path, realTarget(target)))
    return basename(target)
  }

  /** Removes the draft synchronously, as the app may be quitting. */
  discard(): void {
    this.discarded.abort()
    try {
      removeSync(this.path)
    } catch {
      // Either the draft is gone, or a step is still writing to it and will discard it again.
    }
  }

  private async step(work: () => Promise<unknown>): Promise<undefined> {
    this.signal.throwIfAborted()
    try {
      await work().catch(this.failed)
    } finally {
      // The step may have made again what was discarded meanwhile.
      if (this.signal.aborted) this.discard()
    }
  }
}
