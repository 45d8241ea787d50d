import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { hasExtension } from '@shared/base/file-names'

/** A course's website gives each student's files a folder of their own. */
const DEPTH = 2

/** The files with this ending in a folder and its folders, by name. Returns nothing if the path is no folder. */
export async function filesIn(folder: string, extension: string, depth = DEPTH): Promise<string[] | undefined> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined)
  if (!entries) return undefined
  const found: string[] = []
  // An archive made on a Mac has a hidden twin of every file.
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const path = join(folder, entry.name)
    if (!entry.isDirectory()) found.push(...(hasExtension(entry.name, [extension]) ? [path] : []))
    else if (depth > 1) found.push(...((await filesIn(path, extension, depth - 1)) ?? []))
  }
  return found.sort()
}
