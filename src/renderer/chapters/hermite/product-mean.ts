import { lazy } from '@shared/base/memoize'
import { grouped } from '@shared/base/numbers'
import { same } from '@shared/document/glide'
import type { Scene } from '@shared/document/scene'
import { productMeanJob } from '@shared/engine/jobs/hermite'
import type { Measurement } from '@shared/math/statistics'
import { dotEntry } from '../../figure/charts/estimates'
import { intervalTex } from '../../figure/charts/format'
import type { NumberControl } from '../../figure/controls'
import type { LegendEntry } from '../../figure/marks'
import { samplingControls } from '../common/controls'
import type { Context } from './settings'

// These figures measure from single draws of z. The footer counts pairs, so they give their own count.

/** The measured mean of a product of polynomials. One for other degrees is never shown meanwhile. */
export const measureProduct = ({ scene: { seed, samples }, ask }: Context, degrees: [number, number][]) =>
  lazy(() => {
    const { input, value } = ask(productMeanJob, { seed, samples, degrees })
    return same(input?.degrees, degrees) ? value : undefined
  })

export function measuredEntry(mean: Measurement & { samples: number }): LegendEntry {
  const [value, draws] = [intervalTex(mean, mean.standardError < 0.05 ? 3 : 1), grouped(mean.samples)]
  return dotEntry({ en: `measured $${value}$, from ${draws} draws`, zh: `实测 $${value}$，抽样 ${draws} 次` })
}

export const intervalFact = { en: '95% interval', zh: '95% 区间' }

export const drawControls = (scene: Scene): NumberControl[] =>
  samplingControls(scene).map((control) =>
    control.id === 'samples' ? { ...control, label: { en: 'Draws of z', zh: 'z 的抽样次数' } } : control,
  )
