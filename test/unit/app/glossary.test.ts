import { describe, expect, test } from 'vitest'
import { formulasIn, symbolAt, symbolsOf } from '@renderer/features/glossary/look-up'
import { localSymbols, notation } from '@renderer/features/glossary/notation'
import { mainSymbols } from '@renderer/features/glossary/symbols'
import { terms } from '@renderer/features/glossary/terms'
import { typesetWithMathJax } from '@renderer/figure/typeset/mathjax'
import { texSpans } from '@shared/document/tex-spans'
import { drawFigure, figures, sceneOf } from '../../support/figures'

const read = (tex, scene = sceneOf('rotation')) =>
  symbolsOf([{ symbols: typesetWithMathJax(tex).symbols, x: 100, y: 50, size: 20 }], scene)
const meaningsOf = (tex, name, scene) =>
  read(tex, scene).flatMap((symbol) => (symbol.name === name ? symbol.entry?.meaning.en : []))

test('a formula names its symbols, with primes joined and words whole', () => {
  const names = read(String.raw`\mathbb E[\mathrm{he}_d(z')]=\rho^d`).map(({ name }) => name)
  expect(names).toEqual(['𝔼', '[', 'he', 'd', '(', 'z′', ')', ']', '=', 'ρ', 'd'])
})

test('a letter has the meaning of its chapter and its neighbours', () => {
  expect(meaningsOf('\\theta', 'θ', sceneOf('ou'))[0]).toMatch(/stiffness/)
  expect(meaningsOf('\\theta', 'θ', sceneOf('rotation'))[0]).toMatch(/angle/)
  expect(meaningsOf('\\theta', 'θ', sceneOf('proof'))).toEqual([undefined])
  const [small, degree] = meaningsOf('dz+\\rho^d', 'd', sceneOf('ou'))
  expect([small, degree]).toEqual([expect.stringMatching(/small change/), expect.stringMatching(/degree/)])
  const [fit, turn] = meaningsOf('R^2,R(a)', 'R', sceneOf('learn'))
  expect([fit, turn]).toEqual([expect.stringMatching(/linear fit/), expect.stringMatching(/A turn/)])
})

test('a point finds the nearest symbol that has a meaning, and none from afar', () => {
  const symbols = read('h(z)=Qz')
  const { width } = typesetWithMathJax('h(z)=Qz')
  expect(symbolAt(symbols, [105, 45], 2).name).toBe('h')
  expect(symbolAt(symbols, [100 + 20 * (width - 0.85), 45], 2).name).toBe('Q')
  expect(symbolAt(symbols, [105, 70], 2)).toBeUndefined()
  expect(symbolAt(symbols, [105, 68], 14).name).toBe('h')
})

test('all the mathematics in the glossary can be set', () => {
  const entries = [...mainSymbols, ...localSymbols, ...notation]
  const inWords = [...entries, ...terms].flatMap(({ meaning }) =>
    Object.values(meaning).flatMap((text) => texSpans(text)),
  )
  for (const { tex } of [...entries, ...inWords]) expect(typesetWithMathJax(tex).width, tex).toBeGreaterThan(0)
})

describe('every letter in a figure has a meaning', () => {
  const functions = /^(sin|cos|tanh|log|ln|max|min|relu|abs|sign|π)$/
  test.each(figures)('%s', (_, scene) => {
    const symbols = symbolsOf(formulasIn(drawFigure(scene).marks), scene)
    const bare = symbols.filter(({ name, entry }) => !entry && /\p{L}/u.test(name) && !functions.test(name))
    expect([...new Set(bare.map(({ name }) => name))]).toEqual([])
  })
})
