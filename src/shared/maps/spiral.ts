import * as v from 'valibot'
import { range } from '../base/numbers'
import { componentSpectrum, diagonal, type Spectrum } from '../math/spectrum'
import { defineKind } from './map'
import { MAX_SPECTRUM_DEGREE, strength, strengthSchema, swirl, swirlTex } from './swirl'

const name = { en: 'Spiral', zh: '螺旋' }

const NODES = 256
const STEP = 3.3 / NODES

/**
 * w_(2k+1) = |∫ t·e^(−t)·e^(iar)·L_k⁽¹⁾(t) dt|²/(k+1) with t = r²/2. In u = √r the integrand is flat at both ends, so
 * the trapezoid rule is exact to rounding.
 */
function spiralSpectrum(a: number): Spectrum {
  const terms = MAX_SPECTRUM_DEGREE / 2
  const [real, imaginary] = [new Float64Array(terms), new Float64Array(terms)]
  for (let node = 1; node <= NODES; node++) {
    const u = node * STEP
    const t = u ** 4 / 2
    const mass = t * Math.exp(-t) * 2 * u ** 3 * STEP
    const [cos, sin] = [mass * Math.cos(a * u * u), mass * Math.sin(a * u * u)]
    for (let k = 0, previous = 0, laguerre = 1; k < terms; k++) {
      real[k] += cos * laguerre
      imaginary[k] += sin * laguerre
      const next = (2 - t / (k + 1)) * laguerre - previous
      previous = laguerre
      laguerre = next
    }
  }
  const shares = range(0, terms - 1).flatMap((k) => [0, (real[k] ** 2 + imaginary[k] ** 2) / (k + 1)])
  return {
    components: [componentSpectrum(shares), componentSpectrum(shares)],
    covariance: diagonal([1, 1]),
    linear: [
      [real[0], -imaginary[0]],
      [imaginary[0], real[0]],
    ],
  }
}

/** Turns z by the angle a·‖z‖. */
export const spiralKind = defineKind({
  schema: v.object({ kind: v.literal('spiral'), a: strengthSchema }),
  name,
  presets: [{ name, spec: { kind: 'spiral', a: 1.5 } }],
  parameters: [strength],
  family: strength,
  tex: ({ a }) => swirlTex(a, '\\lVert z\\rVert'),
  build: ({ a }) => ({
    dimension: 2,
    origin: 'constructed',
    gaussian: true,
    apply: swirl((z1, z2) => a * Math.sqrt(z1 * z1 + z2 * z2)),
    spectrum: () => spiralSpectrum(a),
  }),
})
