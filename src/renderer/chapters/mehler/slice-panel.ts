import { lazy } from '@shared/base/memoize'
import { fixed } from '@shared/base/numbers'
import { sliceBins, sliceJob } from '@shared/engine/jobs/kernel'
import { mehlerSum, transitionDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots, measuredTable } from '../../figure/charts/estimates'
import { keyedHeading, plot } from '../../figure/charts/plot'
import { bottom, type Box, right } from '../../figure/geometry'
import { type Marks, rect, text } from '../../figure/marks'
import { foldable, type Panel } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import type { Context } from './settings'

export const partialStyle = { stroke: signedInks.positive, width: 4 } as const

/** The height of the kernel, which at ρ = 1 is infinite and is drawn as 3. */
export const peakAt = (rho: number): number => (rho < 1 ? transitionDensity(0, 0, rho) : 3)

export function slicePanel({ scene: { rho, seed, samples }, settings: { terms, z }, ask }: Context): Panel {
  const measured = lazy(() => (rho < 1 ? ask(sliceJob, { rho, seed, samples, z }).value : undefined))
  const exact = (next: number) => transitionDensity(z, next, rho)
  const placeOf = (bin: number) => binCentre(sliceBins, bin)

  function draw(box: Box): Marks {
    const key = [
      lineEntry(),
      lineEntry({ en: `degrees 0 to ${terms - 1}`, zh: `0 到 ${terms - 1} 阶` }, partialStyle),
      dotEntry(),
    ]
    const [title, body] = keyedHeading(
      { en: `The slice at $z=${fixed(z, 2)}$`, zh: `$z=${fixed(z, 2)}$ 处的切片` },
      box,
      key,
      800,
    )
    const peak = peakAt(rho)
    const chart = plot(
      body,
      { domain: [-4, 4], ticks: 8, label: "$z'$" },
      { domain: [-0.25 * peak, 1.15 * peak], ticks: 3 },
      { left: 62 },
    )
    const { area } = chart
    return [
      title,
      rect({ ...area, y: chart.y(0), height: bottom(area) - chart.y(0) }, { fill: 'badSoft', opacity: 0.6 }),
      chart.axes,
      text(
        { en: 'no density can be negative', zh: '密度不可能为负' },
        [z > 0 ? area.x + 10 : right(area) - 10, bottom(area) - 16],
        {
          size: sizes.least,
          ink: 'bad',
          align: z > 0 ? 'left' : 'right',
        },
      ),
      chart.curve((next) => mehlerSum(z, next, rho, terms), partialStyle),
      rho < 1
        ? chart.curve(exact)
        : chart.trace([
            [z, 0],
            [z, 2 * peak],
          ]),
      measuredDots(chart, measured()?.densities, placeOf, { radius: 4.5 }),
    ]
  }

  return {
    id: 'slice',
    name: { en: 'One slice', zh: '切片' },
    shape: foldable(800, 320, 420, { maxHeightPerWidth: 0.85 }),
    draw,
    tables: () => [measuredTable('slice', 'next', measured()?.densities, placeOf, exact)],
    samples: () => measured()?.samples,
  }
}
