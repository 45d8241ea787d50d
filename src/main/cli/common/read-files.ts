import { stat } from 'node:fs/promises'
import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { checkSizes } from '@shared/data/common/limits'
import { type RoleChoice, roles } from '@shared/data/common/roles'
import type { DataFile } from '@shared/data/read/parsed-file'
import { distinctNames } from '../../files/distinct-names'
import { readShared } from '../../files/read-shared'

const refusal = (cause: string) => new Problem(verbatim(cause))

const unreadable = (path: string) => (error: NodeJS.ErrnoException) => {
  const cause = error.code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${error.code ?? error.message})`
  throw refusal(`${path}: ${cause}.`)
}

/** Reads data files into memory that the workers share. Where `choice` calls a file by its path, all are named so. */
export async function readFiles(paths: string[], choice?: RoleChoice): Promise<DataFile[]> {
  const short = distinctNames(paths)
  const chosen = roles.flatMap((role) => choice?.[role] ?? [])
  const isCalledByPath = (path: string, i: number) => path !== short[i] && chosen.some((name) => name.startsWith(path))
  const names = paths.some(isCalledByPath) ? paths : short
  const files = []
  for (const [i, path] of paths.entries()) {
    const stats = await stat(path).catch(unreadable(path))
    if (!stats.isFile()) throw refusal(`${path}: it is not a file.`)
    files.push({ path, name: names[i], size: stats.size })
  }
  checkSizes(files)
  return Promise.all(
    files.map(async ({ path, name, size }) => ({ name, bytes: await readShared(path, size).catch(unreadable(path)) })),
  )
}
