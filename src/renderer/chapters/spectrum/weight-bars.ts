import { clamp, range, sum } from '@shared/base/numbers'
import { mixtureOf, mixtureShares } from '@shared/maps/mixture'
import { exactBar } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { degreeLabel } from '../../figure/charts/spectrum'
import type { FigureContext } from '../../figure/context'
import { type Box, inset } from '../../figure/geometry'
import { type Marks, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { FREE_DEGREES, type Settings } from './settings'

const DEGREES = range(1, FREE_DEGREES)

export const padded = (weights: number[]) => DEGREES.map((d) => weights[d - 1] ?? 0)
export const sharesOf = (weights: number[]) => mixtureShares(mixtureOf(weights, 1)).slice(1)

/** Sets one weight; the others share what is left in their old proportions, or it goes to a neighbour. */
export function withWeight(weights: number[], index: number, wanted: number): number[] {
  const weight = clamp(wanted, 0, 1)
  const others = sum(weights.filter((_, i) => i !== index))
  const heir = index === 0 ? 1 : 0
  return weights.map((old, i) =>
    i === index ? weight : Math.min(1, (1 - weight) * (others > 1e-9 ? old / others : +(i === heir))),
  )
}

export function weightBars({ settings, change }: FigureContext<Settings>, box: Box): Marks {
  const chart = plot(
    belowHeading(box),
    { domain: [0.5, FREE_DEGREES + 0.5], ticks: DEGREES, discrete: true, label: degreeLabel },
    { domain: [0, 1.14], ticks: [0, 0.5, 1] },
  )
  const width = chart.x(1) - chart.x(0)
  return [
    heading({ en: 'Drag the weights $w_d$', zh: '拖动权重 $w_d$' }, box),
    chart.axes,
    sharesOf(settings.weights).map((weight, i) => {
      const [x, y] = chart.at(i + 1, weight)
      return [
        exactBar(chart, i + 1, weight, { lit: i === 0 }),
        rect({ x: x - 0.35 * width, y: y - 5, width: 0.7 * width, height: 10 }, { fill: 'accent' }, 5),
        weight >= 0.005 && text(share(weight, 2), [x, y - 22], { size: sizes.least, align: 'centre' }),
        {
          type: 'grip',
          id: `weight-${i + 1}`,
          box: { ...inset(chart.area, { bottom: -12 }), x: x - width / 2, width },
          cursor: 'ns-resize',
          label: {
            en: `Weight of degree ${i + 1}: up and down arrows change it`,
            zh: `${i + 1} 阶的权重：上下方向键调整`,
          },
          drag: (from, to) =>
            change(({ weights }) => ({
              weights: withWeight(
                sharesOf(weights),
                i,
                sharesOf(weights)[i] + chart.valueAt(to)[1] - chart.valueAt(from)[1],
              ),
            })),
        },
      ]
    }),
  ]
}
