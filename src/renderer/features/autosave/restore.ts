import { watchEffect } from 'vue'
import { describeError, Problem } from '@shared/base/problem'
import { inLanguage } from '@shared/document/lecture'
import { lectureToText } from '@shared/document/lecture-file'
import { autosavedLectureFromText, viewStateFromText } from '@shared/document/saved-state'
import { openingScene } from '@shared/document/scene'
import { withCheckedSettings } from '../../chapters/own-settings'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { prefersReducedMotion } from '../common/reduced-motion'
import { useWindowLayout } from '../common/window-layout'
import { useScene } from '../explore/scene-store'
import { checkLecture } from '../lecture/check'
import { listRecentFiles, readLecture } from '../lecture/files'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import { usePresentation } from '../present/store'
import { guardClosing, startAutosave } from './autosave'

/** Returns the error if the lecture cannot be restored. */
function restoreLecture(text: string): unknown {
  const lectures = useLecture()
  try {
    const { lecture, file, unsaved } = autosavedLectureFromText(text)
    lectures.open(checkLecture(lecture), file)
    if (unsaved) lectures.saved = undefined
  } catch (error) {
    return error
  }
}

function restoreView(text: string): void {
  try {
    const { scene, playing, position, seconds, ...panels } = viewStateFromText(text)
    const checked = withCheckedSettings(scene)
    useLecture().goTo(position)
    useScene().visit(checked, playing && !prefersReducedMotion())
    Object.assign(useWindowLayout(), panels)
    if (usePresentation().presenting) usePresentation().timer.reset(seconds)
  } catch {
    // The view state holds none of the user's work, so a damaged one is dropped. The first scene stays on show.
  }
}

/** Leaves the scene that may be causing the crashes, but keeps the position in the lecture, so that the next click goes on. */
function showSafeScene(): void {
  useScene().visit(openingScene, false)
  useWindowLayout().strip = false
  useNotices().showError(new Problem(words.keepsCrashing))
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

/** Brings the window back to where it was, and starts autosaving. A damaged state gives a message, not an error. */
export async function restoreState(): Promise<void> {
  watchEffect(titleWindow)
  if (!host.offers('loadState')) {
    useWindowLayout().offer = true
    return guardClosing(() => false)
  }
  const { lecture, place, presenting, keepsCrashing } = await host.call('loadState', undefined)
  useWindowLayout().offer = lecture === undefined
  const fault = lecture !== undefined && restoreLecture(lecture)
  if (presenting) usePresentation().start()
  if (place !== undefined) restoreView(place)
  if (keepsCrashing) showSafeScene()
  startAutosave()
  void listRecentFiles()
  if (!fault) return catchUpWithFile()
  await host
    .call('quarantineState', 'lecture')
    .then((path) => new Problem(words.notRestored(describeError(fault), path)))
    .then(useNotices().showError, useNotices().showError)
}
