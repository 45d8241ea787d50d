import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildMap, mapTex } from '@shared/document/map-spec'
import { checkFormula } from '@shared/formula/parse'

const r = String.raw
const { sin, cos, sqrt, exp, PI } = Math
const sliders = { a: 2, b: -3, A: 5, θ: 0.25, a_1: 7 }

function valuesOf(text, z = [0.5, -2, 3]) {
  const map = buildMap({ kind: 'formula', text, values: sliders })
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
  ['sin\n(z1)', [sin(0.5)]],
  ['sin^2(z1); sin²(z2); cos^{3} z3', [sin(0.5) ** 2, sin(2) ** 2, cos(3) ** 3]],
  ['sin^-1(z1); cos⁻¹ z1; tan^{-1}(z3)', [PI / 6, PI / 3, Math.atan(3)]],
  ['√z1; √2 z2; -√2/2*z3', [sqrt(0.5), -2 * sqrt(2), -1.5 * sqrt(2)]],
  ['sin z1 + 1; sin 2πz1 cos z2; sin z3^2', [sin(0.5) + 1, 0, sin(9)]],
  ['log|z2|; tanh sin z1', [Math.LN2, Math.tanh(sin(0.5))]],
  ['h(z) = z2; z1', [-2, 0.5]],
  ['h(z_1, z_2) := (z2, z1)', [-2, 0.5]],
  ['g = z^2', [0.25]],
  ['h_1 = z2; h₂(z) = z1\nh3 = z3', [-2, 0.5, 3]],
  [r`$h(\mathbf{z}) = \left( \frac{z_{1}}{2}, \sqrt[3]{4 \cdot z_2} \right)$`, [0.25, -2]],
  [r`\frac12 z_1^{2} + \sqrt2z_1 - \sqrt[4]{16}`, [0.125 + sqrt(0.5) - 2]],
  [r`\frac{e^{z_1}}{1 + e^{z_1}}; \operatorname{relu}(z_2); \mathrm{He}_2(z_3)`, [1 / (1 + exp(-0.5)), 0, 8]],
  [r`\[\begin{pmatrix} z_1\cos\theta${'\n'} - z_2 \\ \lvert z_2\rvert \\ \end{pmatrix}\]`, [0.5 * cos(0.25) + 2, 2]],
  [r`\left[\begin{array}{c} z_2 \\ \lfloor -z_1\rfloor \end{array}\right]`, [-2, -1]],
  [r`\begin{aligned} h_1 &= z_2 \\ h_2 &= \sin^2 z_1 \end{aligned}`, [-2, sin(0.5) ** 2]],
  [r`norm(z); \|z\|_2^2; ||z||₂`, [sqrt(13.25), 13.25, sqrt(13.25)]],
  ['‖z‖; |z|', [sqrt(4.25), sqrt(4.25)]],
  ['norm(z1, 1.2); ‖z2‖', [1.3, 2]],
  ['atan2(z2, -2); cbrt(4z2); floor(-z1)', [-0.75 * PI, -2, -1]],
  ['softplus(1000 z3); softplus(500 z2); sigmoid(500 z2)', [3000, 0, 0]],
  ['gelu(2z1); softplus(z1); sigmoid(z3)', [0.8413447460685429, Math.log(1 + exp(0.5)), exp(3) / (1 + exp(3))]],
  ['az1 + b z2; A(z1 + 1); ae^z1', [7, 7.5, 2 * exp(0.5)]],
  ['a_1 z1; a₁ + theta z2; θz3', [3.5, 6.5, 0.75]],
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
  ['sin z1 z2; z2', 0, 'sin', /where it ends/],
  ['cos a * z1', 0, 'cos', /where it ends/],
  ['√2π z1', 0, '√', /where it ends/],
  ['√z1^2', 0, '√', /where it ends/],
  ['log2(z1)', 0, 'log', /with brackets/],
  ['z1 + sin', 5, 'sin', /with brackets/],
  ['tanh^-1(z1)', 4, '^', /two ways/],
  ['sinn(z1)', 0, 'sinn', /did you mean sin\?/],
  ['sigmiod(z1)', 0, 'sigmiod', /did you mean sigmoid\?/],
  ['x1 + z1', 0, 'x1', /variables are z1/],
  ['x^2; y', 0, 'x', /variables are z1/],
  ['ab z1', 0, 'ab', /one letter/],
  ['ρ z1', 0, 'ρ', /correlation/],
  [r`\sigma(z_1)`, 0, r`\sigma`, /not a known function/],
  ['h(x) = x', 0, 'h', /name the map/],
  ['h(z2, z1) = z1; z2', 0, 'h', /name the map/],
  ['h2 = z1; h1 = z2', 0, 'h2 =', /before component 2/],
  ['z1 = 2', 3, '=', /can only follow/],
  [r`z1 + \int z1`, 5, r`\int`, /cannot be used/],
  [r`\frac{z1}`, 0, r`\frac`, /needs its argument/],
  [r`\sqrt{z1`, 5, '{', /never closed/],
  [r`2\begin{pmatrix}z1\\z2\end{pmatrix}`, 18, '\\\\', /cannot stand/],
  ['atan2(z1)', 0, 'atan2', /two arguments/],
  ['a+b+c+d+k+m+a+n z1', 14, 'n', /6 sliders at most/],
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
    ...r`sin √ ‖ z a h= \frac \sqrt { } \ $ \begin{pmatrix} \\ \end`.split(' '),
    '\n',
    ' ',
  )
  const property = fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
    const text = pieces.join('')
    const fault = checkFormula(text)
    if (fault) return fault.start >= 0 && fault.start <= fault.end && fault.end <= text.length
    return valuesOf(text).length > 0 && !mapTex({ kind: 'formula', text }).components.join().includes('undefined')
  })
  fc.assert(property, { seed: 1, numRuns: 20_000 })
})

test('TeX keeps the meaning', () => {
  expect(mapTex({ kind: 'formula', text: '-z1^2 - (z2 - 1); (-z1)^2 * 3; |z3|/2' }).components).toEqual([
    '-z_1^{2}-(z_2-1)',
    '(-z_1)^{2}\\cdot 3',
    '\\lvert z_3\\rvert /2',
  ])
  expect(mapTex({ kind: 'formula', text: '1/2z1; sin²(z1)/(2θ); relu(a_1/‖z‖)' }).components).toEqual([
    r`(1/2)\,z_1`,
    r`\sin^{2}(z_1)/(2\,\theta )`,
    r`\operatorname{relu}(a_{1}/\lVert z\rVert )`,
  ])
})
