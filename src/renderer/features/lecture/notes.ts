import type { Language } from '@shared/base/phrase'
import { texSpans } from '@shared/document/tex-spans'
import { fontsLoading, loadMathJax, metrics } from '../../draw/text-metrics'
import { type Markup, markupOf } from '../../figure/markdown/elements'
import { blocksOf, loadParser } from '../../figure/markdown/parser'
import type { Block, Inline } from '../../figure/markdown/tree'
import { FORMULA } from '../../figure/typeset/typesetter'
import { type Pictures, withPictures } from './notes-pictures'

export interface NotesOptions {
  /** Without these, a picture shows as its name. */
  pictures?: Pictures
  /** Whether the source is a headline, which has formulas but no Markdown. */
  isHeadline?: boolean
}

function headlineBlocks(source: string): Block[] {
  const inline = (piece: string, i: number): Inline =>
    i % 2 === 1
      ? { type: 'tex', tex: piece, source: `$${piece}$`, display: false }
      : { type: 'text', text: piece.replaceAll('\\$', '$'), font: {} }
  return [{ type: 'paragraph', lines: [{ line: 1, inlines: source.split(FORMULA).map(inline) }] }]
}

/** Notes as elements, as far as they can be set now. While `loading` is pending, asking again later gives more. */
export function notesMarkup(
  source: string,
  language: Language,
  { pictures, isHeadline }: NotesOptions = {},
): { markup: Markup[]; loading?: Promise<unknown> } {
  if (!source) return { markup: [] }
  if (texSpans(source).length > 0) void loadMathJax()
  const blocks = isHeadline ? headlineBlocks(source) : blocksOf(source)
  if (!blocks) return { markup: [{ name: 'p', attributes: {}, children: [source] }], loading: loadParser() }
  const set = (some: Block[]) => markupOf(some, { metrics, language })
  return { markup: pictures ? withPictures(blocks, pictures, set) : set(blocks), loading: fontsLoading() }
}
