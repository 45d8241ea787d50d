import { texWidth } from '@shared/formula/tex-lines'
import type { FormulaSpec } from '@shared/maps/formula'
import type { Point } from '../../figure/geometry'
import { type Marks, math } from '../../figure/marks'
import { componentLines, sliderEquations } from './formula-lines'

const SIZE = 24
export const FORMULA_LINE = 33
const GAP = ',\\ \\ '

export interface FormulaBlock {
  lines: number
  width: number
  /** Draws it centred, with its last line at the point. */
  marks(at: Point): Marks
}

/** A value has the room of its longest usual form, so that nothing moves during a drag. */
const steadyWidth = (tex: string) => texWidth(tex.replace(/=[^,]+/g, '=-0.000'))

function valueLines(spec: FormulaSpec, ems: number): string[] {
  const lines: string[] = []
  for (const equation of sliderEquations(spec)) {
    const last = lines.at(-1)
    if (last && steadyWidth(last + GAP + equation) <= ems) lines[lines.length - 1] += GAP + equation
    else lines.push(equation)
  }
  return lines
}

/** A typed formula, component by component, over the values of its sliders. With too few `lines` it has only those. */
export function formulaBlock(spec: FormulaSpec, room: { width: number; lines: number }): FormulaBlock {
  const ems = room.width / SIZE
  const values = valueLines(spec, ems)
  const left = room.lines - values.length
  const all = componentLines(spec, ems, left)
  const components = all.length <= left ? all : []
  const componentsWidth = SIZE * Math.max(0, ...components.map(texWidth))
  const lines = components.length + values.length
  const style = { size: SIZE, width: room.width }
  return {
    lines,
    width: Math.max(componentsWidth, ...values.map((tex) => SIZE * steadyWidth(tex))),
    marks([x, bottom]) {
      const lineAt = (i: number) => bottom - FORMULA_LINE * (lines - 1 - i)
      return [
        components.map((tex, i) => math(tex, [x - componentsWidth / 2, lineAt(i)], style)),
        values.map((tex, i) =>
          math(tex, [x, lineAt(components.length + i)], { ...style, align: 'centre', ink: 'accent' }),
        ),
      ]
    },
  }
}
