import type { Scene } from '@shared/document/scene'
import { figureIdOf } from '../../chapters/scene-figure'
import type { Box } from '../../figure/geometry'
import type { Placed } from '../../figure/place'
import type { FormulaSymbol } from '../../figure/typeset/formula'
import { localSymbols, notation } from './notation'
import { mainSymbols, type SymbolEntry } from './symbols'

const entries = [...localSymbols, ...mainSymbols, ...notation]

/** A formula whose origin is at `x`, `y`, with ems of this `size`. */
export interface PlacedFormula {
  symbols: FormulaSymbol[]
  x: number
  y: number
  size: number
}

export interface PlacedSymbol {
  name: string
  entry?: SymbolEntry
  box: Box
}

export const formulasIn = (marks: Placed[]): PlacedFormula[] =>
  marks.flatMap((mark) =>
    mark.type === 'text'
      ? mark.runs.flatMap(({ run, x, y, scale = 1 }) =>
          'formula' in run ? [{ symbols: run.formula.symbols, x, y, size: mark.size * scale }] : [],
        )
      : [],
  )

/** Gives each symbol its meaning in this scene, since a letter such as θ serves more than one chapter. */
export function symbolsOf(formulas: PlacedFormula[], scene: Scene): PlacedSymbol[] {
  const id = figureIdOf(scene)
  const places = [scene.chapter, id.includes('/') ? id : `${id}/${id}`]
  const here = entries.filter(({ within }) => within?.some((place) => places.includes(place)) ?? true)
  return formulas.flatMap(({ symbols, x, y, size }) =>
    symbols.map(({ name, ...at }, i) => ({
      name,
      entry: here.find(
        ({ names, before, after }) =>
          names.includes(name) &&
          (before?.includes(symbols[i + 1]?.name ?? '') ?? true) &&
          (after?.includes(symbols[i - 1]?.name ?? '') ?? true),
      ),
      box: { x: x + size * (at.x - at.width / 2), y: y + size * (at.y - 0.5), width: size * at.width, height: size },
    })),
  )
}

/** The explained symbol whose middle is nearest to a point, among those within `reach` of it. */
export function symbolAt(symbols: PlacedSymbol[], [x, y]: [number, number], reach: number): PlacedSymbol | undefined {
  const offsets = ({ box }: PlacedSymbol) => [x - box.x - box.width / 2, y - box.y - box.height / 2].map(Math.abs)
  const isNear = (symbol: PlacedSymbol) => {
    const [across, down] = offsets(symbol)
    return across <= symbol.box.width / 2 + reach && down <= symbol.box.height / 2 + reach
  }
  return symbols
    .filter((symbol) => symbol.entry && isNear(symbol))
    .sort((a, b) => Math.hypot(...offsets(a)) - Math.hypot(...offsets(b)))[0]
}
