import { lazy } from '@shared/base/memoize'
import { readoutTex } from '@shared/base/readout'
import type { MapSpec } from '@shared/document/map-spec'
import { unequalLossJob } from '@shared/engine/jobs/assumptions'
import { lossFloor } from '@shared/math/ou'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { exactBar } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { text } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pointsControl, samplingControls, settingSlider } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { brokenAssumption, chartShape, comparisonPanel, gaussianCloud, streamOnce } from './layout'
import { type Settings, unit } from './settings'
import { assessTransition, type TransitionAssessment } from './transition-finding'

const presets = [
  { id: 'unequal', rho1: 0.95, rho2: 0.5, label: { en: 'Unequal', zh: '不相等' } },
  { id: 'equal', rho1: 0.9, rho2: 0.9, label: { en: 'Equal', zh: '相等' } },
  { id: 'zero', rho1: 0, rho2: 0, label: { en: 'Both 0', zh: '都为 0' } },
  { id: 'one', rho1: 1, rho2: 1, label: { en: 'Both 1', zh: '都为 1' } },
]

/** How much one step keeps of each function of low degree. */
const keptPanel = (
  rungs: { tex: string; kept: number; chosen: boolean }[],
  { chartHeading, decimals }: TransitionAssessment,
): Panel => ({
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
      heading(chartHeading, box),
      chart.axes,
      rungs.map(({ kept, chosen }, i) => [
        exactBar(chart, i, kept, { lit: chosen }),
        text(share(kept, decimals), [chart.x(i), chart.y(kept) - 18], { size: sizes.small, align: 'centre' }),
      ]),
    ]
  },
  tables: () => [{ name: 'kept', columns: ['function', 'kept'], rows: rungs.map(({ tex, kept }) => [tex, kept]) }],
})

export const transition: ChapterView<Settings> = {
  label: { en: 'Another transition', zh: '另一种转移' },

  figure(context) {
    const { scene, settings, ask } = context
    const { rho1, rho2 } = settings
    const assessment = assessTransition(rho1, rho2)
    const { finding, winner, slow, fast, square, decimals } = assessment
    const axis = rho1 >= rho2 ? 1 : 2
    const folds = winner === 'folded'
    const measured = lazy(() => ask(unequalLossJob, { slow, fast, seed: scene.seed, samples: scene.samples }).value)
    const foldedTex = `(z_${axis},\\,\\mathrm{he}_2(z_${axis}))`
    const best: MapSpec | undefined = folds ? { kind: 'formula', text: `z${axis}; he2(z${axis})` } : undefined
    const frames = streamOnce(context, 2, best)

    const linearRung = (i: number, kept: number) => ({
      tex: `z_${i}`,
      kept,
      chosen: i === axis ? finding.id !== 'allTie' : winner === 'linear',
    })
    const squareRung = (i: number) => ({
      tex: `\\mathrm{he}_2(z_${i})`,
      kept: i === axis ? square : fast * fast,
      chosen: i === axis && folds,
    })
    const product = { tex: 'z_1z_2', kept: rho1 * rho2, chosen: false }
    const rungs = [linearRung(1, rho1), linearRung(2, rho2), squareRung(1), product, squareRung(2)]
    function h(): CloudContent {
      const clouds = frames()
      return { heading: `$h(z)=${folds ? foldedTex : 'z'}$`, dots: clouds && colouredBy(clouds.z, clouds.h) }
    }
    const lines = () => [
      {
        name: '$h=(z_1,z_2)$',
        exact: lossFloor(slow, 1) + lossFloor(fast, 1),
        measured: measured()?.linear,
        wins: winner === 'linear',
        decimals,
      },
      {
        name: `$h=${foldedTex}$`,
        exact: lossFloor(slow, 1) + lossFloor(square, 1),
        measured: measured()?.folded,
        wins: folds,
        decimals,
      },
    ]

    return {
      finding: () => finding,
      panels: brokenAssumption(
        context,
        2,
        { z: () => gaussianCloud(2, frames()), h },
        keptPanel(rungs, assessment),
        comparisonPanel(
          { en: 'Loss, both maps having $\\mathrm{Cov}\\,h=I$', zh: '损失（两个映射都满足 $\\mathrm{Cov}\\,h=I$）' },
          lines,
          () => measured()?.samples,
        ),
      ),
      facts: [
        `$\\rho_1=${readoutTex(rho1)},\\ \\rho_2=${readoutTex(rho2)}$`,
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
