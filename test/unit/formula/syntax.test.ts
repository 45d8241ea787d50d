import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildMap, mapTex } from '@shared/document/map-spec'
import { checkFormula } from '@shared/formula/parse'

function valuesOf(text, z = [0.5, -2, 3]) {
  const map = buildMap({ kind: 'formula', text })
  const h = new Float64Array(3)
  map.apply(Float64Array.from(z), h)
  return [...h.subarray(0, map.dimension)]
}

test.each([
  ['-z1^2', [-0.25]],
  ['−z1²', [-0.25]],
  ['2^3^2 z1', [256]],
  ['2^-z1*4', [4 / Math.SQRT2]],
  ['z1⁻¹ + z1¹⁰', [2 + 2 ** -10]],
  ['2z1 + 2(z1+1) + (z1)(z1)', [4.25]],
  ['z1 z2; z1z2', [-1, -1]],
  ['z₁; Z2; z_3', [0.5, -2, 3]],
  ['z_{1}**2', [0.25]],
  ['z^2 - 1', [-0.75]],
  ['2πz1 + PI', [2 * Math.PI]],
  ['2e-1 z1 + 2e^z1', [0.1 + 2 * Math.exp(0.5)]],
  ['ｚ１＋０。５×（ｚ２）；ｚ２·３', [-0.5, -6]],
  ['ln(z1) + SIN(z1) + √(z1)', [Math.log(0.5) + Math.sin(0.5) + Math.SQRT1_2]],
  ['z1\r\nz2;\n\nz3;\n', [0.5, -2, 3]],
  ['z1 +\n 1', [1.5]],
  ['(z2, z1)', [-2, 0.5]],
  ['(z1 + 1)', [1.5]],
  ['2|z1 - |z2||; z2', [3, -2]],
  ['max(z1, z2, z3); min(z1，z2); sign(z2)', [3, -2, -1]],
  ['he2(z3); he(2, z3); He_3(z3)', [8 / Math.SQRT2, 8 / Math.SQRT2, 18]],
  ['1 - z1 - 1 + 8/2/2', [1.5]],
])('%j is read as meant', (text, expected) => {
  expect(valuesOf(text)).toEqual(expected.map((value) => expect.closeTo(value, 12)))
})

test('a point on a removable gap takes the value beside it', () => {
  expect(valuesOf('sin(z1)/z1', [0, 0, 0])[0]).toBeCloseTo(1, 9)
})

test.each([
  ['z1 + * 2', 5, '*', /missing/],
  ['z1 +', 4, '', /missing/],
  ['z1²; ｓｉｎ(ｚ２', 8, '(', /never closed/],
  ['z1)', 2, ')', /never opened/],
  ['π×z1 + foo(z1)', 7, 'foo', /Unknown name “foo”/],
  ['z1.constructor', 2, '.', /cannot be used/],
  ['cosec(z1)', 0, 'cosec', /Unknown name/],
  ['z1; z3', 4, 'z3', /3 components/],
  ['z4', 0, 'z4', /variables are/],
  ['z1;;z2', 3, ';', /empty/],
  ['0,5*z1', 1, ',', /decimals/],
  ['z1 2', 3, '2', /operator/],
  ['sin z1/2', 0, 'sin', /brackets/],
  ['sin()', 4, ')', /missing/],
  ['sin(z1, 2)', 0, 'sin', /one argument/],
  ['he(z1, 2)', 0, 'he', /degree/],
  ['he33(z1)', 0, 'he33', /degree/],
  ['1e999 z1', 0, '1e999', /too large/],
  ['z1;z2;z3;z1', 9, 'z1', /3 components at most/],
  ['', 0, '', /Type a formula/],
  [`${'('.repeat(21)}z1${')'.repeat(21)}`, 20, '(', /20 deep/],
  ['z1'.padEnd(501), 500, ' ', /500 characters/],
])('%j is refused at its place', (text, start, marked, message) => {
  const fault = checkFormula(text)
  expect([fault.start, text.slice(fault.start, fault.end)]).toEqual([start, marked])
  expect(fault.message.en).toMatch(message)
  expect(fault.message.zh).toMatch(/\p{Script=Han}/u)
})

test('any text is either refused at a place within it, or can be evaluated and typeset', () => {
  const piece = fc.constantFrom(
    ...'z1 z2 2 .5 e pi + - * / ^ ( ) ( ) | , ; sin( max( he2( he( ² ⁻ 😀 _'.split(' '),
    '\n',
    ' ',
  )
  const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
    const text = pieces.join('')
    const fault = checkFormula(text)
    if (fault) return fault.start >= 0 && fault.start <= fault.end && fault.end <= text.length
    return valuesOf(text).length > 0 && !mapTex({ kind: 'formula', text }).short.includes('undefined')
  })
  fc.assert(property, { seed: 1, numRuns: 20_000 })
})

test('TeX keeps the meaning', () => {
  expect(mapTex({ kind: 'formula', text: '-z1^2 - (z2 - 1); (-z1)^2 * 3; |z3|/2' }).components).toEqual([
    '-z_1^{2}-(z_2-1)',
    '(-z_1)^{2}\\cdot 3',
    '\\frac{\\lvert z_3\\rvert }{2}',
  ])
})
