import { element, escaped } from '@shared/base/markup'
import { sum } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import { inLanguage, type Lecture } from '@shared/document/lecture'
import type { PictureOptions } from '../../draw/png'
import { withResolver } from '../../draw/resolve-figure'
import { drawVectors } from '../../draw/svg'
import type { Size } from '../../figure/compose'
import { themes } from '../../figure/theme'
import { FONT_FAMILY } from '../../figure/typeset/metrics'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { eachSlide } from './slides'

/** 7.5 inches, as slide programs have it. */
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

function slideStyle({ width, height }: Size): string {
  const across = Math.round((SLIDE_HEIGHT * width) / height)
  // A heading makes a bookmark even where it cannot be seen.
  return `
  @page { size: ${across}px ${SLIDE_HEIGHT}px; margin: 0 }
  section { position: relative; height: ${SLIDE_HEIGHT}px; overflow: hidden }
  svg { width: ${across}px; height: ${SLIDE_HEIGHT}px }
  h1 { position: absolute; color: transparent; font-size: 4px; white-space: pre }`
}

const notesStyle = `
  @page { size: A4; margin: 16mm }
  body { color: ${themes.light.ink}; font-size: 11.5pt; line-height: 1.5; overflow-wrap: anywhere }
  h1 { font-size: 16pt; line-height: 1.25 }
  svg { box-sizing: border-box; max-height: 150mm; margin: 4mm 0 6mm; border: 1px solid ${themes.light.grid} }
  p { white-space: pre-wrap }`

/** Writes a PDF to the draft: a slide for each scene or, with notes, an A4 page. */
export async function writePdf(lecture: Lecture, options: PictureOptions & { notes: boolean }, work: TaskContext) {
  const { language } = options
  const pages: string[] = []
  let text = ''
  await withResolver(work.signal, (resolver) =>
    eachSlide(lecture, work, async (slide, index) => {
      const drawing = await drawVectors(slide.scene, options, resolver, `s${index}-`)
      const heading = `${index + 1}. ${inLanguage(slide.title, language)}`
      const notes = options.notes ? inLanguage(slide.notes, language) : ''
      text += drawing.text + heading + notes
      const after = notes && element('p', {}, escaped(notes))
      pages.push(element('section', {}, element('h1', {}, escaped(heading)), drawing.markup(), after))
      if (sum(pages.map((page) => page.length)) > MAX_MEGABYTES * 1e6) throw new Problem(tooLarge)
    }),
  )
  const style = commonStyle + (options.notes ? notesStyle : slideStyle(options))
  const head = [
    element('title', {}, escaped(inLanguage(lecture.title, language) || 'Mehler Lab')),
    element('style', {}, await host.call('embedFonts', text), style),
  ]
  const lang = language === 'zh' ? 'zh-Hans' : 'en'
  await host.call('writePrinted', `<!doctype html>${element('html', { lang }, ...head, pages.join(''))}`)
}
