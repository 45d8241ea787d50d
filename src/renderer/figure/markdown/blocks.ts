import type { Point } from '../geometry'
import { circle, line as stroke, type Marks, rect } from '../marks'
import { lineMarks, wrap } from './lines'
import { setPictures } from './pictures'
import { type Column, Sheet, SMALL } from './sheet'
import { setTable } from './table'
import type { Block, BlockOf, Line } from './tree'

/** Lengths in ems. */
const EMS = {
  block: 0.6,
  aboveHeading: 0.9,
  belowHeading: 0.3,
  formula: 0.45,
  item: 0.36,
  innerItem: 0.16,
  bullet: 1.05,
  afterNumber: 0.4,
  quote: 0.8,
  code: 0.55,
  /** Nesting stops indenting at this width. */
  narrowest: 8,
}

const HEADING_SCALES = [1.25, 1.12]

function gapBetween(above: Block, below: Block, { depth }: Column): number {
  if (below.type === 'heading') return above.type === 'heading' ? EMS.belowHeading : EMS.aboveHeading
  if (above.type === 'heading') return EMS.belowHeading
  if (above.type === 'formula' || below.type === 'formula') return EMS.formula
  if (below.type === 'list') return depth > 0 ? EMS.innerItem : EMS.item
  return depth > 0 ? EMS.item : EMS.block
}

function indented(column: Column, ems: number): Column {
  const by = column.width > EMS.narrowest * column.size ? ems * column.size : 0
  return { ...column, left: column.left + by, width: column.width - by, align: 'left' }
}

function setLine(sheet: Sheet, line: Line, column: Column): void {
  const words = sheet.wordsOf(line, { bold: column.bold })
  sheet.write(line.line, wrap(words, column.width / column.size, sheet.ruler), column)
}

function bullet([x, y]: Point, { size, depth }: Column): Marks {
  const middle: Point = [x + 0.34 * size, y - 0.28 * size]
  return depth % 2 === 0
    ? circle(middle, 0.13 * size, { fill: 'accent' })
    : circle(middle, 0.1 * size, { stroke: 'accent', width: 0.055 * size })
}

/** Blocks in an item or a quotation. One that is still empty keeps a line. */
function setInside(sheet: Sheet, { line, blocks }: { line: number; blocks: Block[] }, column: Column): void {
  const before = sheet.rows.length
  setBlocks(sheet, blocks, column)
  if (sheet.rows.length === before) setLine(sheet, { line, inlines: [] }, column)
}

function setList(sheet: Sheet, { start, items }: BlockOf<'list'>, column: Column): void {
  const { size, left, depth } = column
  const look = { font: { bold: true }, scale: 1 }
  const numbers = start === undefined ? [] : items.map((_, i) => sheet.ruler.piece(`${start + i}.`, look))
  const widest = Math.max(0, ...numbers.map(({ width }) => width))
  const inner = { ...indented(column, Math.max(EMS.bullet, widest + EMS.afterNumber)), depth: depth + 1 }
  for (const [i, item] of items.entries()) {
    if (i > 0) sheet.y += (depth > 0 ? EMS.innerItem : EMS.item) * size
    const first = sheet.rows.length
    setInside(sheet, item, inner)
    const [row, number] = [sheet.rows[first], numbers.at(i)]
    const draw = ([x, y]: Point) => {
      if (!number) return bullet([x + left, y + row.baseline], column)
      const [label] = wrap([{ pieces: [number], width: number.width, space: 0 }], Infinity, sheet.ruler)
      return lineMarks(label, [x + left + (widest - number.width) * size, y + row.baseline], size, 'accent')
    }
    if (inner.left > left) sheet.rows.splice(first, 0, { ...row, line: item.line, draw })
  }
}

function setQuote(sheet: Sheet, quote: BlockOf<'quote'>, column: Column): void {
  const [top, first, inner] = [sheet.y, sheet.rows.length, indented(column, EMS.quote)]
  setInside(sheet, quote, inner)
  if (inner.left === column.left) return
  sheet.backdrops.push({
    rows: sheet.rows.slice(first),
    draw: ([x, y], bottom) =>
      rect({ x: x + column.left, y: y + top, width: 6, height: bottom - top }, { fill: 'accent' }, 3),
  })
}

function setCode(sheet: Sheet, { lines }: BlockOf<'code'>, column: Column): void {
  const [top, first, size] = [sheet.y, sheet.rows.length, SMALL * column.size]
  const padding = EMS.code * size
  const inner: Column = {
    ...column,
    size,
    left: column.left + 1.4 * padding,
    width: column.width - 2.8 * padding,
    align: 'left',
  }
  sheet.y += padding
  for (const line of lines) {
    const wrapped = wrap(sheet.wordsOf(line, { isCode: true }), inner.width / size, sheet.ruler)
    sheet.isTooWide ||= wrapped.length > 1
    sheet.write(line.line, wrapped, inner)
  }
  sheet.y += padding
  const rows = sheet.rows.slice(first)
  for (const row of rows) Object.assign(row, { bottom: row.bottom + padding, right: row.right + 1.4 * padding })
  sheet.backdrops.push({
    rows,
    draw: ([x, y], bottom) =>
      rect({ x: x + column.left, y: y + top, width: column.width, height: bottom - top }, { fill: 'panel' }, 12),
  })
}

function setRule(sheet: Sheet, line: number, { left, width, size }: Column): void {
  const baseline = sheet.y + 0.15 * size
  sheet.y += 0.3 * size
  const draw = ([x, y]: Point) =>
    stroke(
      [left, left + width].map((end) => [x + end, y + baseline] as const),
      { stroke: 'dust' },
    )
  sheet.rows.push({ line, baseline, bottom: sheet.y, right: left + width, draw })
}

/** Among centred text, a block whose lines start under one another is centred as a whole. */
function centredFor(sheet: Sheet, block: Block, column: Column): Column {
  if (column.align === 'left' || !['list', 'quote', 'code'].includes(block.type)) return column
  const trial = new Sheet(sheet.ruler, sheet.pictureSizes, sheet.tallestPicture)
  setBlock(trial, block, { ...column, align: 'left' })
  const used = Math.max(...trial.rows.map(({ right }) => right)) - column.left + 1
  const margin = Math.max(0, column.width - used) / 2
  // A list keeps the room on its right, since a narrow one would not indent.
  const width = column.width - (block.type === 'code' ? 2 : 1) * margin
  return { ...column, left: column.left + margin, width, align: 'left' }
}

function setBlock(sheet: Sheet, block: Block, column: Column): void {
  switch (block.type) {
    case 'paragraph':
      return block.lines.forEach((line) => setLine(sheet, line, column))
    case 'heading': {
      const size = column.size * (HEADING_SCALES.at(block.depth - 1) ?? 1)
      return setLine(sheet, block, { ...column, size, bold: true, ink: block.depth > 1 ? 'accent' : column.ink })
    }
    case 'formula':
      return setLine(sheet, { line: block.line, inlines: [block.formula] }, { ...column, align: 'centre' })
    case 'pictures':
      return setPictures(sheet, block, column)
    case 'list':
      return setList(sheet, block, column)
    case 'quote':
      return setQuote(sheet, block, column)
    case 'rule':
      return setRule(sheet, block.line, column)
    case 'code':
      return setCode(sheet, block, column)
    case 'table':
      return setTable(sheet, block, column)
    default:
      return block satisfies never
  }
}

export function setBlocks(sheet: Sheet, blocks: Block[], column: Column): void {
  for (const [i, block] of blocks.entries()) {
    if (i > 0) sheet.y += gapBetween(blocks[i - 1], block, column) * column.size
    setBlock(sheet, block, centredFor(sheet, block, column))
  }
}
