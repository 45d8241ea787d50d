import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { kernelGrid, kernelTerms } from '@shared/engine/jobs/kernel'
import { binCentre } from '@shared/math/tally'
import { type Axis, belowHeading, heading, plot } from '../../figure/charts/plot'
import { bottom, type Box, centre, centredIn, right } from '../../figure/geometry'
import { circle, line, type Marks, math, text, type Words } from '../../figure/marks'
import { atLeast, type Panel, type Table } from '../../figure/panel'
import { sharedMax } from '../../figure/shared-ranges'
import { signedInks, sizes } from '../../figure/theme'
import { assessSum, type SumAssessment } from './finding'
import { type Context, starts } from './settings'
import { partialStyle } from './slice-panel'

const LEAST_CHARTED_GAP = 1e-4

function heatMap(
  { settings, change }: Context,
  id: string,
  room: Box,
  title: Words,
  shares: Float32Array | undefined,
  peak = 0,
): Marks {
  const highest = sharedMax('peak', peak)
  const values = highest === peak ? shares : shares?.map((share) => (share * peak) / highest)
  // Both axes have one range, so the map stays near enough square for its diagonal to be read.
  const box = centredIn(room, { width: 1.5 * room.height, height: 1.25 * room.width })
  const axis: Axis = { domain: [kernelGrid.min, kernelGrid.max], ticks: [-2, 0, 2] }
  const chart = plot(belowHeading(box), { ...axis, label: '$z$' }, axis, { left: 62 })
  const { area } = chart
  return [
    heading(title, box),
    chart.axes,
    math("z'", [box.x, centre(area)[1]], { size: sizes.small, ink: 'muted' }),
    values && { type: 'heat', box: area, columns: kernelGrid.bins, values },
    line(
      [
        [chart.x(settings.z), area.y],
        [chart.x(settings.z), bottom(area)],
      ],
      { dashed: true },
    ),
    {
      type: 'grip',
      id,
      box: area,
      cursor: 'ew-resize',
      label: { en: 'Heat map: arrow keys move the slice', zh: '热图：方向键移动切片' },
      drag: (from, to) =>
        change(({ z }) => ({ z: clamp(z + chart.valueAt(to)[0] - chart.valueAt(from)[0], starts.min, starts.max) })),
    },
  ]
}

/** Both heat maps as densities. There are many rows, so they are made only when they are read. */
const kernelTable = ({ kernel: { exact, partial, peak }, rho }: SumAssessment): Table => ({
  name: 'kernel',
  columns: ['z', 'next', 'exact', 'partialSum'],
  get rows() {
    const { bins } = kernelGrid
    return Array.from(partial, (share, at) => [
      binCentre(kernelGrid, at % bins),
      binCentre(kernelGrid, bins - 1 - Math.floor(at / bins)),
      rho < 1 ? peak * exact[at] : '',
      peak * share,
    ])
  },
})

function gapChart(box: Box, terms: number, sum: SumAssessment | undefined): Marks {
  const gaps = sum?.kernel.gaps ?? []
  const chart = plot(
    belowHeading(box),
    { domain: [0, kernelTerms.max], ticks: [0, 50, 100], label: { en: 'terms $N$', zh: '项数 $N$' } },
    {
      domain: [LEAST_CHARTED_GAP, 3],
      log: true,
      ticks: [1e-4, 0.01, 1],
      format: (gap) => `${+(100 * gap).toPrecision(2)}%`,
    },
    { left: 70 },
  )
  return [
    heading({ en: 'Largest gap, against the peak', zh: '最大误差（相对峰值）' }, box),
    chart.axes,
    chart.trace(
      gaps.map((gap, d) => [d + 1, gap]),
      partialStyle,
    ),
    gaps[terms - 1] >= LEAST_CHARTED_GAP &&
      circle(chart.at(terms, gaps[terms - 1]), 9, { fill: 'ground', stroke: signedInks.positive, width: 4 }),
    sum &&
      text(sum.convergence, [right(chart.area), chart.area.y + 6], { size: sizes.small, align: 'right', halo: true }),
  ]
}

/** The exact kernel, its partial sum, and how the gap between them closes. */
export function kernelPanels(context: Context): Panel[] {
  const { settings } = context
  const sum = lazy(() => assessSum(context))
  const kernel = () => sum()?.kernel
  const tables = (known = sum()) => [known && kernelTable(known)]
  const shape = atLeast(340, 340, { maxHeightPerWidth: 1.2 })
  return [
    {
      id: 'exact',
      name: { en: 'Exact kernel', zh: '精确的转移核' },
      shape,
      draw: (box) =>
        heatMap(context, 'exact', box, { en: 'The exact kernel', zh: '精确的转移核' }, kernel()?.exact, kernel()?.peak),
      tables,
    },
    {
      id: 'partial',
      name: { en: 'Partial sum', zh: '部分和' },
      shape,
      draw(box) {
        const { terms, dips } = sum() ?? { terms: settings.terms, dips: false }
        const title = {
          en: `${terms} ${terms === 1 ? 'term' : 'terms'}${dips ? ': blue is negative' : ''}`,
          zh: `前 ${terms} 项${dips ? '：蓝色为负值' : ''}`,
        }
        return heatMap(context, 'partial', box, title, kernel()?.partial, kernel()?.peak)
      },
      tables,
    },
    {
      id: 'gap',
      name: { en: 'Largest gap', zh: '最大误差' },
      shape,
      draw: (box) => gapChart(box, settings.terms, sum()),
      tables() {
        const rows = kernel()?.gaps.map((gap, d) => [d + 1, gap])
        return [rows && { name: 'gaps', columns: ['terms', 'largestGap'], rows }]
      },
    },
  ]
}
