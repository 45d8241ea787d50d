import { numberedName } from '@shared/base/file-names'
import { extractAssets } from '@shared/document/assets'
import type { Lecture, Slide } from '@shared/document/lecture'
import { problemInScene } from '@shared/document/lecture-file'
import { hasFigure } from '@shared/document/scene'
import { type PictureOptions, sceneToPng } from '../../draw/png'
import { withResolver } from '../../draw/resolve-figure'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { publicTitle } from '../lecture/slide-titles'
import { printedStills } from './stills'

const inScene = (index: number) => (error: unknown) => {
  throw problemInScene(index, error)
}

/** Throws for the first figure that cannot be drawn. One that differs from an earlier only in its sampling is skipped. */
const rehearse = (slides: readonly Slide[], signal: AbortSignal) =>
  withResolver(signal, async (resolver) => {
    const seen = new Set<string>()
    for (const [index, slide] of slides.entries())
      for (const still of hasFigure(slide.scene) ? printedStills(slide) : []) {
        const { chapter, map, rho, settings, panels, pinned } = still
        const key = JSON.stringify(extractAssets({ chapter, map, rho, settings, panels, pinned }))
        if (!seen.has(key)) await resolver.rehearse(still).catch(inScene(index))
        seen.add(key)
      }
  })

/** Works through a lecture, reporting progress. A failure names its scene, and comes before the work where it can. */
export async function eachSlide(
  { slides }: Lecture,
  work: TaskContext,
  act: (slide: Slide, index: number) => Promise<unknown>,
) {
  await rehearse(slides, work.signal)
  for (const [index, slide] of slides.entries()) {
    work.report(index / slides.length)
    await act(slide, index).catch(inScene(index))
  }
  work.report(1)
}

/** Writes a numbered PNG of each scene to the draft, or of each of its steps. */
export const writePngs = (lecture: Lecture, options: PictureOptions, work: TaskContext) =>
  eachSlide(lecture, work, async (slide, index) => {
    const name = numberedName(index, lecture.slides.length, publicTitle(slide, options.language))
    const stills = printedStills(slide)
    for (const [step, still] of stills.entries()) {
      const bytes = await sceneToPng(still, options, work.signal)
      await host.call('writeInFolder', { name: stills.length > 1 ? `${name} (${step + 1}).png` : `${name}.png`, bytes })
    }
  })
