import { numberedName } from '@shared/base/file-names'
import { inLanguage, type Lecture, type Slide } from '@shared/document/lecture'
import { type PictureOptions, sceneToPng } from '../../draw/png'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { problemInScene } from '../lecture/check'

/** Works through a lecture, reporting progress. A failure names its scene. */
export async function eachSlide(
  { slides }: Lecture,
  work: TaskContext,
  act: (slide: Slide, index: number) => Promise<unknown>,
) {
  for (const [index, slide] of slides.entries()) {
    work.report(index / slides.length)
    await act(slide, index).catch((error) => {
      throw problemInScene(index, error)
    })
  }
  work.report(1)
}

/** Writes a numbered PNG of each scene to the draft. */
export const writePngs = (lecture: Lecture, options: PictureOptions, work: TaskContext) =>
  eachSlide(lecture, work, async ({ title, scene }, index) => {
    const name = numberedName(index, lecture.slides.length, inLanguage(title, options.language))
    await host.call('writeInFolder', { name: `${name}.png`, bytes: await sceneToPng(scene, options, work.signal) })
  })
