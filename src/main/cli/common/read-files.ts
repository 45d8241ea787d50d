import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { checkSizes } from '@shared/data/common/limits'

const refusal = (cause: string) => new Problem(verbatim(cause))

export async function readFiles(paths: string[]) {
  const unreadable = (path: string) => (error: NodeJS.ErrnoException) => {
    throw refusal(
      `${path}: ${error.code === 'ENOENT' ? 'there is no such file' : `it cannot be read (${error.code})`}.`,
    )
  }
  // Two files of one name are told apart by their folders.
  const nameOf = (path: string) =>
    new Set(paths.map((one) => basename(one))).size < paths.length ? path : basename(path)
  const sizes = []
  for (const path of paths) {
    const stats = await stat(path).catch(unreadable(path))
    if (!stats.isFile()) throw refusal(`${path}: it is not a file.`)
    sizes.push({ name: nameOf(path), size: stats.size })
  }
  checkSizes(sizes)
  return Promise.all(
    paths.map(async (path) => ({ name: nameOf(path), bytes: await readFile(path).catch(unreadable(path)) })),
  )
}
