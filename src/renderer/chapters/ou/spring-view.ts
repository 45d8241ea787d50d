import { fixed, grouped } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { noiseLimits, springRun, stiffnessLimits } from '@shared/engine/jobs/spring'
import { buttons } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { rhoControl, seedControl, settingSlider, speedControl } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import type { Context, Settings } from './settings'
import { assessSpring } from './spring-finding'
import { equationPanel, histogramPanel, standardPanel, variancePanel } from './spring-panels'
import { pathsPanel, STEPS_PER_TIME, timeOf } from './spring-paths'

const explanation = {
  en: 'This is the Ornstein–Uhlenbeck (OU) process. A spring of stiffness θ pulls each particle towards 0, and noise of strength σ shakes it. The particles forget where they started, and settle into a Gaussian of variance σ²/2θ. The paths and the dots are simulated from the equation in small steps of time; the band and the curves are exact.',
  zh: '这就是 Ornstein–Uhlenbeck（OU）过程。回复速率为 θ 的弹簧把每个粒子拉向 0，强度为 σ 的噪声又不断摇动它。粒子逐渐忘掉起点，最终服从方差为 σ²/2θ 的高斯分布。轨迹和圆点是按方程以很小的时间步长模拟出来的；色带和曲线是精确值。',
}

const particlesFact = {
  en: `measured from ${grouped(springRun.particles)} particles, 95% intervals`,
  zh: `实测自 ${grouped(springRun.particles)} 个粒子，95% 区间`,
}

const assess = ({ settings }: Context) => assessSpring({ theta: settings.stiffness, sigma: settings.noise })

export const springView: ChapterView<Settings> = {
  label: { en: 'Spring and noise', zh: '弹簧与噪声' },

  figure(context) {
    const { scene, settings, shows } = context
    const assessment = assess(context)
    const time = fixed(timeOf(context), 1)
    const below = [variancePanel, histogramPanel, standardPanel].map((panel) => panel(context, assessment))
    return {
      finding: () => assessment.finding,
      panels: columnOf(
        [rowOf([equationPanel, pathsPanel(context, assessment)], [1, 2]), rowOf(below, [], 40)],
        [1.2, 1],
      ),
      facts: [
        `$\\theta=${readoutTex(settings.stiffness)},\\ \\sigma=${readoutTex(settings.noise)}$`,
        seedFact(scene),
        shows('paths') && { en: `time ${time}`, zh: `时间 ${time}` },
        (shows('variance') || shows('histogram')) && particlesFact,
      ],
      explanation,
      clock: { stepsPerSecond: 3, end: STEPS_PER_TIME * springRun.duration },
    }
  },

  controls: (context) => ({
    key: 'stiffness',
    main: [
      settingSlider(context, 'stiffness', { en: 'Stiffness θ', zh: '回复速率 θ' }, { ...stiffnessLimits, decimals: 2 }),
      settingSlider(context, 'noise', { en: 'Noise σ', zh: '噪声强度 σ' }, { ...noiseLimits, decimals: 2 }),
      buttons({
        id: 'balance',
        label: { en: 'Make σ² = 2θ', zh: '令 σ² = 2θ' },
        action: context.change(({ stiffness }) => ({ noise: Math.sqrt(2 * stiffness) })),
        disabled: assess(context).isStandard,
      }),
      rhoControl(context.scene),
    ],
    more: [speedControl(context.scene), seedControl(context.scene)],
  }),
}
