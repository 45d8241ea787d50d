import type { Language } from '@shared/base/phrase'
import { texSpans } from '@shared/document/tex-spans'
import { fontsLoading, loadMathJax, metrics } from '../../draw/text-metrics'
import { type Markup, markupOf } from '../../figure/markdown/elements'
import { blocksOf, loadParser } from '../../figure/markdown/parser'

/** Notes as elements, as far as they can be set now. While `loading` is pending, asking again later gives more. */
export function notesMarkup(source: string, language: Language): { markup: Markup[]; loading?: Promise<unknown> } {
  if (!source) return { markup: [] }
  if (texSpans(source).length > 0) void loadMathJax()
  const blocks = blocksOf(source)
  if (!blocks) return { markup: [{ name: 'p', attributes: {}, children: [source] }], loading: loadParser() }
  return { markup: markupOf(blocks, { metrics, language }), loading: fontsLoading() }
}
