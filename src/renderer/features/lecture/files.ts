import { shallowRef } from 'vue'
import { fileNameOf } from '@shared/base/file-names'
import { Problem } from '@shared/base/problem'
import { emptyLecture, inLanguage, type Lecture } from '@shared/document/lecture'
import { LECTURE_EXTENSION, lectureFromBytes, lectureToBytes } from '@shared/document/lecture-file'
import type { LectureFile } from '@shared/document/saved-state'
import type { OpenedFile } from '@shared/protocol/calls'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { useWindowLayout } from '../common/window-layout'
import { words as windowWords } from '../common/words'
import { checkLecture, readLectureFile } from './check'
import { useLecture } from './store'

export type UnsavedChoice = 'save' | 'discard' | 'cancel'

/** This is set while the user is being asked what to do with unsaved work. */
export const question = shallowRef<(answer: UnsavedChoice) => void>()
export const recentFiles = shallowRef<Required<LectureFile>[]>([])

export async function listRecentFiles(): Promise<void> {
  if (host.offers('recentFiles')) recentFiles.value = await host.call('recentFiles', undefined)
}

const fileNameFor = ({ title }: Lecture): string =>
  `${fileNameOf(inLanguage(title, usePreferences().language), 'lecture')}.${LECTURE_EXTENSION}`

async function write(lecture: Lecture, to: Partial<LectureFile>): Promise<LectureFile | undefined> {
  const content = { name: fileNameFor(lecture), bytes: lectureToBytes(lecture) }
  if (host.offers('saveLecture')) return host.call('saveLecture', { ...content, path: to.path })
  const name = await host.call('saveFile', content)
  return name ? { name } : undefined
}

/** Tells whether the lecture was saved. */
export async function saveLecture({ anew = false } = {}): Promise<boolean> {
  const [lectures, notices] = [useLecture(), useNotices()]
  const { lecture } = lectures
  try {
    const file = await write(lecture, (!anew && lectures.file) || {})
    if (!file) return false
    Object.assign(lectures, { saved: lecture, file })
    notices.showMessage(windowWords.saved(file.name))
    await listRecentFiles()
    return true
  } catch (error) {
    notices.showError(error)
    return false
  }
}

/** Whether the open lecture may go: it is saved, or the user has said so. */
export async function mayLeave(): Promise<boolean> {
  if (!useLecture().unsaved) return true
  question.value?.('cancel')
  const answer = await new Promise<UnsavedChoice>((resolve) => {
    question.value = (given) => {
      question.value = undefined
      resolve(given)
    }
  })
  return answer === 'save' ? saveLecture() : answer === 'discard'
}

function show(lecture: Lecture, file?: LectureFile): void {
  useLecture().open(lecture, file)
  Object.assign(useWindowLayout(), { strip: true, offer: false })
}

export const readLecture = (bytes: Uint8Array): Lecture => checkLecture(lectureFromBytes(bytes))

/** A file that is refused is refused before any question is asked. */
export async function openLectureFile({ name, bytes }: OpenedFile, path?: string): Promise<void> {
  const lectures = useLecture()
  const { lecture: opened, warning } = readLectureFile({ name, bytes })
  const file: LectureFile = host.offers('adoptFile') ? await host.call('adoptFile', { name, path }) : { name }
  void listRecentFiles()
  const { saved } = lectures
  if (!(await mayLeave())) return
  // Saving may just have written over the very file that was read.
  const overwritten = lectures.saved !== saved && file.path && file.path === lectures.file?.path
  show(overwritten ? lectures.lecture : opened, file)
  if (warning) useNotices().showError(new Problem(warning))
}

export async function openRecent({ name, path }: Required<LectureFile>): Promise<void> {
  await host
    .call('readRecent', path)
    .then((bytes) => openLectureFile({ name, bytes }, path))
    .catch(useNotices().showError)
}

export async function startLecture(): Promise<void> {
  if (await mayLeave()) show(emptyLecture)
}

export async function openBuiltIn(): Promise<void> {
  try {
    const lecture = checkLecture((await import('./built-in')).default)
    if (await mayLeave()) show(lecture)
  } catch (error) {
    useNotices().showError(error)
  }
}
