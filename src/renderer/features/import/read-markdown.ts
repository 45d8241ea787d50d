import type { Image, Nodes, RootContent } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { fromBase64 } from '@shared/base/base64'
import { Problem } from '@shared/base/problem'
import { problemIn } from '@shared/data/common/limits'
import { type Content, contentLimits } from '@shared/document/content'
import { lectureLimits, type Slide } from '@shared/document/lecture'
import { listSteps } from '@shared/document/list-steps'
import { newSlide } from '@shared/document/new-slide'
import { type Picture, pictureLimits } from '@shared/document/picture'
import type { OpenedFile } from '@shared/protocol/calls'
import { standalone } from '../../chapters/scene-figure'
import { shortened } from './picture-slide'
import type { Room } from './room'
import { type Section, splitMarkdown } from './split-markdown'
import { words } from './words'

export interface PictureSource {
  /** The file that a text calls by this path, if there is one. */
  find(path: string): Promise<OpenedFile | undefined>
  read(file: OpenedFile): Promise<Picture>
}

/** A title slide has no more than this under its heading. */
const SUBTITLE = { lines: 3, length: 200 }
const INLINED = /(?<=\]\()data:image\/[\w+]+;base64,([A-Za-z\d+/]+)=*/g
const REMOTE = /^([a-z][\w+.-]+:|\/\/|\\\\)/i

const parse = (text: string) => fromMarkdown(text, { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] })
const startOf = (node: Nodes) => node.position?.start.offset ?? 0
const endOf = (node: Nodes) => node.position?.end.offset ?? 0

const imagesIn = (node: Nodes): Image[] =>
  node.type === 'image' ? [node] : 'children' in node ? node.children.flatMap(imagesIn) : []

/** A heading's words without the marks of emphasis, code and links. TeX stays as it was typed. */
function wordsOf(node: Nodes, source: string): string {
  if ('children' in node) return node.children.map((child) => wordsOf(child, source)).join('')
  const typed = source.slice(startOf(node), endOf(node))
  return 'value' in node && (node.type === 'inlineCode' || !typed.includes('$')) ? node.value : typed
}

function headlineOf(heading: RootContent, source: string): string {
  const typed = source.slice(startOf(heading), endOf(heading))
  // The parser knows no TeX, and would take the stars or underscores of a formula for emphasis.
  const text = /\$.*[*_].*\$/.test(typed)
    ? typed.replace(/^#+\s+|\s+#+\s*$|\n\s*[=-]+\s*$/g, '')
    : wordsOf(heading, source)
  return text.replace(/\s+/g, ' ').trim()
}

function withoutHeading(text: string): { headline: string; body: string } {
  const first = parse(text).children.at(0)
  const headline = first?.type === 'heading' && imagesIn(first).length === 0 ? headlineOf(first, text) : ''
  if (!first || !headline || headline.length > lectureLimits.title) return { headline: '', body: text }
  return { headline, body: text.slice(endOf(first)).replace(/^\s*\n/, '') }
}

const isSubtitle = (text: string) =>
  text.length <= SUBTITLE.length &&
  text.split(/\n+/).length <= SUBTITLE.lines &&
  !text.includes('$$') &&
  !text.includes('|') &&
  parse(text).children.every((block) => ['paragraph', 'heading'].includes(block.type) && imagesIn(block).length === 0)

type FindPicture = (url: string) => Promise<Picture | undefined>

/** A lone picture before or after the text is set beside it. Any others stay in it, under the names that a slide gives. */
async function contentOf(text: string, findPicture: FindPicture): Promise<Content> {
  const images = imagesIn(parse(text))
  const pictures: Record<string, Picture> = {}
  let [written, from] = ['', 0]
  for (const image of images) {
    const found = await findPicture(image.url)
    if (!found) continue
    const description = shortened(image.alt ?? '', pictureLimits.description)
    const picture = description ? { ...found, description } : found
    const [before, after] = [text.slice(0, startOf(image)), text.slice(endOf(image))]
    if (images.length === 1 && /(^|\n)$/.test(before) && /^(\s*\n|$)/.test(after) && !(before && after)) {
      const rest = (before + after).trim()
      return { layout: rest ? 'text-picture' : 'picture', text: rest, picture }
    }
    const name = `picture-${Object.keys(pictures).length + 1}`
    pictures[name] = picture
    written += `${text.slice(from, startOf(image))}![${description.replace(/[[\]\\]/g, '\\$&')}](${name})`
    from = endOf(image)
  }
  return { layout: 'text', text: written + text.slice(from), ...(from > 0 && { pictures }) }
}

function checkLengths({ text, notes }: Section, name: string, index: number, pictures = 0): void {
  const counts = [
    [text.length, contentLimits.text, words.units.text],
    [notes.length, lectureLimits.notes, words.units.notes],
    [pictures, contentLimits.pictures, words.units.pictures],
  ] as const
  for (const [count, limit, unit] of counts)
    if (count > limit) throw problemIn(name, words.slideTooLong(index + 1, count, limit, unit))
}

/** Notepad's "Unicode" is UTF-16, and has a mark that says so. */
function decode({ name, bytes }: OpenedFile): string {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes)
    if (!text.includes('\0')) return text
  } catch {
    // The refusal below names the cause.
  }
  throw new Problem(words.notUtf8(name))
}

function pathOf(url: string): string {
  try {
    return decodeURIComponent(url)
  } catch {
    return url
  }
}

/** The slides of a Markdown file, its title, and the pictures that it names and that were not to be had. */
export async function readMarkdown(file: OpenedFile, room: Room, source: PictureSource, signal: AbortSignal) {
  const { name } = file
  const { title, sections } = splitMarkdown(name, decode(file))
  if (sections.length === 0) throw new Problem(words.noSlides(name))
  room.expect(sections.length)

  // A picture written into the text is set aside, since it is far longer than a slide's text may be.
  const inlined = new Map<string, string>()
  const setAside = (_: string, base64: string) => {
    const key = `inlined:${inlined.size + 1}`
    inlined.set(key, base64)
    return key
  }
  const missing = new Set<string>()
  async function load(url: string): Promise<Picture | undefined> {
    signal.throwIfAborted()
    const base64 = inlined.get(url)
    if (base64) return source.read({ name, bytes: fromBase64(base64) })
    const found = REMOTE.test(url) ? undefined : await source.find(pathOf(url))
    if (!found) missing.add(url)
    return found && source.read(found)
  }
  const loaded = new Map<string, Picture | undefined>()
  const findPicture: FindPicture = async (url) => (loaded.has(url) ? loaded : loaded.set(url, await load(url))).get(url)

  const slides: Slide[] = []
  for (const [index, { text: typed, notes }] of sections.entries()) {
    const text = typed.replace(INLINED, setAside)
    checkLengths({ text, notes }, name, index)
    const { headline, body } = withoutHeading(text)
    const isTitle = index === 0 && headline && isSubtitle(body)
    const content: Content = isTitle ? { layout: 'title', text: body } : await contentOf(body, findPicture)
    checkLengths({ text: content.text as string, notes }, name, index, Object.keys(content.pictures ?? {}).length)
    const slide = newSlide(listSteps(body).length > 0 ? { ...content, reveal: true } : content, headline)
    slides.push({ ...slide, notes, scene: standalone(slide.scene) })
    room.take(slides.slice(-1))
    // Cancel can be heard only between tasks.
    if (index % 20 === 19) await new Promise((resolve) => setTimeout(resolve))
    signal.throwIfAborted()
  }
  return { title: title && shortened(title, lectureLimits.title), slides, missing: [...missing] }
}
