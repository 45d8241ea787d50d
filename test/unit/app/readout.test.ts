import { expect, test } from 'vitest'
import { readout, readoutTex } from '@shared/base/readout'

test.each([
  [0, '0.00'],
  [0.9, '0.90'],
  [0.1 + 0.2, '0.30'],
  [0.9025, '0.9025'],
  [0.999999, '0.999999'],
  [0.9 ** 0.125, '0.987'],
  [Math.exp(-1e-5 / 3), '0.999997'],
  [Math.exp(-13.5), '0.0000014'],
  [1e-90, '1.0e-90'],
  [Infinity, '∞'],
])('%d reads as %s', (value, text) => expect(readout(value)).toBe(text))

test('a readout in TeX has no letter e and no raw ∞', () => {
  expect([1e-90, Infinity, 0.5].map((value) => readoutTex(value))).toEqual(['1.0{\\times}10^{-90}', '\\infty', '0.50'])
})
