import { lazy } from '@shared/base/memoize'
import type { MapSpec } from '@shared/document/map-spec'
import { unequalLossJob } from '@shared/engine/jobs/assumptions'
import { lossFloor } from '@shared/math/ou'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { exactBar } from '../../figure/charts/estimates'
import { asTyped, share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { text } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pointsControl, samplingControls, settingSlider } from '../common/controls'
import { seedFact, tieAt } from '../common/facts'
import type { ChapterView } from '../common/views'
import { brokenAssumption, chartShape, comparisonPanel, gaussianCloud, streamOnce } from './layout'
import { type Settings, unit } from './settings'

const presets = [
  { id: 'unequal', rho1: 0.95, rho2: 0.5, label: { en: 'Unequal', zh: '不相等' } },
  { id: 'equal', rho1: 0.9, rho2: 0.9, label: { en: 'Equal', zh: '相等' } },
  { id: 'zero', rho1: 0, rho2: 0, label: { en: 'Both 0', zh: '都为 0' } },
  { id: 'one', rho1: 1, rho2: 1, label: { en: 'Both 1', zh: '都为 1' } },
]

/** How much one step keeps of each function of low degree. */
const keptPanel = (rungs: { tex: string; kept: number; chosen: boolean }[]): Panel => ({
  id: 'kept',
  name: { en: 'What a step keeps', zh: '一步保留的比例' },
  shape: chartShape,
  draw(box) {
    const chart = plot(
      belowHeading(box),
      { domain: [-0.5, 4.5], ticks: rungs.map((_, i) => i), discrete: true, format: (i) => `$${rungs[i].tex}$` },
      { domain: [0, 1.16], ticks: [0, 0.5, 1] },
    )
    return [
      heading({ en: 'The two best-kept functions win', zh: '保留得最多的两个函数胜出' }, box),
      chart.axes,
      rungs.map(({ kept, chosen }, i) => [
        exactBar(chart, i, kept, { lit: chosen }),
        text(share(kept), [chart.x(i), chart.y(kept) - 18], { size: sizes.small, align: 'centre' }),
      ]),
    ]
  },
})

export const transition: ChapterView<Settings> = {
  label: { en: 'Another transition', zh: '另一种转移' },

  figure(context) {
    const { scene, settings, ask } = context
    const { rho1, rho2 } = settings
    const [slow, fast] = [Math.max(rho1, rho2), Math.min(rho1, rho2)]
    const axis = rho1 >= rho2 ? 1 : 2
    const folds = slow * slow > fast
    const tie = rho1 === rho2 ? tieAt(rho1) : undefined
    const measured = lazy(() => ask(unequalLossJob, { slow, fast, seed: scene.seed, samples: scene.samples }).value)
    const foldedTex = `(z_${axis},\\,\\mathrm{he}_2(z_${axis}))`
    const best: MapSpec | undefined = folds ? { kind: 'formula', text: `z${axis}; he2(z${axis})` } : undefined
    const frames = streamOnce(context, 2, best)

    const rungs = [
      { tex: 'z_1', kept: rho1, chosen: !folds || axis === 1 },
      { tex: 'z_2', kept: rho2, chosen: !folds || axis === 2 },
      { tex: '\\mathrm{he}_2(z_1)', kept: rho1 ** 2, chosen: folds && axis === 1 },
      { tex: 'z_1z_2', kept: rho1 * rho2, chosen: false },
      { tex: '\\mathrm{he}_2(z_2)', kept: rho2 ** 2, chosen: folds && axis === 2 },
    ]
    function h(): CloudContent {
      const clouds = frames()
      return { heading: `$h(z)=${folds ? foldedTex : 'z'}$`, dots: clouds && colouredBy(clouds.z, clouds.h) }
    }
    const lines = () => [
      {
        name: '$h=(z_1,z_2)$',
        exact: lossFloor(slow, 1) + lossFloor(fast, 1),
        measured: measured()?.linear,
        wins: !folds && !tie,
      },
      {
        name: `$h=${foldedTex}$`,
        exact: lossFloor(slow, 1) + lossFloor(slow * slow, 1),
        measured: measured()?.folded,
        wins: folds,
      },
    ]

    return {
      headline: () =>
        tie ??
        (folds
          ? {
              en: 'With unequal $\\rho$, a slow axis’s square beats a fast axis',
              zh: '$\\rho$ 不相等时，慢轴的平方会胜过快轴',
            }
          : {
              en: 'Linear wins while $\\min\\rho_j>\\max\\rho_j^2$',
              zh: '只要 $\\min\\rho_j>\\max\\rho_j^2$，线性映射就获胜',
            }),
      panels: brokenAssumption(
        context,
        2,
        { z: () => gaussianCloud(2, frames()), h },
        keptPanel(rungs.map((rung) => ({ ...rung, chosen: rung.chosen && !tie }))),
        comparisonPanel(
          { en: 'Loss, both maps having $\\mathrm{Cov}\\,h=I$', zh: '损失（两个映射都满足 $\\mathrm{Cov}\\,h=I$）' },
          lines,
          () => measured()?.samples,
        ),
      ),
      facts: [
        `$\\rho_1=${asTyped(rho1)},\\ \\rho_2=${asTyped(rho2)}$`,
        { en: 'whitening constraint', zh: '白化约束' },
        seedFact(scene),
      ],
      explanation: {
        en: 'Under a whitening constraint the encoder keeps the functions that decay most slowly. If one axis is much slower than the other, even its square outlasts the fast axis, which is then lost altogether. One ρ for all axes is a hidden assumption.',
        zh: '在白化约束下，编码器保留衰减最慢的那些函数。如果一条轴比另一条慢得多，连它的平方都比快轴留得久，快轴就被完全丢掉。“所有轴共用一个 ρ”是一条隐含的假设。',
      },
    }
  },

  controls: (context) => ({
    key: 'rho2',
    main: [
      settingSlider(context, 'rho1', { en: 'ρ₁, of the first axis', zh: '第一条轴的 ρ₁' }, { ...unit, decimals: 2 }),
      settingSlider(context, 'rho2', { en: 'ρ₂, of the second', zh: '第二条轴的 ρ₂' }, { ...unit, decimals: 2 }),
      buttons(...presets.map(({ id, label, ...rhos }) => ({ id, label, action: context.change(rhos) }))),
    ],
    more: [pointsControl(context.scene), samplingControls(context.scene)],
  }),
}
