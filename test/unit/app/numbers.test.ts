import { expect, test } from 'vitest'
import { intervalTex, numberTex, share } from '@renderer/figure/charts/format'
import { fixed, parseNumber } from '@shared/base/numbers'

test.each([
  ['０。５', 0.5],
  ['０．５', 0.5],
  [' .5 ', 0.5],
  ['0,5', 0.5],
  ['0,125', 0.125],
  ['−3', -3],
  ['1,000,000', 1e6],
  ['５０，０００', 5e4],
  ['1E5', 1e5],
])('%s reads as %d', (typed, value) => expect(parseNumber(typed)).toBe(value))

test.each(['', 'abc', '1.2.3', '0x10', 'Infinity', '1e999', '1 2'])('“%s” is not a number', (typed) => {
  expect(parseNumber(typed)).toBeUndefined()
})

test('numbers are shown without a negative zero, and intervals never tighter than they are', () => {
  expect([fixed(-0.001, 2), share(-0.25), share(10.5, 1), numberTex(123456)]).toEqual([
    '0.00',
    '−.250',
    '10.5',
    '1.2{\\times}10^{5}',
  ])
  expect(intervalTex({ measured: 0.6, standardError: 0.0001 })).toBe('0.600\\pm 0.001')
})
