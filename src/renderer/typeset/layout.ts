import { remembering } from '@shared/remembering'
import type { TextStyle } from '../figure/marks'
import { FONT_FAMILY, sizes } from '../figure/theme'
import { type Formula, formulaOf } from './formula'
import { awaitAsset } from './readiness'

/** A stretch of text or mathematics; `x` and `width` are in ems. */
export type Run = { x: number; width: number } & ({ text: string } | { formula: Formula })

export interface TextBlock {
  size: number
  lines: { runs: Run[]; width: number }[]
}

export const LINE_HEIGHT = 1.32

export const fontOf = (size: number, bold = false): string => `${bold ? 700 : 440} ${size}px ${FONT_FAMILY}`

const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D
const loaded = new Map<string, boolean>()

/** A line may break after a space or a Chinese character, but not before closing punctuation. */
const WORD = /[（“]?(?:[\u3400-\u9fff]|[^\s\u3400-\u9fff，。、；：！？（）”]+)[，。、；：！？）”]*\s*|[^]/g
/** The bundled fonts have none. */
const SUBSCRIPT = /[₀-₉]+/g
const CLINGS = /^[,.;:!?)，。、；：！？）]/

function widthOf(text: string, bold?: boolean): number {
  ruler.font = fontOf(100, bold)
  return ruler.measureText(text).width / 100
}

/** Asks for the slices of the fonts that the text needs. If one fails, the fallback font is better than no text. */
function fontsReady(text: string): boolean {
  const unseen = [...text].filter((character) => !loaded.has(character))
  if (unseen.length > 0) {
    const mark = (isLoaded: boolean) => unseen.forEach((character) => loaded.set(character, isLoaded))
    const needed = [fontOf(100), unseen.join('')] as const
    mark(document.fonts.check(...needed))
    if (!loaded.get(unseen[0])) awaitAsset(Promise.allSettled([document.fonts.load(...needed)]).then(() => mark(true)))
  }
  return [...text].every((character) => loaded.get(character))
}

function runsOf(source: string, { bold, literal }: TextStyle): Run[] | undefined {
  const pieces = literal
    ? [source]
    : source.replace(SUBSCRIPT, (digits) => `$_{${digits.normalize('NFKC')}}$`).split('$')
  const runs: Run[] = []
  let ready = true
  for (const [i, piece] of pieces.entries()) {
    if (i % 2 === 1) {
      const formula = formulaOf(piece)
      if (formula) runs.push({ formula, x: 0, width: formula.width })
      else ready = false
    } else if (piece && fontsReady(piece)) {
      for (const text of piece.match(WORD) ?? []) runs.push({ text, x: 0, width: widthOf(text, bold) })
    } else ready &&= !piece
  }
  return ready ? runs : undefined
}

function wrap(runs: Run[], maxWidth: number): TextBlock['lines'] {
  const lines: TextBlock['lines'] = [{ runs: [], width: 0 }]
  const clings = (run?: Run) => run && 'text' in run && CLINGS.test(run.text)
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
function truncate({ runs }: TextBlock['lines'][number], maxWidth: number, bold?: boolean): TextBlock['lines'][number] {
  const room = maxWidth - 1
  const kept = runs.flatMap((run): Run[] => {
    if (run.x + run.width <= room) return [run]
    if (run.x >= room || !('text' in run)) return []
    const text = [...run.text].slice(0, Math.floor(([...run.text].length * (room - run.x)) / run.width)).join('')
    return [{ text, x: run.x, width: widthOf(text, bold) }]
  })
  const x = kept.reduce((total, run) => total + run.width, 0)
  return { runs: [...kept, { text: '…', x, width: 1 }], width: x + 1 }
}

function fit(runs: Run[], { size = sizes.body, width = Infinity, lines: allowed = 1, bold }: TextStyle): TextBlock {
  for (; ; size--) {
    const lines = wrap(runs, width / size)
    const tooWide = (line: { width: number }) => line.width * size > width + size
    if (lines.length <= allowed && !lines.some(tooWide)) return { size, lines }
    if (size > sizes.least) continue
    const isCut = (line: { width: number }, i: number) => tooWide(line) || (i === allowed - 1 && lines.length > allowed)
    return {
      size,
      lines: lines.slice(0, allowed).map((line, i) => (isCut(line, i) ? truncate(line, width / size, bold) : line)),
    }
  }
}

const layOutKeyed = remembering((key: string) => {
  const [source, style]: [string, TextStyle] = JSON.parse(key)
  const runs = runsOf(source, style)
  return runs && fit(runs, style)
}, 2000)

/** Nothing while a font or the typesetter is still loading. */
export function layOut(source: string, { size, width, lines, bold, literal }: TextStyle): TextBlock | undefined {
  return layOutKeyed(JSON.stringify([source, { size, width, lines, bold, literal }]))
}
