import fc from 'fast-check'
import { expect, test } from 'vitest'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { mapEquation } from '@shared/document/map-spec'
import { valuesAt } from '@shared/formula/evaluate'
import { bind } from '@shared/formula/parameters'
import { checkFormula, parseFormula } from '@shared/formula/parse'
import { treeTex } from '@shared/formula/tex'
import { breakTex, texWidth } from '@shared/formula/tex-lines'
import { functions } from '@shared/formula/tree'
import { figureFaults } from '../../support/figure-faults'
import { drawFigure, sceneOf } from '../../support/figures'
import { holds } from '../../support/properties'
import { typesetter } from '../../support/typesetter'

const values = { a: 1.5, m: -0.25, W: 2, θ: -1.234, Ω: 0.5, w_12: -3 }

const { expression } = fc.letrec((tie) => ({
  leaf: fc.constantFrom('z1', 'z1', '2', '0.125', '1e-9', 'pi', 'e', 'norm(z)', ...Object.keys(values)),
  call: fc
    .tuple(fc.constantFrom(...Object.keys(functions), 'He3', '-'), tie('expression'))
    .map(([f, x]) => `${f}(${x})`),
  pair: fc
    .tuple(fc.constantFrom('min', 'atan2', 'norm', ...'+-*/^+-*/'), tie('expression'), tie('expression'))
    .map(([op, x, y]) => (op.length > 1 ? `${op}(${x},${y})` : `(${x})${op}(${y})`)),
  expression: fc.oneof({ maxDepth: 4, depthSize: 'large' }, tie('leaf'), tie('call'), tie('pair'), tie('pair')),
}))
const trees = expression.filter((text) => !checkFormula(text)).map((text) => parseFormula(text)[0])
const typesetWidth = (tex) => typesetter.metrics.formula(tex).width

test('what is printed can be pasted back, and has the same value', () => {
  const at = (tree) => valuesAt(bind(tree, values), [[0.7]])[0]
  holds(
    [trees],
    (tree) => {
      const pasted = treeTex(tree)
      fc.pre(pasted.length <= 500 && !pasted.includes('\\lVert (') && Math.abs(at(tree)) < 1e3)
      expect(at(parseFormula(pasted)[0])).toBeCloseTo(at(tree), 5)
    },
    500,
  )
})

test('no line is wider when typeset than it was estimated or allowed to be, and breaking loses nothing', () => {
  holds([trees], (tree) => {
    const tex = treeTex(tree)
    expect(typesetWidth(tex)).toBeLessThanOrEqual(texWidth(tex))
    const lines = breakTex(tex, 15, 99)
    for (const line of lines) expect(typesetWidth(line)).toBeLessThanOrEqual(15)
    const bare = (text) => text.replace(/\\quad\{\}| /g, '')
    if (!lines.at(-1).endsWith('\\cdots')) expect(bare(lines.join(''))).toBe(bare(tex))
  })
})

test('a heading has the formula if that is short, and otherwise only its name', () => {
  expect(mapEquation({ kind: 'formula', text: '|z1|' })).toBe('h(z)=\\lvert z_1\\rvert')
  expect(mapEquation({ kind: 'formula', text: 'z1 + 0.3*z2^2; z2; z3' })).toContain('0.3')
  expect(mapEquation({ kind: 'formula', text: 'tanh(z1) + sin(z2); tanh(z2) + sin(z1)' })).toBe('h(z)')
})

const long = (z) => Array.from({ length: 9 }, (_, k) => `sin(${z}/${k + 2})/√(${k + 1})`).join('+')
const formulas = {
  short: 'z1 + a*z2^2; z2',
  'one component': 'relu(z1)',
  linear: 'cos(θ)*z1 - sin(θ)*z2; sin(θ)*z1 + cos(θ)*z2; z3',
  'six sliders': 'a*z1 + m*z2^2; W*tanh(z2) + θ*z3; Ω*z3 + w_12*z1',
  'six linear sliders': 'a*z1 + m*z2; W*z2 + θ*z3; Ω*z3 + w_12*z1',
  longest: ['z1', 'z2', 'z3'].map(long).join(';'),
  constant: '(a - 1.5)*z1^2; z2',
}
const pages = [
  [frame({ width: 1920, height: 1080 }), 20],
  [frame({ width: 1320, height: 1080 }), 20],
  [frame({ width: 1440, height: 1440 }), 20],
  [frame({ width: 1080, height: 1920 }), 20],
  [frameScrolling({ width: 320, height: 480 }, 1), 12],
]

test.each(Object.entries(formulas))('every figure prints the formula “%s” without a fault', (_, text) => {
  const map = { kind: 'formula', text, values }
  const scenes = [{}, { aligned: 1 }, { showTriangle: true }, { showTriangle: true, aligned: 1 }]
    .map((settings) => sceneOf('rotation', settings, { map }))
    .concat(sceneOf('spectrum', {}, { map }), sceneOf('proof', { proofStep: 3 }, { map }))
  for (const scene of scenes)
    for (const [page, leastType] of pages) {
      const where = `${JSON.stringify(scene.settings)} on ${page.width} × ${page.height}`
      expect.soft(figureFaults(drawFigure(scene, { page }), leastType), where).toEqual([])
    }
})

test('the map panel and the footer print each component and each value', () => {
  const map = { kind: 'formula', text: formulas['six sliders'], values }
  for (const chapter of ['rotation', 'spectrum']) {
    const printed = drawFigure(sceneOf(chapter, {}, { map }))
      .marks.map(({ source }) => source)
      .join('\n')
    expect(printed).toContain('$h_2=W\\,\\tanh(z_2)+\\theta \\,z_3$')
    expect(printed).toContain('\\theta =-1.234')
    expect(printed).toContain('w_{12}=-3.00')
  }
})
