import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { kernelGrid, kernelJob, kernelTerms } from '@shared/engine/jobs/kernel'
import { type Axis, belowHeading, heading, plot } from '../../figure/charts/plot'
import { bottom, type Box, centre, centredIn, right } from '../../figure/geometry'
import { circle, line, type Marks, math, text, type Words } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import { type Context, starts } from './settings'
import { partialStyle, peakAt } from './slice-panel'

const GOOD_ENOUGH = 0.01

function heatMap(
  { settings, change }: Context,
  id: string,
  room: Box,
  title: Words,
  values: Float32Array | undefined,
): Marks {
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

function gapChart(box: Box, terms: number, gaps: number[]): Marks {
  const chart = plot(
    belowHeading(box),
    { domain: [0, kernelTerms.max], ticks: [0, 50, 100], label: { en: 'terms $N$', zh: '项数 $N$' } },
    { domain: [1e-4, 3], log: true, ticks: [1e-4, 0.01, 1], format: (gap) => `${+(100 * gap).toPrecision(2)}%` },
    { left: 70 },
  )
  const needed = gaps.findLastIndex((gap) => gap > GOOD_ENOUGH) + 2
  const verdict =
    needed > gaps.length
      ? { en: `1% needs over ${kernelTerms.max} terms`, zh: `1% 精度需要超过 ${kernelTerms.max} 项` }
      : { en: `1% from $N=${needed}$`, zh: `$N\\ge ${needed}$ 时达到 1%` }
  return [
    heading({ en: 'Largest gap, against the peak', zh: '最大误差（相对峰值）' }, box),
    chart.axes,
    chart.trace(
      gaps.map((gap, d) => [d + 1, gap]),
      partialStyle,
    ),
    gaps.length > 0 &&
      circle(chart.at(terms, gaps[terms - 1]), 9, { fill: 'ground', stroke: signedInks.positive, width: 4 }),
    text(verdict, [right(chart.area), chart.area.y + 6], { size: sizes.small, align: 'right', halo: true }),
  ]
}

/** The exact kernel, its partial sum, and how the gap between them closes. */
export function kernelPanels(context: Context): Panel[] {
  const { scene, settings, ask } = context
  const { terms } = settings
  const kernel = lazy(() => ask(kernelJob, { rho: scene.rho, terms }).value)
  const shape = atLeast(340, 340, { maxHeightPerWidth: 1.2 })
  return [
    {
      id: 'exact',
      name: { en: 'Exact kernel', zh: '精确的转移核' },
      shape,
      draw: (box) => heatMap(context, 'exact', box, { en: 'The exact kernel', zh: '精确的转移核' }, kernel()?.exact),
    },
    {
      id: 'partial',
      name: { en: 'Partial sum', zh: '部分和' },
      shape,
      draw(box) {
        const dips = (kernel()?.lowest ?? 0) < -0.005 * peakAt(scene.rho)
        const title = {
          en: `${terms} ${terms === 1 ? 'term' : 'terms'}${dips ? ': blue is negative' : ''}`,
          zh: `前 ${terms} 项${dips ? '：蓝色为负值' : ''}`,
        }
        return heatMap(context, 'partial', box, title, kernel()?.partial)
      },
    },
    {
      id: 'gap',
      name: { en: 'Largest gap', zh: '最大误差' },
      shape,
      draw: (box) => gapChart(box, terms, kernel()?.gaps ?? []),
      tables() {
        const rows = kernel()?.gaps.map((gap, d) => [d + 1, gap])
        return [rows && { name: 'gaps', columns: ['terms', 'largestGap'], rows }]
      },
    },
  ]
}
