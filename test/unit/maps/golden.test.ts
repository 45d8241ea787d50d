import { expect, test } from 'vitest'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { exactCorrelation, exactLoss } from '@shared/math/spectrum'
import { compute } from '../../support/engine'
import golden from './golden-spectra.json'

const specOf = ([flag, value]) =>
  flag === '--formula' ? { kind: 'formula', text: value } : { kind: value.split(':')[0], a: +value.split(':')[1] }

// The figures were computed independently, with mpmath.
test.each(golden)('$args', async ({ args, tolerance, loss, components }) => {
  const spectrum = await compute(spectrumJob, { map: specOf(args) })
  const rho = +args[3]
  const near = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(tolerance)
  near(exactLoss(spectrum, rho).value, loss)
  expect(spectrum.components).toHaveLength(components.length)
  for (const [i, { mean, variance, weights, correlation }] of components.entries()) {
    const actual = spectrum.components[i]
    near(actual.mean, mean)
    near(actual.variance, variance)
    near(actual.remainder, 1 - weights.reduce((a, b) => a + b))
    near(exactCorrelation(actual, rho).value, correlation)
    weights.forEach((weight, degree) => near(actual.weights[degree], weight))
  }
})
