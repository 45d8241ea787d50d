import { existsSync } from 'node:fs'
import { stat, unlink, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { draftPathFor } from '../../files/draft-path'
import { explainSaveError } from '../../files/read-write'
import { interruptible } from './signals'

/** Only making a file shows that one can be made: permission bits know nothing of Windows' access lists or of quotas. */
async function tryWriting(path: string): Promise<void> {
  const existing = await stat(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error
  })
  if (existing?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' })
  const probe = draftPathFor(path)
  await writeFile(probe, '', { flag: 'wx' })
  await unlink(probe)
}

/** Refuses, before any work, a file that could not be saved after it. `name` is what the refusal calls it. */
export const checkWritable = (path: string, name = path): Promise<void> =>
  interruptible(() => tryWriting(path).catch(explainSaveError(name)))

/** The same for files in a folder that is made, if it is missing, only when they are saved. */
export async function checkWritableIn(folder: string, names: string[]): Promise<void> {
  let top = resolve(folder)
  while (!existsSync(dirname(top)) && dirname(top) !== top) top = dirname(top)
  if (!existsSync(top)) return checkWritable(top, folder)
  for (const name of names) await checkWritable(join(folder, name))
}
