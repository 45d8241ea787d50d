import { watch, watchEffect } from 'vue'
import { describeError, Problem } from '@shared/base/problem'
import type { AssetTable } from '@shared/document/assets'
import { inLanguage } from '@shared/document/wording'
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
import { useKeptCopy } from '../lecture/kept-copy'
import { listRecentFiles } from '../lecture/recent-files'
import { fileWatcher } from '../lecture/saving'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import { usePresentation } from '../present/store'
import { guardClosing, startAutosave } from './autosave'
import { withSlide } from './scene-on-show'

/** Returns the error if the lecture cannot be restored. */
function restoreLecture(text: string, assets: AssetTable): unknown {
  try {
    const copy = autosavedLectureFromText(text, assets)
    useLecture().restore({ ...copy, lecture: checkLecture(copy.lecture) })
    useKeptCopy().found(copy, assets)
  } catch (error) {
    return error
  }
}

const setAside = (fault: unknown): Promise<void> =>
  host
    .call('quarantineState', 'lecture')
    .then((path) => new Problem(words.notRestored(describeError(fault), path)))
    .catch((error: unknown) => error)
    .then((error) => useNotices().showLastingError('restore', error))

function restoreView(text: string): void {
  try {
    const { scene, ofSlide, playing, position, seconds, ...panels } = viewStateFromText(text)
    useLecture().goTo(position)
    const shown = withSlide({ scene, ofSlide }, useLecture().slide)
    if (shown) useScene().visit(withCheckedSettings(shown), playing && !prefersReducedMotion())
    Object.assign(useWindowLayout(), panels)
    if (usePresentation().presenting) usePresentation().timer.reset(seconds)
  } catch {
    // The view state holds none of the user's work, so a damaged one is dropped. A slide stays on show.
  }
}

/** Leaves the scene that may be causing the crashes, but keeps the position in the lecture, so that the next click goes on. */
function showSafeScene(): void {
  useScene().visit(openingScene, false)
  useWindowLayout().strip = false
  useNotices().showError(new Problem(words.keepsCrashing))
}

/** Another program may change the lecture's file while the user is away. A talk is not interrupted for that. */
function followFile(): Promise<void> {
  const [presentation, catchUp] = [usePresentation(), fileWatcher()]
  const unlessPresenting = async () => (presentation.presenting ? undefined : catchUp())
  addEventListener('focus', unlessPresenting)
  watch(() => presentation.presenting, unlessPresenting)
  return unlessPresenting()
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
  const [{ lecture, place, presenting, keepsCrashing }, assets] = await Promise.all([
    host.call('loadState', undefined),
    host.call('loadAssets', undefined),
  ])
  useWindowLayout().offer = lecture === undefined
  const fault = lecture !== undefined && restoreLecture(lecture, assets)
  if (presenting) usePresentation().start()
  if (place !== undefined) restoreView(place)
  if (keepsCrashing) showSafeScene()
  startAutosave()
  void listRecentFiles()
  if (fault) await setAside(fault)
  await followFile()
  // The first write hashes every asset, and shows whether the profile can be written. Neither should wait for a key.
  if (lecture !== undefined && !fault) void useKeptCopy().flush()
}
