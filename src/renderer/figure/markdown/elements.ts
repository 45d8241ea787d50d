import type { Language } from '@shared/base/phrase'
import { spokenTex } from '../spoken'
import type { Formula } from '../typeset/formula'
import type { TextMetrics } from '../typeset/metrics'
import { formulaOrSource, pictureFaults, pictureStandIn } from './faults'
import type { Block, BlockOf, Inline, Line, Tex } from './tree'

/** An element of HTML or SVG, or some text. A user's words are only ever text, or the value of a label. */
export type Markup = string | { name: string; attributes: Record<string, string | number>; children: Markup[] }

interface Setting {
  metrics: TextMetrics
  language: Language
}

const tag = (name: string, children: Markup[] = [], attributes: Record<string, string | number> = {}): Markup => ({
  name,
  attributes,
  children,
})

const short = (value: number) => +value.toPrecision(5)

function drawing({ glyphs, texts, symbols, width, ascent, depth }: Formula, tex: string): Markup {
  const outlines = glyphs.map(({ path: d, transform: [a, b, x, y] }) =>
    tag('path', [], { d, transform: `matrix(${[a, 0, 0, b, x, y].map(short).join(' ')})` }),
  )
  // A browser may refuse type as small as one unit.
  const words = texts.map(({ text, x, y, scale, bold }) =>
    tag('text', [text], {
      transform: `matrix(${[scale / 100, 0, 0, scale / 100, x, y].map(short).join(' ')})`,
      'font-size': 100,
      'font-weight': bold ? 'bold' : 'normal',
    }),
  )
  return tag('svg', [...outlines, ...words], {
    role: 'img',
    'aria-label': spokenTex(tex) || tex,
    'data-symbols': JSON.stringify(symbols, (_, value) => (typeof value === 'number' ? short(value) : value)),
    viewBox: [0, -ascent, width, ascent + depth].map(short).join(' '),
    style: `width:${short(width)}em;vertical-align:${short(-depth)}em`,
  })
}

function formula(tex: Tex, { metrics, language }: Setting): Markup {
  const set = formulaOrSource(metrics, tex)
  if (!set) return tex.source
  return 'message' in set ? tag('mark', [set.text], { title: set.message[language] }) : drawing(set, tex.tex)
}

function inline(node: Inline, setting: Setting): Markup {
  if (node.type === 'tex') return formula(node, setting)
  if (node.type === 'picture')
    return tag('mark', [pictureStandIn(node)], { title: pictureFaults.inNotes[setting.language] })
  const { bold, typeface } = node.font
  const names = [typeface === 'code' && 'code', typeface === 'italic' && 'em', bold && 'strong', node.isLink && 'span']
  return names.reduce<Markup>((inner, name) => (name ? tag(name, [inner]) : inner), node.text)
}

const inlines = (nodes: Inline[], setting: Setting) => nodes.map((node) => inline(node, setting))

const lines = (all: Line[], setting: Setting) =>
  all.flatMap((line, i) => [(i > 0 ? '\n' : '') + (line.indent ?? ''), ...inlines(line.inlines, setting)])

function table({ rows, aligns }: BlockOf<'table'>, setting: Setting): Markup {
  const [head, ...body] = rows.map(({ cells }, i) =>
    tag(
      'tr',
      cells.map((cell, j) => tag(i === 0 ? 'th' : 'td', inlines(cell, setting), { 'data-align': aligns[j] })),
    ),
  )
  return tag('table', [tag('thead', [head]), tag('tbody', body)])
}

function block(node: Block, setting: Setting): Markup {
  switch (node.type) {
    case 'paragraph':
      return tag('p', lines(node.lines, setting))
    // A true heading would be one more bookmark in a PDF, where bookmarks are slides.
    case 'heading':
      return tag('p', inlines(node.inlines, setting), { 'data-heading': node.depth })
    case 'formula':
      return tag('p', [formula(node.formula, setting)], { 'data-align': 'centre' })
    case 'pictures':
      return tag('p', inlines(node.pictures, setting))
    case 'list': {
      const items = node.items.map(({ blocks }) => tag('li', markupOf(blocks, setting)))
      return node.start === undefined ? tag('ul', items) : tag('ol', items, { start: node.start })
    }
    case 'quote':
      return tag('blockquote', markupOf(node.blocks, setting))
    case 'rule':
      return tag('hr')
    case 'code':
      return tag('pre', lines(node.lines, setting))
    case 'table':
      return table(node, setting)
  }
}

/** Markdown as elements, for notes. A formula shows its source until it can be set. */
export const markupOf = (blocks: Block[], setting: Setting): Markup[] => blocks.map((node) => block(node, setting))
