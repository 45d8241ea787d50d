import type { Code, Nodes, Paragraph, PhrasingContent, RootContent, Table } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import type { FontStyle } from '../typeset/metrics'
import { asTyped, mask, type Masked } from './mask'
import { type Block, type Inline, type Line, markdownLimits } from './tree'

/** Each of these would hide or change something that was typed as plain text. */
const DISABLED = ['htmlFlow', 'htmlText', 'characterReference', 'codeIndented', 'definition', 'setextUnderline']
const OPTIONS = { extensions: [gfmTable(), { disable: { null: DISABLED } }], mdastExtensions: [gfmTableFromMarkdown()] }

interface Look {
  font: FontStyle
  isLink?: boolean
}

const PLAIN: Look = { font: {} }

/** Something inline, and the line of the masked text that it is on. */
type Located = [row: number, inline: Inline]

const rowOf = ({ position }: Nodes) => position?.start.line ?? 1
const isBlank = (inline: Inline) => inline.type === 'text' && !inline.text.trim()

function trimmed(inlines: Inline[]): Inline[] {
  const kept = inlines.slice(
    inlines.findIndex((inline) => !isBlank(inline)),
    inlines.findLastIndex((inline) => !isBlank(inline)) + 1,
  )
  return kept.map((inline, i) =>
    i === 0 && inline.type === 'text' ? { ...inline, text: inline.text.trimStart() } : inline,
  )
}

/** Turns the parser's tree into blocks. */
class Reader {
  private readonly rows: string[]

  constructor(private readonly masked: Masked) {
    this.rows = masked.text.split('\n')
  }

  blocks(nodes: RootContent[], isTop = false): Block[] {
    return nodes.flatMap((node): Block | Block[] => {
      const line = this.lineOf(node)
      switch (node.type) {
        case 'paragraph':
          return this.paragraph(node, isTop)
        case 'heading':
          return { type: 'heading', depth: node.depth, line, inlines: this.inlines(node.children) }
        case 'list': {
          const items = node.children.map((item) => ({ line: this.lineOf(item), blocks: this.blocks(item.children) }))
          return { type: 'list', start: node.start ?? undefined, items }
        }
        case 'blockquote':
          return { type: 'quote', line, blocks: this.blocks(node.children) }
        case 'thematicBreak':
          return { type: 'rule', line }
        case 'code':
          return this.code(node)
        case 'table':
          return this.table(node)
        default:
          return []
      }
    })
  }

  private lineOf(node: Nodes): number {
    return this.masked.lineOf(rowOf(node))
  }

  private typed(text: string): string {
    return asTyped(this.masked.unmask(text))
  }

  private words(text: string, look: Look): Inline[] {
    return this.masked
      .unmask(text)
      .map((piece) => (typeof piece === 'string' ? { type: 'text', text: piece, ...look } : piece))
  }

  private located(nodes: PhrasingContent[], look: Look): Located[] {
    return nodes.flatMap((node): Located[] => {
      const [row, { font }] = [rowOf(node), look]
      switch (node.type) {
        case 'text':
          return node.value
            .split('\n')
            .flatMap((text, i) => this.words(text, look).map((inline): Located => [row + i, inline]))
        case 'strong':
          return this.located(node.children, { ...look, font: { ...font, bold: true } })
        case 'emphasis':
          return this.located(node.children, { ...look, font: { ...font, typeface: 'italic' } })
        case 'link':
          return this.located(node.children, { ...look, isLink: true })
        case 'inlineCode':
          return [[row, { type: 'text', text: this.typed(node.value), ...look, font: { ...font, typeface: 'code' } }]]
        case 'image':
          return [[row, { type: 'picture', name: this.typed(node.url), caption: this.words(node.alt ?? '', PLAIN) }]]
        default:
          return []
      }
    })
  }

  private inlines(nodes: PhrasingContent[]): Inline[] {
    return this.located(nodes, PLAIN).map(([, inline]) => inline)
  }

  /** Display formulas and pictures cut a paragraph into several blocks. */
  private paragraph({ children }: Paragraph, isTop: boolean): Block[] {
    const blocks: Block[] = []
    let open: Line | undefined
    const close = () => {
      const [inlines, last] = [trimmed(open?.inlines ?? []), blocks.at(-1)]
      if (open && inlines.length > 0) {
        if (last?.type === 'paragraph') last.lines.push({ ...open, inlines })
        else blocks.push({ type: 'paragraph', lines: [{ ...open, inlines }] })
      }
      open = undefined
    }
    for (const [row, inline] of this.located(children, PLAIN)) {
      const line = this.masked.lineOf(row)
      const isBlock = inline.type === 'picture' || (inline.type === 'tex' && inline.display)
      if (isBlock || open?.line !== line) close()
      const last = blocks.at(-1)
      if (inline.type === 'picture') {
        if (last?.type === 'pictures' && last.line === line) last.pictures.push(inline)
        else blocks.push({ type: 'pictures', line, pictures: [inline] })
      } else if (inline.type === 'tex' && inline.display) blocks.push({ type: 'formula', line, formula: inline })
      else {
        open ??= { line, inlines: [], indent: isTop ? /^[ \t]*/.exec(this.rows[row - 1])?.[0] : undefined }
        open.inlines.push(inline)
      }
    }
    close()
    return blocks
  }

  private verbatim(rows: string[], firstRow: number): Block {
    const lines = rows.flatMap((row, i) =>
      this.typed(row)
        .split('\n')
        .map((text): Line => ({
          line: this.masked.lineOf(firstRow + i),
          inlines: [{ type: 'text', text, font: { typeface: 'code' } }],
        })),
    )
    return { type: 'code', lines }
  }

  private code(node: Code): Block {
    return this.verbatim(node.value.split('\n'), rowOf(node) + (node.value ? 1 : 0))
  }

  private table(node: Table): Block {
    const columns = Math.max(...node.children.map((row) => row.children.length))
    if (columns > markdownLimits.columns)
      return this.verbatim(this.rows.slice(rowOf(node) - 1, node.position?.end.line), rowOf(node))
    const aligns = Array.from({ length: columns }, (_, i) => {
      const align = node.align?.[i] ?? 'left'
      return align === 'center' ? 'centre' : align
    })
    const rows = node.children.map((row) => ({
      line: this.lineOf(row),
      cells: aligns.map((_, i) => this.inlines(row.children.at(i)?.children ?? [])),
    }))
    return { type: 'table', aligns, rows }
  }
}

export function parseMarkdown(source: string): Block[] {
  const masked = mask(source)
  return new Reader(masked).blocks(fromMarkdown(masked.text, OPTIONS).children, true)
}
