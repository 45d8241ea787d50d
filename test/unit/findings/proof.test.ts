import { describe, expect, test } from 'vitest'
import { chapterOf, enterChapter, settingsOf } from '@renderer/chapters/registry'
import { times } from '@shared/math/matrix'
import { controlOf, optionOf } from '../../support/chapter-controls'
import { sceneOf, twist } from '../../support/figures'
import {
  expectLossPanel,
  formula,
  isWhitened,
  knownMap,
  lampsOf,
  readChecked,
  sampling,
  twistLoss,
} from '../../support/known-maps'
import { readFigure, setting, sweep } from '../../support/sweep'

const shear = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 }
const isTie = (rho) => rho === 0 || rho === 1

function expectedAt(step, known, rho) {
  if (step === 6) {
    if (!known.linear) return 'nonlinear'
    if (known.singular) return 'singular'
    return known.form === 'covariance' ? 'applies' : known.form
  }
  if (step === 4 && !isWhitened(known)) return known.form
  if (known.constant) return 'constant'
  return isTie(rho) && (step === 3 || step === 4) ? 'tie' : 'applies'
}

/** The entries of the matrix that is printed after `name`. */
function printedMatrix({ texts }, name, n) {
  const at = texts.indexOf(`$${name}=$`)
  return at < 0 ? undefined : texts.slice(at + 1, at + 1 + n * n).map((text) => +text.slice(1, -1))
}

test('each step applies exactly where its hypotheses hold', () => {
  sweep(
    { known: knownMap, proofStep: setting(1, 6, 1), component: setting(1, 3, 1), ...sampling },
    ({ known, proofStep, component, language, ...changes }) => {
      for (const step of new Set([proofStep, 4, 6])) {
        const settings = { proofStep: step, component, whitened: changes.seed % 2 }
        const shown = readChecked(sceneOf('proof', settings, { map: known.map, ...changes }), language)
        expect(shown.finding).toBe(expectedAt(step, known, changes.rho))
        expect(shown.texts.some((text) => text.startsWith('measured from'))).toBe([2, 3, 4].includes(step))
        if (step === 4) {
          expectLossPanel(shown, known, changes.rho)
          expect(lampsOf(shown)).toEqual(known.lamps)
          expect(shown.texts.includes('$2(1-\\rho)$')).toBe(isWhitened(known))
        }
        if (step === 6) expect(!!printedMatrix(shown, 'AA^\\top', known.n)).toBe(!!known.linear)
      }
    },
    16,
  )
})

describe('the last step', () => {
  const at = (map, whitened = 0) => sceneOf('proof', { proofStep: 6, whitened }, { map })

  test('shows the true covariance of a nonlinear map, and offers nothing to impose', () => {
    for (const [map, identity] of [
      [twist, [1, 0, 0, 0, 1, 0, 0, 0, 1]],
      [formula('he2(z1); he2(z2)'), [1, 0, 0, 1]],
    ]) {
      expect(printedMatrix(readFigure(at(map, 1)), '\\mathrm{Cov}\\,h', Math.sqrt(identity.length))).toEqual(identity)
      expect(controlOf(at(map), 'whiten')).toBeUndefined()
    }
  })

  test('makes a sphere of a shear, but not of a matrix that has lost a direction', () => {
    expect(printedMatrix(readFigure(at(shear, 1)), 'AA^\\top', 3)).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 1])
    const point = { kind: 'collapse', dimension: 2, s: 0, copy: false }
    expect(printedMatrix(readFigure(at(point, 1)), 'AA^\\top', 2)).toEqual([0, 0, 0, 0])
  })

  test('lifts the constraint when the map changes, here or in another chapter', () => {
    const imposed = controlOf(at(shear), 'whiten').action.at(1)(at(shear))
    expect(settingsOf(imposed).whitened).toBe(1)
    for (const edit of [
      optionOf(imposed, 'map', 'Collapse'),
      optionOf(imposed, 'dimension', '2'),
      controlOf(imposed, 'scale').set(2),
      controlOf(imposed, 'twist').action,
      enterChapter(chapterOf(imposed)),
    ])
      expect(settingsOf(edit(imposed)).whitened).toBe(0)
  })

  test.each(['3*z1; 3*z2', '1e9*z1; z2', '9*z1 + 9*z2; z2; z3', 'exp(2*z1); z2'])(
    'holds the whole outline of %s',
    (text) => {
      const { marks } = readFigure(at(formula(text)))
      const { box } = marks.find(({ type }) => type === 'cloud').view
      const outlines = marks.filter(({ stroke, clip }) => stroke === 'accent' && clip)
      expect(outlines.length).toBeGreaterThan(0)
      for (const { path } of outlines) {
        const points = [...path.matchAll(/[ML](\S+) ([-\d.]+)/g)].map(([, x, y]) => [x - box.x, y - box.y])
        expect(points).toHaveLength(65)
        expect(points.filter(([x, y]) => x < 0 || y < 0 || x > box.width || y > box.height)).toEqual([])
      }
    },
  )
})

describe('“Loss against its floor”', () => {
  test('touches the floor once, unless every map ties', () => {
    sweep(
      { a: setting(0, 4), ...sampling },
      ({ a, language, ...changes }) => {
        const { rho } = changes
        const map = { kind: 'twist', a }
        const shown = readChecked(sceneOf('proof', { view: 'floor' }, { map, ...changes }), language)
        const curve = shown.tables['loss against a']
        for (const row of curve) expect(row.exact).toBeCloseTo(twistLoss(row.a, rho), 6)
        const touching = curve.filter((row) => twistLoss(row.a, rho) < 6 * (1 - rho) + 1e-9)
        expect(shown.finding).toBe(touching.length === 1 ? 'touchesOnce' : 'tie')
        expect(shown.explanation.includes('least at a = 0')).toBe(touching.length === 1)
      },
      4,
    )
  })

  test('says how many pairs each panel rests on', () => {
    const { texts } = readFigure(sceneOf('proof', { view: 'floor' }, { map: twist, samples: 33_000 }))
    expect(texts.slice(-3)).toEqual([
      'Loss against a: 32,000 pairs',
      'Loss and constraint: 33,000 pairs',
      '95% intervals',
    ])
  })
})

describe('“Kinds of identifiability”', () => {
  test.each([0, 0.01, 0.9, 1])('rules the twist out only if its loss is higher, at ρ = %f', (rho) => {
    const { finding, texts, explanation } = readChecked(sceneOf('proof', { view: 'kinds' }, { rho }), 'zh')
    const isHigher = twistLoss(1.5, rho) > 6 * (1 - rho) + 1e-9
    expect(finding).toBe(isHigher ? 'upToRotation' : 'tie')
    expect([texts.includes('Ruled out by alignment'), explanation.includes('told apart')]).toEqual([isHigher, isHigher])
  })

  test('shows three faces of each straight cube', () => {
    const clouds = readFigure(sceneOf('proof', { view: 'kinds' })).marks.filter(({ type }) => type === 'cloud')
    for (const { view, layers } of clouds.slice(0, 3))
      for (const axis of [0, 1, 2]) {
        const edge = times(layers[0].matrix, [0, 0, 0].with(axis, 1))
        expect(Math.abs(times(view.rotation, edge)[2])).toBeGreaterThan(0.25)
      }
  })
})
