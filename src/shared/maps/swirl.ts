import { numberBetween } from '../base/validators'
import type { Points } from '../math/points'
import type { MapParameter, MapTex } from './map'
import { settingTex, sumTex } from './tex'

/**
 * The twist and the spiral share this module, because each turns (z₁, z₂) by an angle that the turn itself leaves
 * unchanged.
 */
export const strengthLimits = { min: -10, max: 10 }
export const strengthSchema = numberBetween(strengthLimits)
export const strength: MapParameter = {
  key: 'a',
  label: { en: 'Strength a', zh: '强度 a' },
  min: 0,
  max: 4,
  step: 0.01,
}

/** Spectra are computed up to this degree. At the greatest strength, less than 1e-5 of the weight lies above it. */
export const MAX_SPECTRUM_DEGREE = 384

export const swirl = (angleAt: (z1: number, z2: number, z3: number) => number) => (z: Points, h: Points) => {
  for (let i = 0; i < z.length; i += 3) {
    const x = z[i]
    const y = z[i + 1]
    const angle = angleAt(x, y, z[i + 2])
    const cos = Math.cos(angle)
    const sin = Math.sin(angle)
    h[i] = cos * x - sin * y
    h[i + 1] = sin * x + cos * y
    h[i + 2] = z[i + 2]
  }
}

export function swirlTex(a: number, driver: string, ...untouched: string[]): MapTex {
  const angle = sumTex([[a, driver]], settingTex)
  const turned = [`z_1\\cos(${angle})-z_2\\sin(${angle})`, `z_1\\sin(${angle})+z_2\\cos(${angle})`]
  return { short: `R(${angle})\\,z`, components: [...turned, ...untouched] }
}
