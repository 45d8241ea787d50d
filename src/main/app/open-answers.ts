import { describeError } from '@shared/base/problem'
import { ANSWERS_EXTENSION } from '@shared/document/answers-file'
import { checkAnswerSet, type UnreadFile } from '@shared/protocol/answer-files'
import type { OpenedFile } from '@shared/protocol/calls'
import { distinctNames } from '../files/distinct-names'
import { filesIn } from '../files/folders'
import { readShared } from '../files/read-shared'
import { readWhole, sizeOf } from '../files/read-write'

export type ListedFile = UnreadFile & { path: string }

/** The files at these paths, with a folder's JSON files in its place. One that cannot be read fails only when it is. */
export async function listAnswers(given: string[]): Promise<ListedFile[]> {
  const paths: string[] = []
  for (const path of given) paths.push(...((await filesIn(path, ANSWERS_EXTENSION)) ?? [path]))
  const names = distinctNames(paths)
  return Promise.all(
    paths.map(async (path, i) => ({
      path,
      name: names[i],
      size: await sizeOf(path).catch(() => 0),
      readStart: (length: number) => readShared(path, length),
    })),
  )
}

/** Reads one file at a time, since a class may have more than a process can hold open. */
export async function readAnswers(files: ListedFile[]): Promise<OpenedFile[]> {
  if (files.length > 0) checkAnswerSet(files)
  const read: OpenedFile[] = []
  for (const { path, name } of files) {
    const file = await readWhole(path).catch((error) => ({ bytes: new Uint8Array(), problem: describeError(error) }))
    read.push({ ...file, name })
  }
  return read
}
