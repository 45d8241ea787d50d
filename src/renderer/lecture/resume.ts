import { watchEffect } from 'vue'
import { lectureToText } from '@shared/lecture/file'
import { keptLectureFromText, placeFromText } from '@shared/lecture/kept'
import { inLanguage } from '@shared/lecture/lecture'
import { describeError, Problem } from '@shared/problem'
import { openingScene } from '@shared/scene/scene'
import { standalone } from '../chapters'
import { host } from '../host'
import { prefersStillness } from '../stillness'
import { useLayout } from '../stores/layout'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useScene } from '../stores/scene'
import { checkLecture } from './check'
import { listRecentFiles, readLecture } from './files'
import { guardClosing, startKeeping } from './keeping'
import { useLecture } from './store'
import { useTalk } from './talk'
import { words } from './words'

/** Returns the fault, if there is one. */
function restoreLecture(text: string): unknown {
  const lectures = useLecture()
  try {
    const { lecture, file, unsaved } = keptLectureFromText(text)
    lectures.open(checkLecture(lecture), file)
    if (unsaved) lectures.saved = undefined
  } catch (error) {
    return error
  }
}

function restorePlace(text: string): void {
  try {
    const { scene, playing, position, seconds, ...panels } = placeFromText(text)
    const checked = standalone(scene)
    useLecture().goTo(position)
    useScene().visit(checked, playing && !prefersStillness())
    Object.assign(useLayout(), panels)
    if (useTalk().presenting) useTalk().timer.reset(seconds)
  } catch {
    // The lecture's first scene, or the opening one, is showing, and no work lies in a place.
  }
}

/** Shows nothing that may be the cause of the crashes, but keeps the place, so that the next click goes on. */
function retreat(): void {
  useScene().visit(openingScene, false)
  useLayout().strip = false
  useNotices().complain(new Problem(words.keepsCrashing))
}

/** A saved lecture may have been changed elsewhere since. If its file is gone or damaged, the kept copy serves. */
async function catchUpWithFile(): Promise<void> {
  const lectures = useLecture()
  const { lecture, file } = lectures
  if (!file?.path || lectures.unsaved) return
  const onDisk = await host
    .call('readRecent', file.path)
    .then(readLecture)
    .catch(() => undefined)
  if (lectures.lecture !== lecture) return
  if (!onDisk) lectures.saved = undefined
  else if (lectureToText(onDisk) !== lectureToText(lecture)) {
    const { position } = lectures
    lectures.open(onDisk, file)
    lectures.goTo(position)
  }
}

function titleWindow(): void {
  const { lecture, file, unsaved } = useLecture()
  const name = inLanguage(lecture.title, usePreferences().language) || file?.name
  document.title = `${unsaved ? '• ' : ''}${name ? `${name} – ` : ''}Mehler Lab`
}

/** Brings the window back to where it was, and keeps it so. It never fails. */
export async function resume(): Promise<void> {
  watchEffect(titleWindow)
  if (!host.offers('recall')) {
    useLayout().offer = true
    return guardClosing(() => false)
  }
  const { lecture, place, presenting, keepsCrashing } = await host.call('recall', undefined)
  useLayout().offer = lecture === undefined
  const fault = lecture !== undefined && restoreLecture(lecture)
  if (presenting) useTalk().start()
  if (place !== undefined) restorePlace(place)
  if (keepsCrashing) retreat()
  startKeeping()
  void listRecentFiles()
  if (!fault) return catchUpWithFile()
  await host
    .call('setAside', 'lecture')
    .then((path) => new Problem(words.notRestored(describeError(fault), path)))
    .then(useNotices().complain, useNotices().complain)
}
