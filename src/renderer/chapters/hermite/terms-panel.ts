import { range } from '@shared/base/numbers'
import { factorial } from '@shared/math/hermite'
import { belowHeading, heading } from '../../figure/charts/plot'
import { type Box, inset, right } from '../../figure/geometry'
import { type Marks, math, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { valueTex } from '../common/function-charts'
import type { Expanded } from './expansion-finding'
import { polynomialTex } from './polynomial-tex'

const LINE = 44
const SIZE = 27
/** Up to this degree, each polynomial is written out beside its term. */
const LAST_WRITTEN = 4

function writtenOut(degree: number): string {
  const tex = polynomialTex(degree)
  return degree < 2 ? tex : `(${tex})/\\sqrt{${factorial(degree)}}`
}

/** The degrees to write in so many lines, where a gap is `undefined`. Terms of 0 go first, but never the newest. */
function degreesFor(coefficients: number[], terms: number, lines: number): (number | undefined)[] {
  const all = range(0, terms - 1)
  const kept = terms <= lines ? all : all.filter((d) => coefficients[d] !== 0 || d === terms - 1)
  return kept.length <= lines ? kept : [...kept.slice(0, lines - 3), undefined, ...kept.slice(-2)]
}

function sumMarks(box: Box, coefficients: number[], terms: number): Marks {
  return degreesFor(coefficients, terms, Math.floor(box.height / LINE)).map((degree, i) => {
    const y = box.y + LINE * (i + 0.5)
    if (degree === undefined) return math('{}+\\cdots', [box.x, y], { size: SIZE })
    const c = coefficients[degree]
    const sign = c < 0 ? '{}-' : i > 0 ? '{}+' : '\\phantom{{}+{}}'
    const ink = degree === terms - 1 ? 'accent' : c === 0 ? 'muted' : 'ink'
    return [
      math(`${sign}${valueTex(Math.abs(c))}\\;\\mathrm{he}_{${degree}}`, [box.x, y], { size: SIZE, ink }),
      degree <= LAST_WRITTEN &&
        math(`\\mathrm{he}_${degree}=${writtenOut(degree)}`, [right(box), y], {
          size: sizes.least,
          ink: 'muted',
          align: 'right',
        }),
    ]
  })
}

export const termsPanel = (expanded: () => Expanded | undefined, terms: number): Panel => ({
  id: 'terms',
  name: { en: 'The terms', zh: '各项' },
  shape: atLeast(NARROW, 380, { maxWidth: 560, maxHeight: 480 }),
  draw(box) {
    const coefficients = expanded()?.expansion.coefficients
    const rule = '$\\mathbb E[h(z)\\,\\mathrm{he}_d(z)]$'
    return [
      heading({ en: 'The sum, term by term', zh: '逐项写出这个和' }, box),
      text(
        { en: `The coefficient of $\\mathrm{he}_d$ is ${rule}.`, zh: `$\\mathrm{he}_d$ 的系数是 ${rule}。` },
        [box.x, belowHeading(box).y + 6],
        {
          ink: 'muted',
          width: box.width,
        },
      ),
      coefficients && sumMarks(inset(box, { top: 86 }), coefficients, terms),
    ]
  },
  tables() {
    const rows = expanded()
      ?.expansion.coefficients.slice(0, terms)
      .map((c, d) => [d, c])
    return [rows && { name: 'terms', columns: ['degree', 'coefficient'], rows }]
  },
})
