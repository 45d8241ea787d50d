import { lazy } from '@shared/base/memoize'
import { fixed } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { diffusionShapes, type Eigenfunctions, eigenfunctionsJob } from '@shared/engine/jobs/eigenfunctions'
import { GAUSSIAN_SHAPE } from '@shared/learning/settings'
import { hermite } from '@shared/math/hermite'
import { gaussianDensity } from '@shared/math/mehler'
import { lineEntry, referenceStyle } from '../../figure/charts/estimates'
import type { Axis } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { bottom, type Box, right } from '../../figure/geometry'
import { type Marks, math, type Words } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { settingSlider } from '../common/controls'
import type { ChapterView } from '../common/views'
import { eigenfunctionsFinding } from './eigenfunctions-finding'
import { keyedChart } from './keyed-chart'
import type { Settings } from './settings'
import { statementPanel } from './statements'

const presets = [
  { id: 'peaked', shape: diffusionShapes.min, label: { en: 'Peaked', zh: '尖峰' } },
  { id: 'gaussian', shape: GAUSSIAN_SHAPE, label: { en: 'Gaussian', zh: '高斯' } },
  { id: 'uniform', shape: diffusionShapes.max, label: { en: 'Near uniform', zh: '近均匀' } },
]

const equation = statementPanel('equation', { en: 'An equation for slow features', zh: '慢特征满足的方程' }, [
  {
    words: {
      en: 'Let $z$ wander at random, with the same noise everywhere and a steady density $p$. Its slowest features $\\varphi(z)$ solve',
      zh: '让 $z$ 随机游走：噪声的大小处处相同，长期来看它的密度稳定为 $p$。那么它变化最慢的那些特征 $\\varphi(z)$ 满足',
    },
    lines: 3,
  },
  { tex: "-(p\\,\\varphi')'=\\lambda\\,p\\,\\varphi" },
  {
    words: { en: 'and each forgets its past at the rate $\\lambda$.', zh: '每个特征以速率 $\\lambda$ 遗忘过去。' },
    lines: 1,
  },
])

const theory = statementPanel('theory', { en: 'Sturm–Liouville theory', zh: 'Sturm–Liouville 理论' }, [
  {
    words: {
      en: 'The slowest, $\\varphi_1$, is always monotone. It is a straight line only if $p$ is Gaussian, and the $\\varphi_k$ are then the Hermite polynomials.',
      zh: '最慢的 $\\varphi_1$ 总是单调的。只有 $p$ 是高斯密度时它才是直线，此时 $\\varphi_k$ 就是 Hermite 多项式。',
    },
    lines: 3,
  },
  {
    words: {
      en: 'Read on: Theorem 2 of Klindt, LeCun and Balestriero, arXiv 2605.26379.',
      zh: '延伸阅读：Klindt、LeCun 与 Balestriero 的论文（arXiv 2605.26379）中的定理 2。',
    },
    lines: 2,
  },
])

const inks = ['accent', 'accent', 'ink'] as const
const chartShape = atLeast(380, 310, { maxHeightPerWidth: 1.5 })

const across: Axis = { domain: [-3.2, 3.2], ticks: [-3, 0, 3], label: '$z$' }

function densityMarks(box: Box, solved?: Eigenfunctions): Marks {
  const key = [lineEntry('$p(z)$'), lineEntry({ en: 'Gaussian', zh: '高斯' }, referenceStyle)]
  const title = { en: 'The world’s density', zh: '世界的密度' }
  const { chart, frame } = keyedChart(box, { title, key, across, up: { domain: [0, 0.5], ticks: [0, 0.2, 0.4] } })
  return [
    frame,
    chart.curve(gaussianDensity, referenceStyle),
    solved &&
      chart.trace(
        solved.points.map(({ z, density }) => [z, density]),
        { width: 4 },
      ),
  ]
}

/** The eigenfunctions of these orders, each over the Hermite polynomial that it is in a Gaussian world. */
function functionMarks(box: Box, title: Words, orders: number[], dashed: Words, solved?: Eigenfunctions): Marks {
  const key = orders.map((order) => lineEntry(`$\\varphi_${order}$`, { stroke: inks[order - 1] }))
  const up = { domain: [-3.5, 3.5], ticks: [-3, 0, 3] } satisfies Axis
  const { chart, frame } = keyedChart(box, { title, key: [...key, lineEntry(dashed, referenceStyle)], across, up })
  return [
    frame,
    solved &&
      orders.map((order, i) =>
        math(
          `\\lambda_${order}=${fixed(solved.rates[order - 1], 2)}`,
          [right(chart.area), bottom(chart.area) - 50 - 32 * (orders.length - 1 - i)],
          { size: sizes.small, align: 'right', ink: inks[order - 1], halo: true },
        ),
      ),
    orders.map((order) => chart.curve((z) => hermite(order, z), referenceStyle)),
    solved &&
      orders.map((order) =>
        chart.trace(
          solved.points.map(({ z, values }) => [z, values[order - 1]]),
          { stroke: inks[order - 1], width: 4 },
        ),
      ),
  ]
}

const eigenfunctionTables = ({ points, rates }: Eigenfunctions) => [
  {
    name: 'eigenfunctions',
    columns: ['z', 'density', 'phi1', 'phi2', 'phi3'],
    rows: points.map(({ z, density, values }) => [z, density, ...values]),
  },
  { name: 'rates', columns: ['order', 'rate'], rows: rates.map((rate, i) => [i + 1, rate]) },
]

export const eigenfunctions: ChapterView<Settings> = {
  label: { en: 'Slowest features', zh: '最慢的特征' },

  figure({ settings: { diffusionShape: shape }, ask }) {
    const answer = lazy(() => ask(eigenfunctionsJob, { shape }))
    const chart = (id: string, name: Panel['name'], draw: (box: Box, solved?: Eigenfunctions) => Marks): Panel => ({
      id,
      name,
      shape: chartShape,
      draw: (box) => draw(box, answer().value),
      tables: (solved = answer().value) => (solved ? eigenfunctionTables(solved) : []),
    })
    const charts = [
      chart('density', { en: 'The density', zh: '密度' }, densityMarks),
      chart('slowest', { en: 'The slowest feature', zh: '最慢的那个特征' }, (box, solved) =>
        functionMarks(
          box,
          { en: 'Its slowest feature', zh: '它最慢的特征' },
          [1],
          { en: 'a straight line', zh: '直线' },
          solved,
        ),
      ),
      chart('next', { en: 'The next two', zh: '接下来的两个' }, (box, solved) =>
        functionMarks(box, { en: 'The next two', zh: '接下来的两个' }, [2, 3], 'Hermite', solved),
      ),
    ]
    return {
      finding: () => eigenfunctionsFinding(answer().input?.shape, answer().value),
      panels: columnOf([rowOf(charts, [], 40), rowOf([equation, theory], [], 80)], [1, 'fit'], 36),
      facts: [
        `$p\\propto\\exp(-|z/\\alpha|^\\beta),\\ \\beta=${readoutTex(shape, 1)}$`,
        "$dz=(\\log p)'\\,dt+\\sqrt2\\,dW$",
        { en: 'solved numerically', zh: '数值解' },
      ],
      explanation: {
        en: 'Alignment looks for the features that change most slowly. Towards a uniform world they become cosines. In the figure “Non-Gaussian world”, z moves by another rule, with noise that depends on z, so the curve differs; that too is straight only for the Gaussian.',
        zh: '对齐寻找的是变化最慢的特征。世界趋于均匀时，它们变成余弦。“非高斯的世界”一图中的 z 按另一种规则运动，噪声随 z 而变，所以曲线不同；那条曲线同样只在高斯时才是直线。',
      },
    }
  },

  controls: (context) => ({
    key: 'diffusionShape',
    main: [
      settingSlider(
        context,
        'diffusionShape',
        { en: 'World shape β', zh: '世界的形状 β' },
        { ...diffusionShapes, decimals: 1, scale: 'log' },
      ),
      buttons(
        ...presets.map(({ id, shape, label }) => ({ id, label, action: context.change({ diffusionShape: shape }) })),
      ),
    ],
  }),
}
