import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sceneOf } from '../../support/figures'
import { correlationOf, expectLossPanel, knownMap, readChecked, sampling, weightsFor } from '../../support/known-maps'
import { setting, sweep } from '../../support/sweep'

const caseOf = ({ constant, linear }, rho) =>
  constant ? 'constant' : rho === 0 || rho === 1 ? 'tie' : linear ? 'linear' : 'nonlinear'

test('“This map” keeps the full ρ exactly when it is linear', () => {
  sweep(
    { known: knownMap, component: setting(1, 3, 1), ...sampling },
    ({ known, component, language, ...changes }) => {
      const shown = readChecked(sceneOf('spectrum', { component }, { map: known.map, ...changes }), language)
      expect(shown.finding).toBe(caseOf(known, changes.rho))
      expect(shown.texts.some((text) => text.startsWith('This map is linear'))).toBe(!!known.linear && !known.constant)
      if (known.n < 3) expectLossPanel(shown, known, changes.rho)
      if (known.form === 'mirror') expect(shown.texts.join()).not.toContain('Rotation')
    },
    16,
  )
})

test('“Try to beat ρ” prints the correlation that the weights give, and never more than ρ', () => {
  const only = (first) => [first, 0, 0, 0, 0, 0, 0, 0]
  const weights = fc.oneof(weightsFor, fc.constantFrom(only(0), only(0.3), only(1)))
  sweep(
    { weights, ...sampling },
    ({ weights, language, ...changes }) => {
      const shown = readChecked(sceneOf('spectrum', { view: 'beat', weights }, changes), language)
      const [constant, linear] = [0, 1].map((from) => !weights.slice(from).some(Boolean))
      expect(shown.finding).toBe(caseOf({ constant, linear }, changes.rho))
      expect(shown.texts.includes('unit variance')).toBe(!constant)
      if (constant) return
      const printed = +/\\rho\^d=([\d.]+)/.exec(shown.texts.join())[1]
      expect(Math.abs(printed - correlationOf(weights, changes.rho))).toBeLessThan(0.00051)
      expect(printed).toBeLessThanOrEqual(changes.rho)
    },
    8,
  )
})
