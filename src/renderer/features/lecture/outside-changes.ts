import type { Phrase } from '@shared/base/phrase'
import { describeError, Problem } from '@shared/base/problem'
import { type Disk, reconcile, type Verdict } from '@shared/document/reconcile'
import type { LectureFile } from '@shared/document/saved-state'
import { deepEqual } from '../../draw/deep-equal'
import { host } from '../../host'
import { keyName } from '../common/command'
import { useNotices } from '../common/notices'
import { type ReadLecture, readLectureFile } from './check'
import { conflict, reloaded, type Resolution, stillHere, uncertain, unreadable } from './file-words'
import { useQuestion } from './question'
import { useLecture } from './store'

/** What was found in the open lecture's file. */
export interface Look {
  verdict: Verdict
  /** With the digest of what it now holds, if that could be read. */
  file: LectureFile
  found?: ReadLecture
  fault?: Phrase
}

async function inspect(file: LectureFile, path: string): Promise<Omit<Look, 'verdict' | 'file'> & { disk: Disk }> {
  let digest: string | undefined
  try {
    const now = await host.call('inspectRecent', { path, digest: file.digest })
    if (!now) return { disk: { state: 'missing' } }
    digest = now.digest
    const found = now.bytes && readLectureFile({ name: file.name, bytes: now.bytes })
    const sameAsMine = deepEqual(found?.lecture, useLecture().lecture)
    return { disk: { state: 'readable', digest, sameAsMine, supersedes: found?.supersedes }, found }
  } catch (error) {
    return { disk: { state: 'unreadable', digest }, fault: describeError(error) }
  }
}

/** Takes the file's version, as a step that can be undone. */
function load({ file, found }: Look): void {
  const [lectures, notices] = [useLecture(), useNotices()]
  if (!found) return
  lectures.reload(found.lecture, file)
  if (found.warning) notices.showError(new Problem(found.warning))
  else notices.showMessage(reloaded(file.name, keyName('Mod+KeyZ')))
}

/** A lecture with no file gives nothing. */
export async function compareWithFile(): Promise<Look | undefined> {
  const lectures = useLecture()
  const { file } = lectures
  if (!file?.path) return undefined
  const { disk, ...rest } = await inspect(file, file.path)
  const verdict = reconcile({ base: file.digest, edited: lectures.edited, restoredFrom: lectures.restoredFrom }, disk)
  return { verdict, file: { ...file, digest: disk.state === 'missing' ? undefined : disk.digest }, ...rest }
}

/** Compares the lecture with its file, and does all that needs no question. */
export async function lookAtFile(): Promise<Look | undefined> {
  const [lectures, look] = [useLecture(), await compareWithFile()]
  if (!look) return undefined
  const { verdict } = look
  if (verdict === 'reload') load(look)
  else if (verdict === 'same') lectures.markSaved(lectures.lecture, look.file)
  else lectures.adrift = verdict !== 'unchanged'
  if (verdict !== 'unreadable') useNotices().resolve('file')
  return look
}

/** Whether writing the file now could destroy something. */
export const needsAnswer = ({ verdict }: Look): boolean => ['conflict', 'uncertain', 'unreadable'].includes(verdict)

/** Asks which version is to stay. Loading the file is done here, and the other answers are left to the caller. */
export async function askWhichVersion(look: Look): Promise<Resolution | 'cancel'> {
  const { verdict, file, fault } = look
  const question = fault ? unreadable(file.name, fault) : (verdict === 'conflict' ? conflict : uncertain)(file.name)
  const answer = await useQuestion().ask(question)
  if (answer === 'reload') load(look)
  return answer
}

export function reportUnreadable({ fault }: Look): void {
  if (fault) useNotices().showLastingError('file', new Problem(stillHere(fault)))
}
