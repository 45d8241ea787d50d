import { inLanguage, type Lecture, type Slide } from '@shared/lecture/lecture'
import { host } from '../host'
import { problemInScene } from '../lecture/check'
import type { Work } from '../stores/notices'
import { numberedName } from './names'
import { type PictureOptions, sceneToPng } from './png'

/** Works through a lecture, reporting progress. A failure names its scene. */
export async function eachSlide(
  { slides }: Lecture,
  work: Work,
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
export const writePngs = (lecture: Lecture, options: PictureOptions, work: Work) =>
  eachSlide(lecture, work, async ({ title, scene }, index) => {
    const name = numberedName(index, lecture.slides.length, inLanguage(title, options.language))
    await host.call('writeInFolder', { name: `${name}.png`, bytes: await sceneToPng(scene, options, work.signal) })
  })
