import { readoutTex } from '@shared/base/readout'
import { mapTex } from '@shared/document/map-spec'
import { lettersIn } from '@shared/formula/parameters'
import { letterTex } from '@shared/formula/tex'
import { breakTex } from '@shared/formula/tex-lines'
import type { FormulaSpec } from '@shared/maps/formula'

/** The TeX of each slider's value, such as a = 1.50. */
export const sliderEquations = ({ text, values = {} }: FormulaSpec): string[] =>
  lettersIn(text).map((letter) => `${letterTex(letter)}=${readoutTex(values[letter])}`)

/** The TeX of “h₁ = …” for each component, in lines of `width` ems. The longest are cut until `most` lines are left. */
export function componentLines(spec: FormulaSpec, width: number, most: number): string[] {
  const equations = (mapTex(spec).components ?? []).map((tex, i) => `h_${i + 1}=${tex}`)
  for (let each = most; ; each--) {
    const lines = equations.flatMap((equation) => breakTex(equation, width, Math.max(1, each)))
    if (lines.length <= most || each <= 1) return lines
  }
}
