import { fixed } from '@shared/base/numbers'
import { marginalBins, release } from '@shared/engine/jobs/process'
import { gaussianDensity } from '@shared/math/mehler'
import { binCentre } from '@shared/math/tally'
import type { Figure } from '../../figure/chapter'
import { lineEntry, measuredFrom, measuredTable } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { heading } from '../../figure/charts/plot'
import { bottom, columns, inset, rows } from '../../figure/geometry'
import { legend, math } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { rhoFact, seedFact, stepFact } from '../common/facts'
import { askRelease, cluster, oneStep } from './particles'
import { askProperties, properties } from './properties'
import { type Context, timeStepOf } from './settings'

const titles = {
  parent: { en: 'A positive pair is one step of a particle on a spring', zh: '正样本对，就是弹簧上的粒子走了一步' },
  siblings: {
    en: 'Two children of one point correlate at $\\rho^2$, not $\\rho$',
    zh: '同一点的两个子样本，相关系数是 $\\rho^2$ 而非 $\\rho$',
  },
}

const explanation = {
  en: 'The spring pulls a particle towards the origin while noise shakes it. When σ² = 2θ the two balance at the standard Gaussian. Looking again after a time Δt gives the pair (z, z′). Drag the ring to release the cluster somewhere else.',
  zh: '弹簧把粒子拉向原点，噪声又不断摇动它。当 σ² = 2θ 时，两者恰好平衡于标准高斯分布。隔时间 Δt 再看一次，就得到样本对 (z, z′)。拖动圆环可以改变释放位置。',
}

export function figure(context: Context): Figure {
  const { scene, settings, box } = context
  const [above, below] = rows(box, [1, 300], 22)
  const [left, right] = columns(above, [1, 1], 40)
  const frames = askRelease(context)
  const measured = askProperties(context)
  const timeStep = scene.rho > 0 ? numberTex(timeStepOf(context)) : '\\infty'
  const room = { top: 88, bottom: 36 }
  const law = { size: sizes.heading, width: left.width }

  return {
    title: titles[settings.pairing],
    marks: [
      heading({ en: 'A released cluster relaxes', zh: '释放的粒子群逐渐弛豫' }, left),
      math('dz=-\\theta z\\,dt+\\sigma\\,dW,\\quad\\sigma^2=2\\theta', [left.x, left.y + 60], law),
      cluster(context, inset(left, room), frames),
      legend(
        [
          lineEntry({ en: 'exact 95% region now', zh: '此刻的精确 95% 区域' }),
          lineEntry({ en: 'and at rest', zh: '平衡时' }, { stroke: 'muted', dashed: true, width: 2 }),
        ],
        [left.x, bottom(left) - 14],
      ),
      heading({ en: 'One step: shrink, then add noise', zh: '走一步：先收缩，再加噪声' }, right),
      math("z'=\\rho z+\\sqrt{1-\\rho^2}\\,\\eta,\\quad\\rho=e^{-\\theta\\Delta t}", [right.x, right.y + 60], law),
      oneStep(context, inset(right, room), frames),
      legend(
        [lineEntry({ en: "ball that holds 95% of the possible $z'$", zh: "包含 95% 可能 $z'$ 的球" })],
        [right.x, bottom(right) - 14],
      ),
      properties(context, below, measured),
    ],
    facts: [
      rhoFact(scene),
      `$\\theta=${fixed(settings.theta, 2)},\\ \\sigma=${fixed(Math.sqrt(2 * settings.theta), 2)},\\ \\Delta t=${timeStep}$`,
      seedFact(scene),
      stepFact(scene),
      measured && measuredFrom(measured.samples),
    ],
    explanation,
    tables: [
      measuredTable('histogram', 'z', measured?.marginal, (bin) => binCentre(marginalBins, bin), gaussianDensity),
    ],
    clock: { stepsPerSecond: 1.5, end: release.steps },
  }
}
