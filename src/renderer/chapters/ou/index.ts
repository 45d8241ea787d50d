import { clamp } from '@shared/base/numbers'
import { set, together } from '@shared/document/scene'
import { type Controls, defineChapter } from '../../figure/chapter'
import { choice } from '../../figure/controls'
import { rhoControl, samplingControls, settingDimension, speedControl } from '../common/controls'
import { listTrait } from '../common/traits'
import { figure } from './figure'
import { type Context, settingsSchema, sigmaOf, thetaLimits, timeStepOf } from './settings'

const timeSteps = { min: 0, max: 3 }

function controls(context: Context): Controls {
  const { scene, settings, change } = context
  const { theta } = settings
  // Δt stays, so ρ = e^(−θΔt) follows.
  const setTheta = (wanted: number) => {
    const stiffness = clamp(wanted, thetaLimits.min, thetaLimits.max)
    return together(change({ theta: stiffness }), set({ rho: scene.rho ** (stiffness / theta) }))
  }
  const slider = { type: 'number', decimals: 2 } as const
  return {
    key: 'rho',
    main: [
      rhoControl(scene),
      {
        ...slider,
        id: 'theta',
        label: { en: 'Stiffness θ', zh: '回复速率 θ' },
        value: theta,
        ...thetaLimits,
        set: setTheta,
      },
      {
        ...slider,
        id: 'sigma',
        label: { en: 'Noise σ', zh: '噪声强度 σ' },
        value: sigmaOf(context),
        min: 0.45,
        max: 3,
        set: (sigma: number) => setTheta(sigma ** 2 / 2),
      },
      {
        ...slider,
        id: 'time-step',
        label: { en: 'Time step Δt', zh: '时间步长 Δt' },
        value: timeStepOf(context),
        ...timeSteps,
        set: (time: number) => set({ rho: Math.exp(-theta * time) }),
      },
      choice(
        { id: 'pairing', label: { en: 'Pair', zh: '样本对' }, layout: 'list', value: settings.pairing },
        {
          parent: { en: 'Parent and child', zh: '父样本与子样本' },
          siblings: { en: 'Two children', zh: '两个子样本' },
        },
        (pairing) => change({ pairing }),
      ),
    ],
    more: [settingDimension(context), speedControl(scene), samplingControls(scene)],
  }
}

export default defineChapter({
  id: 'ou',
  order: 2,
  name: { en: 'OU process', zh: 'OU 过程' },
  settings: settingsSchema,
  enter: set({ step: 2 }),
  autoplay: true,
  comparing: {
    telling: ['cluster', 'step', 'covariance', 'residual'],
    // These follow from ρ and θ.
    unlabelled: ['sigma', 'time-step'],
    traits: ({ settings: { start, dimension } }) => [
      {
        ...listTrait(`start-${dimension}`, { en: 'Starting point', zh: '起点' }, start.slice(0, dimension)),
        isMinor: true,
      },
    ],
  },
  figure,
  controls,
})
