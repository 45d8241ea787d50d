import type { Phrase } from '@shared/base/phrase'
import type { Metrics } from '@shared/learning/metrics'
import type { Hypothesis } from '@shared/math/bound'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import type { Box } from '../../figure/geometry'
import { circle, type LegendEntry, type Marks } from '../../figure/marks'
import { dashedLine, logAxis, measuredLine, overTheRun } from '../common/run-charts'
import type { History } from './history'
import type { Context } from './settings'

const soFar = ({ settings }: Context, history: History) => ({ ...history, steps: settings.training.steps })

/**
 * 2(1−ρ)n is a floor only while Cov h = I. Scaled to the cloud's size, it is one for every h, also for a
 * trained one that passes for white and yet lies under 2(1−ρ)n.
 */
const floorEntry = ({ form, floor, scaledFloor }: Metrics): LegendEntry =>
  form.checks.covariance
    ? lineEntry({
        en: `floor $${numberTex(floor)}$, scaled $${numberTex(scaledFloor)}$ (dashed)`,
        zh: `下界 $${numberTex(floor)}$，缩放后 $${numberTex(scaledFloor)}$（虚线）`,
      })
    : lineEntry(
        {
          en: `$\\mathrm{Cov}\\,h\\ne I$: scaled floor $${numberTex(scaledFloor)}$`,
          zh: `$\\mathrm{Cov}\\,h\\ne I$：缩放后下界 $${numberTex(scaledFloor)}$`,
        },
        dashedLine,
      )

export function lossOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const floor = now?.floor ?? 0
  const { marks, chart, x } = overTheRun(box, soFar(context, history), {
    id: 'loss',
    title: { en: 'Loss against its floor', zh: '损失与下界' },
    axis: logAxis(0.02, Math.max(3, 2 * floor)),
    series: [
      { of: ({ scaledFloor }) => scaledFloor, style: dashedLine },
      { of: ({ loss }) => loss.measured, style: measuredLine },
    ],
    entries: now ? [{ ...dotEntry(`$L=${intervalTex(now.loss)}$`), ink: 'ink' }, floorEntry(now)] : [],
  })
  return [marks, now && [now.form.checks.covariance && chart.curve(() => floor), measuredDot(chart, x, now.loss)]]
}

const noBound: Record<Hypothesis, Phrase> = {
  rho: { en: 'no bound at this $\\rho$', zh: '这个 $\\rho$ 下没有上界' },
  gaussianWorld: { en: 'no bound: $z$ is not Gaussian', zh: '没有上界：$z$ 不是高斯的' },
  centred: { en: 'no bound: $h$ is off centre', zh: '没有上界：$h$ 偏离了中心' },
}

const boundWords = ({ bound = 0, unmet }: Metrics): Phrase =>
  unmet ? noBound[unmet] : { en: `bound $${numberTex(bound)}$`, zh: `上界 $${numberTex(bound)}$` }

export function errorOverTheRun(context: Context, box: Box, history: History): Marks {
  const now = history.checkpoint?.metrics
  const { marks, chart, x } = overTheRun(box, soFar(context, history), {
    id: 'error',
    title: { en: 'Recovery error', zh: '恢复误差' },
    axis: logAxis(0.004, 50),
    series: [
      { of: ({ bound }) => bound, style: {} },
      { of: ({ procrustesError }) => procrustesError, style: measuredLine },
    ],
    entries: now
      ? [
          { ...dotEntry(`$\\mathbb E\\|h-\\hat Qz\\|^2=${numberTex(now.procrustesError)}$`), ink: 'ink' },
          lineEntry(boundWords(now)),
        ]
      : [],
  })
  return [marks, now && circle(chart.at(x, now.procrustesError), 6, { fill: 'ink' })]
}
