import * as v from 'valibot'
import type { Points } from '../math/points'
import { componentSpectrum, diagonal, type Spectrum } from '../math/spectrum'
import { defineKind } from './map'
import { MAX_SPECTRUM_DEGREE, strength, strengthSchema, swirl, swirlTex } from './swirl'

const name = { en: 'Twist', zh: '扭转' }

/** The twist's spectrum has a closed form: for a rotated coordinate, d − 1 is Poisson with mean a². */
function twistSpectrum(a: number): Spectrum {
  const shares = [0, Math.exp(-a * a)]
  for (let d = 1; d < MAX_SPECTRUM_DEGREE; d++) shares.push((shares[d] * a * a) / d)
  const kept = Math.sqrt(shares[1])
  return {
    components: [shares, shares, [0, 1]].map((weights) => componentSpectrum(weights)),
    covariance: diagonal([1, 1, 1]),
    linear: diagonal([kept, kept, 1]),
  }
}

/** The noise in z₃′ spreads the angle, and the mean of a spread turn is a turn that shrinks. */
const dampedTwist = (a: number, r: number) => (z: Points, h: Points) => {
  const kept = Math.exp((-a * a * (1 - r * r)) / 2)
  swirl((_z1, _z2, z3) => a * r * z3)(z, h)
  for (let i = 0; i < h.length; i++) if (i % 3 < 2) h[i] *= kept
}

/** Turns (z₁, z₂) by the angle a·z₃. */
export const twistKind = defineKind({
  schema: v.object({ kind: v.literal('twist'), a: strengthSchema }),
  name,
  presets: [{ name, spec: { kind: 'twist', a: 1.5 } }],
  parameters: [strength],
  family: strength,
  tex: ({ a }) => swirlTex(a, 'z_3', 'z_3'),
  build: ({ a }) => ({
    dimension: 3,
    origin: 'constructed',
    gaussian: true,
    apply: swirl((_z1, _z2, z3) => a * z3),
    spectrum: () => twistSpectrum(a),
    damped: (r) => dampedTwist(a, r),
  }),
})
