import { element, escaped } from '@shared/base/markup'
import { sum } from '@shared/base/numbers'
import type { Language } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { inLanguage, type Lecture } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { stillsOf } from '../../chapters/reveal'
import type { PictureOptions } from '../../draw/png'
import { withResolver } from '../../draw/resolve-figure'
import { charactersOf, figureToSvg } from '../../draw/svg'
import { frame } from '../../figure/framing'
import type { Size } from '../../figure/geometry'
import { spoken } from '../../figure/spoken'
import { themes } from '../../figure/theme'
import { FONT_FAMILY } from '../../figure/typeset/metrics'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { eachSlide } from './slides'

/** A slide is 7.5 inches high, as slide programs have it. */
const SLIDE_HEIGHT = 720

/** The pages are printed all at once, from memory. */
const MAX_MEGABYTES = 150

const tooLarge = {
  en: `the pages so far take more than ${MAX_MEGABYTES} MB, the limit for one PDF. Choose a smaller size, or split the lecture.`,
  zh: `到此为止的页面已超过单个 PDF 的上限 ${MAX_MEGABYTES} MB。请选择更小的尺寸，或拆分讲座。`,
}

const commonStyle = `
  * { margin: 0 }
  body { font-family: ${FONT_FAMILY} }
  section + section { break-before: page }
  svg { display: block; width: 100%; height: auto }`

// A heading makes a bookmark even where it cannot be seen.
const pageStyle = ({ width, height }: Size): string => `
  @page { size: ${width}px ${height}px; margin: 0 }
  section { position: relative; height: ${height}px; overflow: hidden }
  svg { width: ${width}px; height: ${height}px }
  h1 { position: absolute; color: transparent; font-size: 4px; white-space: pre }`

const notesStyle = `
  @page { size: A4; margin: 16mm }
  body { color: ${themes.light.ink}; font-size: 11.5pt; line-height: 1.5; overflow-wrap: anywhere }
  h1 { font-size: 16pt; line-height: 1.25 }
  svg { box-sizing: border-box; max-height: 150mm; margin: 4mm 0 6mm; border: 1px solid ${themes.light.grid} }
  p { white-space: pre-wrap }`

interface Printout {
  title: string
  language: Language
  style: string
  pages: string[]
  /** Every character on the pages, for their fonts. */
  text: string
}

async function printPages({ title, language, style, pages, text }: Printout): Promise<void> {
  const head = [
    element('title', {}, escaped(title || 'Mehler Lab')),
    element('style', {}, await host.call('embedFonts', text), commonStyle + style),
  ]
  const lang = language === 'zh' ? 'zh-Hans' : 'en'
  await host.call('writePrinted', `<!doctype html>${element('html', { lang }, ...head, pages.join(''))}`)
}

/** Writes a figure to the draft as a PDF of one page, which has 96 of the picture's pixels to the inch. */
export async function writeFigurePdf(scene: Scene, options: PictureOptions, signal: AbortSignal): Promise<void> {
  const { language } = options
  const resolved = await withResolver(signal, (resolver) => resolver.resolveFigure(scene, frame(options), language))
  await printPages({
    title: spoken(inLanguage(resolved.figure.title ?? '', language)),
    language,
    style: pageStyle(options),
    pages: [element('section', {}, await figureToSvg(resolved, options))],
    text: charactersOf(resolved),
  })
}

/** Writes a lecture to the draft as a PDF: a slide for each of a scene's stills or, with notes, A4 pages. */
export async function writeLecturePdf(
  lecture: Lecture,
  options: PictureOptions & { notes: boolean },
  work: TaskContext,
) {
  const { language } = options
  const pages: string[] = []
  let text = ''
  await withResolver(work.signal, (resolver) =>
    eachSlide(lecture, work, async (slide, index) => {
      const drawings: string[] = []
      for (const [step, still] of stillsOf(slide.scene).entries()) {
        const resolved = await resolver.resolveFigure(still, frame(options), language)
        drawings.push(await figureToSvg(resolved, { ...options, prefix: `s${index}-${step}-` }))
        text += charactersOf(resolved)
      }
      const heading = `${index + 1}. ${inLanguage(slide.title, language)}`
      const notes = options.notes ? inLanguage(slide.notes, language) : ''
      text += heading + notes
      const after = notes && element('p', {}, escaped(notes))
      const [first, ...later] = options.notes ? [drawings.join('')] : drawings
      pages.push(element('section', {}, element('h1', {}, escaped(heading)), first, after))
      pages.push(...later.map((drawing) => element('section', {}, drawing)))
      if (sum(pages.map((page) => page.length)) > MAX_MEGABYTES * 1e6) throw new Problem(tooLarge)
    }),
  )
  const slide = { width: Math.round((SLIDE_HEIGHT * options.width) / options.height), height: SLIDE_HEIGHT }
  const style = options.notes ? notesStyle : pageStyle(slide)
  await printPages({ title: inLanguage(lecture.title, language), language, style, pages, text })
}
