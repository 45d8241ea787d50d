import { lazy } from '@shared/base/memoize'
import { readoutTex } from '@shared/base/readout'
import { worldJob, worldLossJob } from '@shared/engine/jobs/assumptions'
import { lossFloor } from '@shared/math/ou'
import { exactLoss } from '@shared/math/spectrum'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { still, type Words } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { pointsControl, rhoControl, samplingControls, shapeControl } from '../common/controls'
import { rhoFact, seedFact, worldFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { brokenAssumption, chartShape, comparisonPanel } from './layout'
import type { Settings } from './settings'
import { assessWorld } from './world-finding'

const presets = [
  { id: 'laplace', shape: 1, label: { en: 'Laplace', zh: '拉普拉斯' } },
  { id: 'gaussian', shape: 2, label: { en: 'Gaussian', zh: '高斯' } },
  { id: 'uniform', shape: 32, label: { en: 'Near uniform', zh: '近均匀' } },
]

export const world: ChapterView<Settings> = {
  label: { en: 'Non-Gaussian world', zh: '非高斯的世界' },

  figure(context) {
    const { scene, settings, ask } = context
    const { rho, seed, samples, points } = scene
    const { shape } = settings
    const { finding, curveHeading, tableHeading, optimumWins } = assessWorld(shape, rho)
    const exact = lazy(() => ask(worldJob, { shape, seed, points }).value)
    const measured = lazy(() => ask(worldLossJob, { shape, rho, seed, samples }).value)
    const cloud = (heading: Words, which: 'z' | 'u') => (): CloudContent => {
      const known = exact()
      return { heading, dots: known && colouredBy(still(known.z), still(known[which])) }
    }
    const optimal: Panel = {
      id: 'curve',
      name: { en: 'The optimal map', zh: '最优映射' },
      shape: chartShape,
      draw(box) {
        const chart = plot(
          belowHeading(box),
          { domain: [-4, 4], label: '$z_1$' },
          { domain: [-3.5, 3.5], ticks: [-3, 0, 3] },
        )
        return [
          heading(curveHeading, box),
          chart.axes,
          chart.curve((x) => x, { stroke: 'outline', dashed: true, width: 2 }),
          chart.trace(exact()?.curve ?? [], { width: 4 }),
        ]
      },
      tables() {
        const rows = exact()?.curve
        return [rows && { name: 'optimal map', columns: ['z', 'h'], rows }]
      },
    }
    const lines = (known = exact(), sampled = measured()) => [
      {
        name: { en: 'Loss of $h=z$', zh: '$h=z$ 的损失' },
        exact: known && exactLoss(known, rho).value,
        measured: sampled?.linear,
      },
      {
        name: { en: 'Loss of the optimum', zh: '最优映射的损失' },
        exact: lossFloor(rho, 2),
        measured: sampled?.best,
        wins: optimumWins,
      },
      {
        name: { en: 'Its $R^2$ with $z$', zh: '它与 $z$ 的 $R^2$' },
        exact: known?.components[0].weights[1],
        measured: sampled?.r2,
      },
    ]
    return {
      finding: () => finding,
      panels: brokenAssumption(
        context,
        2,
        {
          z: cloud(`$p(z_i)\\propto\\exp(-|z_i/\\alpha|^\\beta),\\ \\beta=${readoutTex(shape, 1)}$`, 'z'),
          h: cloud('$h(z)=\\Phi^{-1}(F(z))$', 'u'),
        },
        optimal,
        comparisonPanel(tableHeading, lines, () => measured()?.samples),
      ),
      facts: [rhoFact(scene), worldFact, seedFact(scene)],
      explanation: {
        en: 'Here z is a Gaussian OU process u, stretched along each axis to the world’s shape, so the world is stationary. No whitened encoder does better than to find u, up to a rotation. Only at shape 2 is the world Gaussian, and u linear in z.',
        zh: '这里 z 是把高斯 OU 过程 u 沿各轴拉伸成世界的形状得到的，所以世界是平稳的。任何白化的编码器都好不过找到 u（至多差一个旋转）。只有形状参数为 2 时，世界才是高斯的，u 才是 z 的线性函数。',
      },
    }
  },

  controls: (context) => ({
    key: 'shape',
    main: [
      shapeControl(context.settings.shape, (shape) => context.change({ shape })),
      buttons(...presets.map(({ id, shape, label }) => ({ id, label, action: context.change({ shape }) }))),
      rhoControl(context.scene),
    ],
    more: [pointsControl(context.scene), samplingControls(context.scene)],
  }),
}
