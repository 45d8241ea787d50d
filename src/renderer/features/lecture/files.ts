import { Problem } from '@shared/base/problem'
import { emptyLecture, type Lecture } from '@shared/document/lecture'
import { digestOf } from '@shared/document/reconcile'
import type { LectureFile, RecentFile } from '@shared/document/saved-state'
import type { OpenedFile } from '@shared/protocol/calls'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { checkLecture, readLectureFile } from './check'
import { saveFirst } from './file-words'
import { compareWithFile } from './outside-changes'
import { useQuestion } from './question'
import { listRecentFiles } from './recent-files'
import { save } from './saving'
import { useLecture } from './store'
import { words } from './words'

/** Whether the open lecture may go: it is saved, or the user has said so. It must be called in turn. */
async function isDoneWith(): Promise<boolean> {
  const verdict = (await compareWithFile())?.verdict
  // The window may hold the last copy of a file that has been deleted or damaged.
  if (!useLecture().edited && verdict !== 'missing' && verdict !== 'unreadable') return true
  const answer = await useQuestion().ask(saveFirst)
  return answer === 'save' ? save() : answer === 'discard'
}

export const mayLeave = (): Promise<boolean> => useQuestion().next(isDoneWith)

function show(lecture: Lecture, file?: LectureFile): void {
  useLecture().open(lecture, file)
  Object.assign(useWindowLayout(), { strip: true, offer: false })
  for (const topic of ['save', 'file']) useNotices().resolve(topic)
}

const replaceWith = (lecture: Lecture) => useQuestion().next(async () => void ((await isDoneWith()) && show(lecture)))

/** A file that is refused is refused before any question is asked. */
export async function openLectureFile({ name, bytes }: OpenedFile, path?: string): Promise<void> {
  const lectures = useLecture()
  const { lecture, warning } = readLectureFile({ name, bytes })
  const file: LectureFile = host.offers('adoptFile')
    ? { ...(await host.call('adoptFile', { name, path })), digest: await digestOf(bytes) }
    : { name }
  void listRecentFiles()
  await useQuestion().next(async () => {
    const before = lectures.file
    if (!(await isDoneWith())) return
    // Saving may just have written over the very file that was read.
    if (file.path && file.path === lectures.file?.path && lectures.file !== before)
      show(lectures.lecture, lectures.file)
    else show(lecture, file)
    if (warning) useNotices().showError(new Problem(warning))
  })
}

export async function openRecent({ name, path }: RecentFile): Promise<void> {
  await host
    .call('readRecent', path)
    .then((bytes) => openLectureFile({ name, bytes }, path))
    .catch(useNotices().showError)
}

export const startLecture = (): Promise<void> => replaceWith(emptyLecture)

type BuiltInId = keyof typeof words.builtInNames

/** A hand-out has none of them, since they hold notes and solutions. */
export const builtInIds = host.isHandout ? [] : (Object.keys(words.builtInNames) as BuiltInId[])

export async function openBuiltIn(id: BuiltInId): Promise<void> {
  try {
    await replaceWith(checkLecture((await import('./built-in')).default[id]))
  } catch (error) {
    useNotices().showError(error)
  }
}
