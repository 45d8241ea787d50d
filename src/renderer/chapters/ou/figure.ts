import { lazy } from '@shared/base/memoize'
import { readoutTex } from '@shared/base/readout'
import { release } from '@shared/engine/jobs/process'
import type { Figure } from '../../figure/chapter'
import { lineEntry } from '../../figure/charts/estimates'
import { heading } from '../../figure/charts/plot'
import { bottom, type Box, inset } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks, text, type Words } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { rhoFact, seedFact, stepFact } from '../common/facts'
import { assessProcess } from './finding'
import { askRelease, cluster, oneStep } from './particles'
import { propertyPanels } from './properties'
import { type Context, sigmaOf, stepOf, timeStepOf } from './settings'
import { springTex } from './spring-panels'
import { dashed } from './worked'

const explanation = {
  en: 'The spring pulls a particle towards the origin while noise shakes it. Here σ is tied to θ by σ² = 2θ, so the two balance at the standard Gaussian; the figure “Spring and noise” sets them apart. Looking again after a time Δt gives the pair (z, z′). Drag the ring to release the cluster somewhere else.',
  zh: '弹簧把粒子拉向原点，噪声又不断摇动它。这里 σ 通过 σ² = 2θ 与 θ 绑定，所以两者恰好平衡于标准高斯分布；在“弹簧与噪声”一图中可以分别设置它们。隔时间 Δt 再看一次，就得到样本对 (z, z′)。拖动圆环可以改变释放位置。',
}

/** A view of the released particles, between its law and its key. */
const particlePanel = (
  panel: Pick<Panel, 'id' | 'name'>,
  title: Words,
  law: Words,
  key: LegendEntry[],
  view: (box: Box) => Marks,
): Panel => ({
  ...panel,
  shape: atLeast(500, 500, { maxHeightPerWidth: 1.15 }),
  draw: (box) => [
    heading(title, box),
    text(law, [box.x, box.y + 60], { size: sizes.heading, width: box.width }),
    view(inset(box, { top: 88, bottom: 36 })),
    legend(key, [box.x, bottom(box) - 14]),
  ],
})

export function figure(context: Context): Figure {
  const { scene, settings } = context
  const frames = lazy(() => askRelease(context))
  const { finding, clusterHeading, stepHeading } = assessProcess(context)
  const [theta, sigma, timeStep] = [settings.theta, sigmaOf(context), timeStepOf(context)].map((value) =>
    readoutTex(value),
  )
  const relaxing = particlePanel(
    { id: 'cluster', name: { en: 'Released cluster', zh: '释放的粒子群' } },
    clusterHeading,
    {
      en: `$${springTex}$, with $\\sigma$ tied: $\\sigma^2=2\\theta$`,
      zh: `$${springTex}$，绑定 $\\sigma^2=2\\theta$`,
    },
    [
      lineEntry({ en: 'exact 95% region now', zh: '此刻的精确 95% 区域' }),
      lineEntry({ en: 'and at rest', zh: '平衡时' }, dashed),
    ],
    (box) => cluster(context, box, frames()),
  )
  const stepping = particlePanel(
    { id: 'step', name: { en: 'One step', zh: '走一步' } },
    stepHeading,
    "$z'=\\rho z+\\sqrt{1-\\rho^2}\\,\\eta,\\quad\\rho=e^{-\\theta\\Delta t}$",
    [lineEntry({ en: "ball that holds 95% of the possible $z'$", zh: "包含 95% 可能 $z'$ 的球" })],
    (box) => oneStep(context, box, frames()),
  )

  return {
    finding: () => finding,
    panels: columnOf([rowOf([relaxing, stepping], [], 40), rowOf(propertyPanels(context), [], 40)], [1, 'fit'], 22),
    facts: [
      rhoFact(scene),
      `$\\theta=${theta},\\ \\sigma=${sigma},\\ \\Delta t=${timeStep}$`,
      seedFact(scene),
      stepFact({ ...scene, step: stepOf(context) }),
    ],
    explanation,
    clock: { stepsPerSecond: 1.5, end: release.steps },
  }
}
