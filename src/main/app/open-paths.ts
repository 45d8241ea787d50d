import { isAnswerSet } from '@shared/protocol/answer-files'
import type { OpenedFile } from '@shared/protocol/calls'
import { isDataSet, screenFiles } from '@shared/protocol/file-kinds'
import { distinctNames } from '../files/distinct-names'
import { readShared } from '../files/read-shared'
import { explainOpenError, readWhole, sizeOf } from '../files/read-write'
import type { DataFiles } from './data-files'
import { listAnswers, readAnswers } from './open-answers'

/** What the page gets of files that the user has pointed to: a document's bytes, or handles of data. */
export async function openPaths(paths: string[], data: DataFiles): Promise<OpenedFile[]> {
  const listed = await listAnswers(paths)
  if (await isAnswerSet(listed)) return readAnswers(listed)
  const names = distinctNames(paths)
  const unread = paths.map(async (path, i) => ({
    path,
    name: names[i],
    size: await sizeOf(path),
    readStart: (length: number) => readShared(path, length).catch(explainOpenError(path)),
  }))
  const files = await screenFiles(await Promise.all(unread))
  return isDataSet(files)
    ? files.map((file) => data.register(file))
    : Promise.all(files.map(async ({ path, name }) => ({ ...(await readWhole(path)), name })))
}
