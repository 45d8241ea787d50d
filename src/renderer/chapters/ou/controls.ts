import { clamp } from '@shared/base/numbers'
import { set, together } from '@shared/document/scene'
import type { Controls } from '../../figure/chapter'
import { choice } from '../../figure/controls'
import { rhoControl, samplingControls, settingDimension, speedControl } from '../common/controls'
import { type Context, sigmaOf, thetaLimits, timeStepOf } from './settings'

const timeSteps = { min: 0, max: 3 }

export function controls(context: Context): Controls {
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
    more: [
      {
        ...slider,
        id: 'sigma',
        label: { en: 'Noise σ, tied to θ', zh: '噪声强度 σ（随 θ 而定）' },
        value: sigmaOf(context),
        min: 0.45,
        max: 3,
        set: (sigma: number) => setTheta(sigma ** 2 / 2),
      },
      settingDimension(context),
      speedControl(scene),
      samplingControls(scene),
    ],
  }
}
