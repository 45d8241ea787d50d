import { describeError, Problem } from '@shared/base/problem'
import { lengthOf } from '@shared/document/assets'
import { lectureLimits, type Slide } from '@shared/document/lecture'
import { checkSize, lectureDocument, lectureToText, prepareSlides } from '@shared/document/lecture-file'
import { withOwnTaskIds } from '@shared/document/lecture-tasks'
import { keyName } from '../common/command'
import { useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { readCopiedSlides } from '../lecture/check'
import { useLecture } from '../lecture/store'
import { words as lectureWords } from '../lecture/words'
import { useOverview } from './store'
import { words } from './words'

/** Other programs read all that is put on the clipboard, and choke on much more. */
const COPY_MEGABYTES = 100

const chosenSlides = (): Slide[] => useOverview().chosen.map((place) => useLecture().slides[place])

const assetBytes = (slides: readonly Slide[]) => lengthOf(lectureDocument({ title: '', slides }).assets ?? {})

/** Puts slides after the chosen ones, and selects them. */
function insertAfterChosen(slides: readonly Slide[]): void {
  const [lectures, overview] = [useLecture(), useOverview()]
  if (lectures.slides.length + slides.length > lectureLimits.slides) throw new Problem(lectureWords.full)
  const last = overview.chosen.at(-1) ?? lectures.position
  if (last !== lectures.position) lectures.goTo(last)
  // The store tells slides apart by identity.
  lectures.insert(withOwnTaskIds(slides, lectures.slides).map((slide) => ({ ...slide })))
  overview.moveTo(lectures.position + slides.length - 1)
  overview.extendTo(lectures.position)
  useWindowLayout().strip = true
}

export function duplicateSlides(): void {
  try {
    if (useLecture().slide) insertAfterChosen(chosenSlides())
  } catch (error) {
    useNotices().showError(error)
  }
}

export function deleteSlides(): void {
  const { chosen } = useOverview()
  if (chosen.length === 0) return
  useLecture().removeAll(chosen)
  useNotices().showMessage(words.deleted(chosen.length, keyName('Mod+KeyZ')))
}

/** Hands `write` the chosen slides as a lecture file's text, at once. To `cut` them, it waits until they are written. */
export async function copySlides(write: (text: string) => unknown, { cut = false } = {}): Promise<void> {
  const [lectures, notices, { chosen }, slides] = [useLecture(), useNotices(), useOverview(), chosenSlides()]
  if (slides.length === 0) return
  try {
    const megabytes = Math.ceil(assetBytes(slides) / 2 ** 20)
    if (megabytes > COPY_MEGABYTES) throw new Problem(words.tooMuch(megabytes, COPY_MEGABYTES))
    const before = lectures.slides
    await write(lectureToText({ title: '', slides }))
    const removes = cut && lectures.slides === before
    if (removes) lectures.removeAll(chosen)
    notices.showMessage((removes ? words.wasCut : words.copied)(slides.length))
  } catch (error) {
    notices.showError(error)
  }
}

/** Takes the slides of a lecture file's text. If any is refused, none is taken. */
export async function pasteSlides(text: string | undefined): Promise<void> {
  const [lectures, notices] = [useLecture(), useNotices()]
  try {
    const { lecture, warning } = readCopiedSlides(text ?? '')
    if (lecture.slides.length === 0) throw new Problem(words.nothingCopied)
    await prepareSlides([...lectures.slides, ...lecture.slides])
    checkSize(assetBytes([...lectures.slides, ...lecture.slides]))
    insertAfterChosen(lecture.slides)
    if (warning) notices.showError(new Problem(warning))
    else notices.showMessage(words.pasted(lecture.slides.length))
  } catch (error) {
    notices.showError(new Problem(text ? words.notPasted(describeError(error)) : words.nothingCopied))
  }
}
