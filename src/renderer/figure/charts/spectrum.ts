import { range, sum } from '@shared/base/numbers'
import { type ComponentSpectrum, exactCorrelation, SHOWN_DEGREE } from '@shared/math/spectrum'
import type { Measurement } from '@shared/math/statistics'
import { type Box, rows, units } from '../geometry'
import { legend, type Marks, type Words } from '../marks'
import type { Table } from '../panel'
import { sizes } from '../theme'
import { barEntry, dotEntry, exactBar } from './estimates'
import { boundsTex, intervalTex, numberTex } from './format'
import { gauge } from './gauge'
import { type Plot, plot } from './plot'

/** Low degrees, where nearly all the weight lies, get more of the axis. */
export const placeOf = (degree: number): number => Math.log(degree + 4)

/** Where the remainder's bar stands, and how wide it is. */
const [REST, REST_WIDTH] = [placeOf(SHOWN_DEGREE + 5), 0.08]
export const TOO_SMALL = 4e-4
/** Past this, the exact correlation is only known to lie between two bounds. */
const WIDE_BRACKET = 4e-3

export const degreeLabel = { en: 'degree $d$', zh: '阶数 $d$' }

/** The least of a few round heights that holds the tallest bar. */
export const heightFor = (values: number[]): number => [0.2, 0.3, 0.5].find((top) => Math.max(...values) <= top) ?? 1

function markedDegrees({ detailed, width }: Box): number[] {
  if (detailed && width > 900) return [...range(1, 10), 12, 14, 16, 20, 24, 28]
  return width < 400 ? [1, 2, 4, 8, 16] : [1, 2, 3, 4, 6, 8, 12, 16, 24]
}

export const degreePlot = (box: Box, top: number, label?: Words): Plot =>
  plot(
    box,
    {
      domain: [placeOf(0.4), REST + REST_WIDTH],
      ticks: [...markedDegrees(box).map(placeOf), REST],
      discrete: true,
      format: (x) => (x === REST ? `>${SHOWN_DEGREE}` : String(Math.round(Math.exp(x) - 4))),
      label,
    },
    { domain: [0, 1.04 * top], ticks: [0, top / 2, top] },
    { left: 58 },
  )

/** One value for each degree from 1 to 32, and one for all above. */
export const weightsOf = ({ weights, remainder }: ComponentSpectrum): number[] => [...weights.slice(1), remainder]

/** The same list for w_d·ρ^d. Nothing is renormalised, so these add up to the correlation. */
export function survivingOf(component: ComponentSpectrum, rho: number): number[] {
  const shown = range(1, SHOWN_DEGREE).map((d) => component.weights[d] * rho ** d)
  return [...shown, Math.max(0, (exactCorrelation(component, rho)?.value ?? 0) - sum(shown))]
}

/** The place and width of the i-th bar. */
export const barAt = (i: number) =>
  i < SHOWN_DEGREE
    ? { x: placeOf(i + 1), width: 0.78 * (placeOf(i + 1.5) - placeOf(i + 0.5)) }
    : { x: REST, width: REST_WIDTH }

export const degreeBars = (chart: Plot, values: number[]): Marks =>
  values.map(
    (value, i) => value > TOO_SMALL && exactBar(chart, barAt(i).x, value, { lit: i === 0, width: barAt(i).width }),
  )

function correlationTex(component: ComponentSpectrum, rho: number): string | undefined {
  const exact = exactCorrelation(component, rho)
  if (!exact) return undefined
  return exact.high - exact.low > WIDE_BRACKET ? boundsTex(exact) : numberTex(exact.value)
}

/** Mehler's sum beside a simulation that knows nothing of it, against the limit ρ. It needs about 170 units of height. */
export function correlationMarks(
  box: Box,
  rho: number,
  component: ComponentSpectrum,
  measured?: Measurement | null,
): Marks {
  const [numbers, dial] = rows(box, [1, units(78)], 4)
  const exact = correlationTex(component, rho)
  const style = { size: sizes.body, width: box.width }
  if (!exact)
    return legend(
      [{ words: { en: 'A constant has no correlation.', zh: '常数没有相关系数。' } }],
      [box.x, box.y + 20],
      style,
    )
  return [
    legend([{ ...barEntry(`$\\sum w_d\\,\\rho^d=${exact}$`), ink: 'ink' }], [box.x, numbers.y + 18], style),
    !!measured &&
      legend(
        [dotEntry({ en: `simulated $${intervalTex(measured)}$`, zh: `模拟值 $${intervalTex(measured)}$` })],
        [box.x, numbers.y + 56],
        style,
      ),
    gauge(dial, [0, 1], {
      limit: rho,
      forbids: 'above',
      exact: exactCorrelation(component, rho)?.value,
      measurement: measured ?? undefined,
    }),
  ]
}

export const spectrumTable = (components: ComponentSpectrum[] | undefined, rho: number): Table | undefined =>
  components && {
    name: 'spectrum',
    columns: ['component', 'degree', 'weight', 'weightTimesRhoToDegree'],
    rows: components.flatMap((component, i) => {
      const surviving = survivingOf(component, rho)
      return weightsOf(component).map((weight, d) => [
        i + 1,
        d < SHOWN_DEGREE ? d + 1 : `above ${SHOWN_DEGREE}`,
        weight,
        surviving[d],
      ])
    }),
  }
