import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { sliceBins, sliceJob } from '@shared/engine/jobs/kernel'
import { mehlerSum, transitionDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots } from '../../figure/charts/estimates'
import { keyedHeading, plot } from '../../figure/charts/plot'
import { bottom, type Box, right } from '../../figure/geometry'
import { type Marks, rect, text } from '../../figure/marks'
import { foldable, type Panel, type Table } from '../../figure/panel'
import { sharedMax } from '../../figure/shared-ranges'
import { signedInks, sizes } from '../../figure/theme'
import { peakAt } from './finding'
import type { Context } from './settings'

export const partialStyle = { stroke: signedInks.positive, width: 4 } as const

/** Places across the slice, with more around the kernel's peak, which near ρ = 1 would fall between even ones. */
const placesAround = (mean: number, spread: number): number[] =>
  [...range(-40, 40).map((i) => i / 10), ...range(-40, 40).map((i) => mean + (spread * i) / 10)]
    .filter((place) => Math.abs(place) <= sliceBins.max)
    .sort((a, b) => a - b)

export function slicePanel({ scene: { rho, seed, samples }, settings: { terms, z }, ask }: Context): Panel {
  const measured = lazy(() => (rho < 1 ? ask(sliceJob, { rho, seed, samples, z }).value : undefined))
  const exact = (next: number) => transitionDensity(z, next, rho)
  const partialSum = (next: number) => mehlerSum(z, next, rho, terms)
  const placeOf = (bin: number) => binCentre(sliceBins, bin)

  const table = (): Table => ({
    name: 'slice',
    columns: ['next', 'exact', 'measured', 'standardError', 'partialSum'],
    rows: range(0, sliceBins.bins - 1).map((bin) => {
      const [next, density] = [placeOf(bin), measured()?.densities[bin]]
      return [next, rho < 1 ? exact(next) : '', density?.measured ?? '', density?.standardError ?? '', partialSum(next)]
    }),
  })

  function draw(box: Box): Marks {
    const key = [
      lineEntry(),
      lineEntry(
        terms > 1 ? { en: `degrees 0 to ${terms - 1}`, zh: `0 到 ${terms - 1} 阶` } : { en: 'degree 0', zh: '0 阶' },
        partialStyle,
      ),
      ...(rho < 1 ? [dotEntry({ en: 'histogram', zh: '实测直方图' })] : []),
    ]
    const [title, body] = keyedHeading(
      { en: `The slice at $z=${readoutTex(z)}$`, zh: `$z=${readoutTex(z)}$ 处的切片` },
      box,
      key,
      800,
    )
    const peak = sharedMax('peak', peakAt(rho))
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
      chart.curve(partialSum, partialStyle),
      rho < 1
        ? chart.trace(placesAround(rho * z, Math.sqrt(1 - rho * rho)).map((next) => [next, exact(next)]))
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
    tables: () => [table()],
    samples: () => measured()?.samples,
  }
}
