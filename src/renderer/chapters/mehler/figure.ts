import { clamp, fixed } from '@shared/base/numbers'
import { kernelGrid, kernelJob, kernelTerms, sliceBins, sliceJob } from '@shared/engine/jobs/kernel'
import { mehlerSum, transitionDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import type { Figure } from '../../figure/chapter'
import { dotEntry, lineEntry, measuredDots, measuredFrom, measuredTable } from '../../figure/charts/estimates'
import { type Axis, belowHeading, heading, plot } from '../../figure/charts/plot'
import { tween } from '../../figure/controls'
import { bottom, type Box, centre, columns, right, rows } from '../../figure/geometry'
import { circle, legend, line, type Marks, math, rect, text, type Words } from '../../figure/marks'
import { signedInks, sizes } from '../../figure/theme'
import { rhoFact, seedFact } from '../common/facts'
import { type Context, starts } from './settings'

const SERIES =
  "p(z'\\mid z)=\\varphi(z')\\,\\textstyle\\sum_{d=0}^{\\infty}\\rho^d\\,\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')"
const GOOD_ENOUGH = 0.01
const partialStyle = { stroke: signedInks.positive, width: 4 } as const

export const addingTerms = ({ change }: Context) => ({
  label: { en: 'Add the terms one by one', zh: '逐项累加' },
  ...tween(7, 0, Math.log(60), (size) => change({ terms: Math.round(Math.exp(size)) })),
})

function heatMap(
  { settings, change }: Context,
  id: string,
  box: Box,
  title: Words,
  values: Float32Array | undefined,
): Marks {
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
    { domain: [1e-4, 3], log: true, ticks: [1e-4, 0.01, 1], format: (gap) => `${100 * gap}%` },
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

export function figure(context: Context): Figure {
  const { scene, settings, box, ask } = context
  const { rho, seed, samples } = scene
  const { terms, z } = settings
  const kernel = ask(kernelJob, { rho, terms }).value
  const measured = rho < 1 ? ask(sliceJob, { rho, seed, samples, z }).value : undefined

  const [law, above, below] = rows(box, [56, 1.25, 1], 20)
  const [exactBox, partialBox, gapBox] = columns(above, [1, 1, 0.9], 32)
  const peak = rho < 1 ? transitionDensity(0, 0, rho) : 3
  const slice = plot(
    belowHeading(below),
    { domain: [-4, 4], ticks: 8, label: "$z'$" },
    { domain: [-0.25 * peak, 1.15 * peak], ticks: 3 },
    { left: 62 },
  )
  const exact = (next: number) => transitionDensity(z, next, rho)
  const placeOf = (bin: number) => binCentre(sliceBins, bin)
  const dips = !!kernel && kernel.lowest < -0.005 * peak

  return {
    title:
      rho < 1
        ? { en: 'The whole transition is a sum over Hermite degrees', zh: '整个转移核，就是对各阶 Hermite 成分求和' }
        : {
            en: 'At $\\rho=1$ the kernel is a spike that no finite sum can reach',
            zh: '$\\rho=1$ 时转移核是一根尖峰，任何有限和都达不到',
          },
    marks: [
      math(SERIES, centre(law), { size: 36, align: 'centre' }),
      heatMap(context, 'exact', exactBox, { en: 'The exact kernel', zh: '精确的转移核' }, kernel?.exact),
      heatMap(
        context,
        'partial',
        partialBox,
        {
          en: `${terms} ${terms === 1 ? 'term' : 'terms'}${dips ? ': blue is negative' : ''}`,
          zh: `前 ${terms} 项${dips ? '：蓝色为负值' : ''}`,
        },
        kernel?.partial,
      ),
      gapChart(gapBox, terms, kernel?.gaps ?? []),
      heading({ en: `The slice at $z=${fixed(z, 2)}$`, zh: `$z=${fixed(z, 2)}$ 处的切片` }, below),
      legend(
        [
          lineEntry(),
          lineEntry({ en: `degrees 0 to ${terms - 1}`, zh: `0 到 ${terms - 1} 阶` }, partialStyle),
          dotEntry(),
        ],
        [right(below), below.y + 16],
        { align: 'right' },
      ),
      rect(
        { ...slice.area, y: slice.y(0), height: bottom(slice.area) - slice.y(0) },
        { fill: 'badSoft', opacity: 0.6 },
      ),
      slice.axes,
      text(
        { en: 'no density can be negative', zh: '密度不可能为负' },
        [z > 0 ? slice.area.x + 10 : right(slice.area) - 10, bottom(slice.area) - 16],
        { size: sizes.least, ink: 'bad', align: z > 0 ? 'left' : 'right' },
      ),
      slice.curve((next) => mehlerSum(z, next, rho, terms), partialStyle),
      rho < 1
        ? slice.curve(exact)
        : slice.trace([
            [z, 0],
            [z, 2 * peak],
          ]),
      measuredDots(slice, measured?.densities, placeOf, { radius: 4.5 }),
    ],
    facts: [rhoFact(scene), `$N=${terms}$`, seedFact(scene), measured && measuredFrom(measured.samples)],
    explanation: {
      en: 'Mehler’s formula builds the density of the next point from one term for each degree, weighted by ρ to that power. A short sum ripples and even goes negative. The closer ρ is to 1, the narrower the kernel and the more terms it needs.',
      zh: 'Mehler 公式把下一个点的密度写成逐阶相加，每一阶的权重是 ρ 的该阶次方。项数少时曲线会起伏，甚至变成负数。ρ 越接近 1，转移核越窄，需要的项就越多。',
    },
    tables: [
      measuredTable('slice', 'next', measured?.densities, placeOf, exact),
      kernel && { name: 'gaps', columns: ['terms', 'largestGap'], rows: kernel.gaps.map((gap, d) => [d + 1, gap]) },
    ],
    films: [addingTerms(context)],
  }
}
