import { element, escaped } from '@shared/base/markup'
import type { Language } from '@shared/base/phrase'
import type { Lecture, Slide } from '@shared/document/lecture'
import { inLanguage } from '@shared/document/wording'
import type { Scene } from '@shared/document/scene'
import type { PictureOptions } from '../../draw/png'
import { type FigureResolver, withResolver } from '../../draw/resolve-figure'
import { charactersOf, figureToSvg } from '../../draw/svg'
import { frame } from '../../figure/framing'
import type { Size } from '../../figure/geometry'
import type { Markup } from '../../figure/markdown/elements'
import { spoken } from '../../figure/spoken'
import { themes } from '../../figure/theme'
import { FONT_FAMILY } from '../../figure/typeset/metrics'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { notesMarkup } from '../lecture/notes'
import markdownStyle from '../lecture/notes.css?inline'
import { publicTitle } from '../lecture/slide-titles'
import { eachSlide } from './slides'
import { printedStills } from './stills'
import { studentsText } from './students-text'
import { words } from './words'

/** A slide is 7.5 inches high, as slide programs have it. */
const SLIDE_HEIGHT = 720

/** Pages are printed and written to disk in batches of about this many pixels, which bounds the memory that they take. */
const BATCH_PIXELS = 8 * 1920 * 1080
/** A small picture still has all its shapes and words. */
const LARGEST_BATCH = 8

const commonStyle = `
  * { margin: 0 }
  body { font-family: ${FONT_FAMILY} }
  section + section { break-before: page }
  section > svg { display: block; width: 100%; height: auto }`

// A heading makes a bookmark even where it cannot be seen.
const pageStyle = ({ width, height }: Size): string => `
  @page { size: ${width}px ${height}px; margin: 0 }
  section { position: relative; height: ${height}px; overflow: hidden }
  section > svg { width: ${width}px; height: ${height}px }
  h1 { position: absolute; color: transparent; font-size: 4px; white-space: pre }`

const colours = Object.entries(themes.light).map(([role, colour]) => `--${role}: ${colour}`)

const notesStyle = `
  :root { --font: ${FONT_FAMILY}; ${colours.join('; ')} }
  @page { size: A4; margin: 16mm }
  body { color: ${themes.light.ink}; font-size: 11.5pt; line-height: 1.5; overflow-wrap: anywhere }
  h1 { font-size: 16pt; line-height: 1.25 }
  section > svg { box-sizing: border-box; max-height: 150mm; margin: 4mm 0 6mm; border: 1px solid ${themes.light.grid} }
  .markdown + .markdown { margin-top: 0.6em }
  ${markdownStyle}`

interface Printout {
  title: string
  language: Language
  style: string
}

/** The markup of one or more pages, and every character on them, for their fonts. */
interface Section {
  html: string
  text: string
}

async function print({ title, language, style }: Printout, sections: Section[], isLast: boolean): Promise<void> {
  const fonts = await host.call('embedFonts', sections.map(({ text }) => text).join(''))
  const head = [element('title', {}, escaped(title || 'Mehler Lab')), element('style', {}, fonts, commonStyle + style)]
  const body = sections.map(({ html }) => element('section', {}, html))
  const lang = language === 'zh' ? 'zh-Hans' : 'en'
  await host.call('writePrinted', { html: `<!doctype html>${element('html', { lang }, ...head, ...body)}`, isLast })
}

/** Writes a figure to the draft as a PDF of one page, which has 96 of the picture's pixels to the inch. */
export async function writeFigurePdf(scene: Scene, options: PictureOptions, signal: AbortSignal): Promise<void> {
  const { language } = options
  const resolved = await withResolver(signal, (resolver) => resolver.resolveFigure(scene, frame(options), language))
  const title = spoken(inLanguage(resolved.figure.title ?? '', language))
  const page = { html: await figureToSvg(resolved, options), text: charactersOf(resolved) }
  await print({ title, language, style: pageStyle(options) }, [page], true)
}

function htmlOf(markup: Markup): string {
  if (typeof markup === 'string') return escaped(markup)
  // An HTML parser drops a line break that comes first in a `pre`.
  const first = markup.name === 'pre' ? '\n' : ''
  return element(markup.name, markup.attributes, first, ...markup.children.map(htmlOf))
}

async function notesSection(notes: string, language: Language): Promise<Section> {
  const { markup, loading } = notesMarkup(notes, language)
  if (loading) return loading.then(() => notesSection(notes, language))
  return { html: element('div', { class: 'markdown' }, ...markup.map(htmlOf)), text: notes }
}

type LectureOptions = PictureOptions & { notes: boolean; students: boolean }

const hasText = ({ notes, students }: LectureOptions) => notes || students

/** The Markdown under a slide's figure. Notes that follow the text for students have a heading. */
function textUnder(slides: readonly Slide[], index: number, { language, ...wanted }: LectureOptions): string[] {
  const students = wanted.students ? studentsText(slides, index, language) : []
  const notes = wanted.notes ? inLanguage(slides[index].notes, language) : ''
  return [...students, ...(notes && students.length > 0 ? [`## ${words.notesHeading[language]}`] : []), notes]
}

/** A slide for each of a scene's stills or, with text, one section that has them all. */
async function sectionsOf({ slides }: Lecture, index: number, options: LectureOptions, resolver: FigureResolver) {
  const [slide, { language }] = [slides[index], options]
  const heading = `${index + 1}. ${publicTitle(slide, language)}`
  const sections: Section[] = []
  for (const [step, still] of printedStills(slide).entries()) {
    const resolved = await resolver.resolveFigure(still, frame(options), language)
    const drawing = await figureToSvg(resolved, { ...options, prefix: `s${index}-${step}-` })
    const above = step === 0 ? element('h1', {}, escaped(heading)) : ''
    sections.push({ html: above + drawing, text: heading + charactersOf(resolved) })
  }
  if (!hasText(options)) return sections
  for (const text of textUnder(slides, index, options)) sections.push(await notesSection(text, language))
  return [{ html: sections.map(({ html }) => html).join(''), text: sections.map(({ text }) => text).join('') }]
}

/** Writes a lecture to the draft as a PDF: slides or, with text, A4 pages. */
export async function writeLecturePdf(lecture: Lecture, options: LectureOptions, work: TaskContext) {
  const { language, width, height } = options
  const paper = { width: Math.round((SLIDE_HEIGHT * width) / height), height: SLIDE_HEIGHT }
  const style = hasText(options) ? notesStyle : pageStyle(paper)
  const printout = { title: inLanguage(lecture.title, language), language, style }
  const batchSize = Math.min(LARGEST_BATCH, Math.ceil(BATCH_PIXELS / (width * height)))
  const batch: Section[] = []
  await withResolver(work.signal, (resolver) =>
    eachSlide(lecture, work, async (_, index) => {
      for (const section of await sectionsOf(lecture, index, options, resolver)) {
        if (batch.length === batchSize) await print(printout, batch.splice(0), false)
        batch.push(section)
      }
    }),
  )
  await print(printout, batch, true)
}
