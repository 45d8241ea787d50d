import { memoize } from '@shared/base/memoize'
import type { Formula } from './formula'
import type { TextMetrics } from './metrics'

export interface TextStyle {
  size: number
  least: number
  width?: number
  lines?: number
  bold?: boolean
  literal?: boolean
}

/** A stretch of text or mathematics; `x` and `width` are in ems. */
export type TextRun = { x: number; width: number } & ({ text: string } | { formula: Formula })

export interface TextBlock {
  size: number
  lines: { runs: TextRun[]; width: number }[]
}

export const LINE_HEIGHT = 1.32

/** A line may break after a space or a Chinese character, but not before closing punctuation. */
const WORD = /[（“]?(?:[\u3400-\u9fff]|[^\s\u3400-\u9fff，。、；：！？（）”]+)[，。、；：！？）”]*\s*|[^]/g
/** The bundled fonts have none. */
const SUBSCRIPT = /[₀-₉]+/g
const CLINGS = /^[,.;:!?)，。、；：！？）]/

function runsOf(metrics: TextMetrics, source: string, { bold, literal }: TextStyle): TextRun[] | undefined {
  const pieces = literal
    ? [source]
    : source.replace(SUBSCRIPT, (digits) => `$_{${digits.normalize('NFKC')}}$`).split('$')
  const runs: TextRun[] = []
  let ready = true
  for (const [i, piece] of pieces.entries()) {
    if (i % 2 === 1) {
      const formula = metrics.formula(piece)
      if (formula) runs.push({ formula, x: 0, width: formula.width })
      else ready = false
    } else if (piece && metrics.width(piece, bold) !== undefined) {
      for (const text of piece.match(WORD) ?? []) runs.push({ text, x: 0, width: metrics.width(text, bold) ?? 0 })
    } else ready &&= !piece
  }
  return ready ? runs : undefined
}

function wrap(runs: TextRun[], maxWidth: number): TextBlock['lines'] {
  const lines: TextBlock['lines'] = [{ runs: [], width: 0 }]
  const clings = (run?: TextRun) => run && 'text' in run && CLINGS.test(run.text)
  for (const [i, run] of runs.entries()) {
    const needed = run.width + (clings(runs[i + 1]) ? runs[i + 1].width : 0)
    const { width } = lines[lines.length - 1]
    const isSpace = 'text' in run && !run.text.trim()
    if (width > 0 && width + needed > maxWidth && !clings(run) && !isSpace) lines.push({ runs: [], width: 0 })
    const line = lines[lines.length - 1]
    const last = line.runs.at(-1)
    if (last && 'text' in last && 'text' in run)
      Object.assign(last, { text: last.text + run.text, width: last.width + run.width })
    else line.runs.push({ ...run, x: line.width })
    line.width += run.width
  }
  return lines
}

/** Cuts a line that is still too long at the least size. */
function truncate(
  metrics: TextMetrics,
  { runs }: TextBlock['lines'][number],
  maxWidth: number,
  bold?: boolean,
): TextBlock['lines'][number] {
  const room = maxWidth - 1
  const kept = runs.flatMap((run): TextRun[] => {
    if (run.x + run.width <= room) return [run]
    if (run.x >= room || !('text' in run)) return []
    const text = [...run.text].slice(0, Math.floor(([...run.text].length * (room - run.x)) / run.width)).join('')
    return [{ text, x: run.x, width: metrics.width(text, bold) ?? 0 }]
  })
  const x = kept.reduce((total, run) => total + run.width, 0)
  return { runs: [...kept, { text: '…', x, width: 1 }], width: x + 1 }
}

function fit(
  metrics: TextMetrics,
  runs: TextRun[],
  { size, least, width = Infinity, lines: allowed = 1, bold }: TextStyle,
): TextBlock {
  for (; ; size--) {
    const lines = wrap(runs, width / size)
    const tooWide = (line: { width: number }) => line.width * size > width + size
    if (lines.length <= allowed && !lines.some(tooWide)) return { size, lines }
    if (size > least) continue
    const isCut = (line: { width: number }, i: number) => tooWide(line) || (i === allowed - 1 && lines.length > allowed)
    return {
      size,
      lines: lines
        .slice(0, allowed)
        .map((line, i) => (isCut(line, i) ? truncate(metrics, line, width / size, bold) : line)),
    }
  }
}

export type Typesetter = (source: string, style: TextStyle) => TextBlock | undefined

export function createTypesetter(metrics: TextMetrics): Typesetter {
  const layOut = memoize((key: string) => {
    const [source, style]: [string, TextStyle] = JSON.parse(key)
    const runs = runsOf(metrics, source, style)
    return runs && fit(metrics, runs, style)
  }, 2000)
  return (source, { size, least, width, lines, bold, literal }) =>
    layOut(JSON.stringify([source, { size, least, width, lines, bold, literal }]))
}
