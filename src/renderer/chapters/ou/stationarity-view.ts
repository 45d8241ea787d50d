import { gainLimits, repeatedSteps } from '@shared/engine/jobs/stationarity'
import { buttons } from '../../figure/controls'
import { centre } from '../../figure/geometry'
import { math, rect, text } from '../../figure/marks'
import { columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls, settingSlider, speedControl } from '../common/controls'
import { rhoFact, seedFact, stepFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { assessStep, type StepAssessment } from './stationarity-finding'
import { linePanels } from './stationarity-lines'
import { repeatedCloudPanel, repeatedVariancePanel, stepsTaken } from './stationarity-steps'

const explanation = {
  en: 'A step shrinks z by the factor ρ and adds independent Gaussian noise. Means add, and the variances of independent terms add, so noise of size √(1−ρ²) leaves a standard Gaussian as it was: the process is stationary. The mean, the variance and the shape are those of one coordinate, and the covariance is that of two. Change the amount of noise, and play.',
  zh: '每一步先把 z 缩小为 ρ 倍，再加上独立的高斯噪声。均值可以相加，独立各项的方差也可以相加，所以大小为 √(1−ρ²) 的噪声使标准高斯分布保持原样，这就是平稳性。均值、方差和形状都是对一个坐标而言，协方差则对两个坐标而言。改变噪声的多少，再播放看看。',
}

const premise = {
  en: 'The point $z$ and the noise $\\eta$ are independent Gaussians. Each coordinate has mean 0 and variance 1.',
  zh: '点 $z$ 与噪声 $\\eta$ 是相互独立的高斯变量，每个坐标的均值都是 0，方差都是 1。',
}

const ONE_ROW_FROM = 1100
const FORMULA_ROOM = 480

const rulePanel = ({ noiseTex }: StepAssessment): Panel => ({
  id: 'rule',
  name: { en: 'The step', zh: '一步的规则' },
  shape: foldable(ONE_ROW_FROM, 84, 190, { maxHeight: 190 }),
  draw(box) {
    const [x, y] = centre(box)
    const formula = `z'=\\rho z+${noiseTex}\\,\\eta`
    const style = { size: 36, align: 'centre', ink: 'accent' } as const
    return [
      rect(box, { fill: 'panel' }, 12),
      box.width >= ONE_ROW_FROM
        ? [
            math(formula, [box.x + FORMULA_ROOM / 2, y], style),
            text(premise, [box.x + FORMULA_ROOM, y - 16], {
              width: Math.min(620, box.width - FORMULA_ROOM - 16),
              lines: 2,
            }),
          ]
        : [
            math(formula, [x, y - 48], style),
            text(premise, [x, y + 14], { align: 'centre', width: box.width - 24, lines: 2 }),
          ],
    ]
  },
})

export const stationarityView: ChapterView<Settings> = {
  label: { en: 'Stationarity', zh: '平稳性' },

  figure(context) {
    const { scene, settings, shows } = context
    const assessment = assessStep({ rho: scene.rho, gain: settings.gain })
    const [mean, variance, gaussian, covariance] = linePanels(context, assessment)
    const [cloud, steps] = [repeatedCloudPanel, repeatedVariancePanel].map((panel) => panel(context, assessment))
    const calculation = columnOf([rowOf([mean, variance], [], 40), rowOf([gaussian, covariance], [], 40)])
    return {
      finding: () => assessment.finding,
      panels: columnOf(
        [rulePanel(assessment), rowOf([calculation, columnOf([cloud, steps])], [2.1, 1], 40)],
        ['fit', 1],
      ),
      facts: [
        rhoFact(scene),
        seedFact(scene),
        (shows('cloud') || shows('steps')) && stepFact({ ...scene, step: stepsTaken(context) }),
      ],
      explanation,
      clock: { stepsPerSecond: 2, end: repeatedSteps.steps },
    }
  },

  controls: (context) => ({
    key: 'gain',
    main: [
      rhoControl(context.scene),
      settingSlider(
        context,
        'gain',
        { en: 'Amount of noise', zh: '噪声的倍数' },
        { ...gainLimits, decimals: 2, unit: '×' },
      ),
      buttons({
        id: 'right-noise',
        label: { en: 'Use the right amount', zh: '恢复恰好的噪声' },
        action: context.change({ gain: 1 }),
        disabled: context.settings.gain === 1,
      }),
    ],
    more: [speedControl(context.scene), samplingControls(context.scene)],
  }),
}
