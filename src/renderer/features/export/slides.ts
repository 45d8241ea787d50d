import { numberedName } from '@shared/base/file-names'
import { inLanguage, type Lecture, type Slide } from '@shared/document/lecture'
import { stillsOf } from '../../chapters/reveal'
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

/** Writes a numbered PNG of each scene to the draft, or of each of its steps. */
export const writePngs = (lecture: Lecture, options: PictureOptions, work: TaskContext) =>
  eachSlide(lecture, work, async ({ title, scene }, index) => {
    const name = numberedName(index, lecture.slides.length, inLanguage(title, options.language))
    const stills = stillsOf(scene)
    for (const [step, still] of stills.entries()) {
      const bytes = await sceneToPng(still, options, work.signal)
      await host.call('writeInFolder', { name: stills.length > 1 ? `${name} (${step + 1}).png` : `${name}.png`, bytes })
    }
  })
