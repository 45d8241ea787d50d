import { hasExtension } from '@shared/base/file-names'
import { Problem } from '@shared/base/problem'
import { showsPicture } from '@shared/document/content'
import type { Slide } from '@shared/document/lecture'
import type { Edit } from '@shared/document/scene'
import type { OpenedFile } from '@shared/protocol/calls'
import { pictureExtensions } from '@shared/protocol/file-kinds'
import { type TaskContext, useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { useLecture } from '../lecture/store'
import { pictureSlide } from './picture-slide'
import { readPicture } from './read-picture'
import { readSlides } from './read-slides'
import { Room } from './room'
import { words } from './words'

/** Slide2 comes before Slide10. */
const naturally = new Intl.Collator('en', { numeric: true })

function awaitsPicture(slide: Slide | undefined): boolean {
  const content = slide?.scene.content
  return !!content && showsPicture(content) && !content.picture
}

async function fillSlide(file: OpenedFile, { signal }: TaskContext): Promise<void> {
  const lectures = useLecture()
  const picture = await readPicture(file)
  signal.throwIfAborted()
  const alone = pictureSlide(picture, '')
  // The lecturer may have moved on meanwhile.
  if (!awaitsPicture(lectures.slide)) return insert([alone])
  new Room(lectures.slides.toSpliced(lectures.position, 1)).take([alone])
  const fill: Edit = (scene) => (scene.content ? { ...scene, content: { ...scene.content, picture } } : scene)
  lectures.editSlide(fill)
}

function insert(slides: Slide[]): void {
  const lectures = useLecture()
  new Room(lectures.slides).take(slides)
  lectures.insert(slides)
  useWindowLayout().strip = true
  useNotices().showMessage(words.added(slides.length))
}

async function addAll(files: OpenedFile[], task: TaskContext): Promise<void> {
  const lectures = useLecture()
  const ordered = files.toSorted((a, b) => naturally.compare(a.name, b.name))
  const { slides, title, warning } = await readSlides(ordered, { ...task, present: lectures.slides })
  insert(slides)
  // The title is part of the same step of the history.
  if (title && !lectures.lecture.title) lectures.lecture = { ...lectures.lecture, title }
  if (warning) useNotices().showError(new Problem(warning))
}

/** Puts the files' slides after the current one, as one step of the history. One picture fills an empty place instead. */
export function addSlides(files: OpenedFile[]): Promise<void> {
  const isPicture = files.length === 1 && hasExtension(files[0].name, pictureExtensions)
  return useNotices().runTask(words.importing, (task) =>
    isPicture && awaitsPicture(useLecture().slide) ? fillSlide(files[0], task) : addAll(files, task),
  )
}
