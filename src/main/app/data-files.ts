import { randomUUID } from 'node:crypto'
import * as v from 'valibot'
import { checkSizes } from '@shared/data/common/limits'
import type { OpenedFile } from '@shared/protocol/calls'
import type { FileLender } from '@shared/protocol/engine-service'
import { distinctNames } from '../files/distinct-names'
import { readShared } from '../files/read-shared'
import { explainOpenError, sizeOf } from '../files/read-write'
import { collectGarbage } from '../workers/collect-garbage'

/** By then the thread of a cancelled job has been stopped, and has let go of its files. */
const SETTLE_MS = 1000

const withFilesSchema = v.looseObject({
  files: v.array(v.object({ name: v.string(), bytes: v.instance(Uint8Array), handle: v.optional(v.string()) })),
})

/**
 * The data files that the user has pointed to. The page gets a handle for each, and the bytes stay here, shared with the
 * workers. Only those of the latest job are kept; an earlier handle still works, and has its file read again.
 */
export class DataFiles implements FileLender {
  private readonly paths = new Map<string, string>()
  private readonly held = new Map<string, Uint8Array>()

  register({ name, path }: { name: string; path: string }): OpenedFile {
    const handle = randomUUID()
    this.paths.set(handle, path)
    return { name, bytes: new Uint8Array(), handle }
  }

  async lend(input: unknown, signal: AbortSignal): Promise<unknown> {
    if (!v.is(withFilesSchema, input)) return input
    const handles = input.files.flatMap(({ handle }) => handle ?? [])
    // The names are settled only now, since a set may be put together in several dialogs.
    const names = distinctNames(handles.map((handle) => this.pathOf(handle)))
    const sized = await Promise.all(
      input.files.map(async (file) => {
        if (file.handle === undefined) return { ...file, size: file.bytes.length }
        const size = this.held.get(file.handle)?.length ?? (await sizeOf(this.pathOf(file.handle)))
        return { ...file, name: names[handles.indexOf(file.handle)], size }
      }),
    )
    checkSizes(sized)
    this.release(handles)
    const files = []
    for (const { name, bytes, handle, size } of sized)
      files.push({ name, bytes: handle === undefined ? bytes : await this.bytesOf(handle, size, signal) })
    return { ...input, files }
  }

  release(kept: string[] = []): void {
    const replaced = [...this.held.keys()].filter((handle) => !kept.includes(handle))
    if (replaced.length === 0) return
    for (const handle of replaced) this.held.delete(handle)
    collectGarbage()
    setTimeout(collectGarbage, SETTLE_MS).unref()
  }

  private pathOf(handle: string): string {
    const path = this.paths.get(handle)
    if (path === undefined) throw new Error('Not an opened file')
    return path
  }

  private async bytesOf(handle: string, size: number, signal: AbortSignal): Promise<Uint8Array> {
    const path = this.pathOf(handle)
    try {
      const bytes = this.held.get(handle) ?? (await readShared(path, size, signal).catch(explainOpenError(path)))
      signal.throwIfAborted()
      this.held.set(handle, bytes)
      return bytes
    } catch (error) {
      // Whatever was read so far is of no use.
      setTimeout(collectGarbage).unref()
      throw error
    }
  }
}
