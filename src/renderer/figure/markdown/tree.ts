import type { FontStyle } from '../typeset/metrics'

export interface Tex {
  type: 'tex'
  tex: string
  /** As it was typed, with its delimiters. */
  source: string
  display: boolean
  /** Why it is not to be set at all. */
  refusal?: 'unclosed' | 'tooMany'
}

export interface PictureReference {
  type: 'picture'
  name: string
  caption: Inline[]
}

export type Inline = { type: 'text'; text: string; font: FontStyle; isLink?: boolean } | Tex | PictureReference

export interface Line {
  /** The line of the source, counted from 1. */
  line: number
  inlines: Inline[]
  /** The spaces before it, outside a list or a quotation. */
  indent?: string
}

export type Align = 'left' | 'centre' | 'right'

/** Markdown, reduced to what a slide or a note can show. */
export type Block =
  | { type: 'paragraph'; lines: Line[] }
  | ({ type: 'heading'; depth: number } & Line)
  | { type: 'formula'; line: number; formula: Tex }
  | { type: 'pictures'; line: number; pictures: PictureReference[] }
  | { type: 'list'; start?: number; items: { line: number; blocks: Block[] }[] }
  | { type: 'quote'; line: number; blocks: Block[] }
  | { type: 'rule'; line: number }
  | { type: 'code'; lines: Line[] }
  | { type: 'table'; aligns: Align[]; rows: { line: number; cells: Inline[][] }[] }

export type BlockOf<Type extends Block['type']> = Extract<Block, { type: Type }>

/** `nesting` counts the markers at the start of a line, and `signs` the `*`, `_` and `[` in a paragraph or an item. */
export const markdownLimits = { formulas: 300, nesting: 8, signs: 150, columns: 20 }
