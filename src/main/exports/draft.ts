import { randomBytes } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { mkdir, open, rename } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { explainSaveError } from '../files/read-write'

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
  private readonly path: string
  private readonly failed: (error: Error) => never
  private readonly discarded = new AbortController()
  readonly signal = this.discarded.signal

  constructor(
    private readonly target: string,
    private readonly kind: 'file' | 'folder',
  ) {
    this.path = join(dirname(target), `mehler-lab-${randomBytes(4).toString('hex')}.part`)
    this.failed = explainSaveError(target)
  }

  create(): Promise<undefined> {
    return this.step(() => (this.kind === 'folder' ? mkdir(this.path) : changeFile(this.path, 'wx')))
  }

  writeAt(position: number, bytes: Uint8Array): Promise<undefined> {
    return this.step(() => changeFile(this.path, 'r+', bytes, position))
  }

  writeInside(name: string, bytes: Uint8Array): Promise<undefined> {
    return this.step(() => changeFile(join(this.path, name), 'wx', bytes))
  }

  /** Returns the name that it took. A file replaces the one that the user chose; a folder replaces nothing. */
  async finish(): Promise<string> {
    let { target } = this
    if (this.kind === 'file') await this.step(() => changeFile(this.path, 'r+'))
    else for (let copy = 2; existsSync(target); copy++) target = `${this.target} ${copy}`
    await this.step(() => rename(this.path, target))
    return basename(target)
  }

  /** Removes the draft synchronously, as the app may be quitting. */
  discard(): void {
    this.discarded.abort()
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 })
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
