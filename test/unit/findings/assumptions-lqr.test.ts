import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { dragGrip, expectGripsInPanels, readSound } from './theory-support'

const sceneWith = (settings, changes = {}) => sceneOf('assumptions', { view: 'lqr', ...settings }, changes)

/** The world's cost of these pushes, with its motion written out. */
function costOf(pushes, { launch, oneAxis, price }) {
  const [cos, sin] = [Math.cos(Math.PI / 15), Math.sin(Math.PI / 15)]
  const away = (x, y) => x * x + (oneAxis ? 0.02 : 1) * y * y
  let [x, y] = launch
  let total = away(x, y)
  for (const [u, v] of pushes) {
    ;[x, y] = [cos * x - sin * y + u, sin * x + cos * y + v]
    total += away(x, y) + price * (u * u + v * v)
  }
  return total
}

function check({ seed = 7, ...given }) {
  const settings = { seen: 'turn', turn: 70, oneAxis: false, price: 15, launch: [2.2, -1.9, 0], ...given }
  const { finding, tables, texts } = readSound(sceneWith(settings, { seed }))
  const [byZ, byH] = ['z', 'h'].map((name) => tables[`steered by ${name}`].slice(0, -1).map(({ u1, u2 }) => [u1, u2]))
  const [best, paid] = [byZ, byH].map((pushes) => costOf(pushes, settings))
  expect(tables.costs.map(({ total }) => total)).toEqual([expect.closeTo(best, 6), expect.closeTo(paid, 6)])
  // The cost is convex, so pushes that no small change improves are the best of all.
  for (const [t, [u, v]] of byZ.entries())
    for (const [du, dv] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ])
      expect(costOf(byZ.with(t, [u + 1e-4 * du, v + 1e-4 * dv]), settings)).toBeGreaterThan(best)

  expect(finding === 'atGoal').toBe(best === 0)
  if (finding === 'atGoal') return finding
  const { seen, oneAxis } = settings
  expect(finding === 'same').toBe(seen === 'turn' ? !oneAxis || settings.turn % 180 === 0 : settings[seen] === 0)
  if (finding === 'same') expect(paid).toBeCloseTo(best, 9)
  else expect(paid).toBeGreaterThan(best)
  if (finding === 'close') expect(paid).toBeLessThan(1.005 * best)
  if (finding === 'dearer')
    expect(texts[0].replaceAll(',', '')).toContain(` ${Math.round(100 * (paid / best - 1))}% more`)
  return finding
}

test.each([
  [{}, 'same'],
  [{ oneAxis: true }, 'dearer'],
  [{ oneAxis: true, turn: 180 }, 'same'],
  [{ oneAxis: true, turn: 1 }, 'close'],
  [{ seen: 'shear', shear: 1.5 }, 'dearer'],
  [{ seen: 'swirl', swirl: -0.4 }, 'dearer'],
  [{ seen: 'swirl', swirl: 0.5, price: 1, launch: [3, 0, 0] }, 'dearer'],
  [{ launch: [0, 0, 1] }, 'atGoal'],
])('at %j is %s', (settings, finding) => expect(check(settings)).toBe(finding))

test('says what holds at any setting', () => {
  const settings = {
    seen: fc.constantFrom('turn', 'shear', 'swirl'),
    turn: setting(0, 180, 1),
    shear: setting(-2, 2),
    swirl: setting(-0.5, 0.5),
    oneAxis: fc.boolean(),
    price: setting(1, 100, 1),
    launch: fc.tuple(setting(-3, 3, 0.1), setting(-3, 3, 0.1), fc.constant(0)),
    seed: fc.nat(1),
  }
  sweep(settings, (each) => void check(each), 20)
})

test('a start dragged far away stays in its panel, and both paths begin there', () => {
  const dragged = dragGrip(sceneWith({ seen: 'shear' }), 'launch', [900, -900])
  expectGripsInPanels(dragged, ['launch'])
  const { tables } = readFigure(dragged)
  for (const [{ z1, z2 }] of [tables['steered by z'], tables['steered by h']])
    expect([z1, z2]).toEqual([expect.closeTo(3 / Math.SQRT2, 6), expect.closeTo(3 / Math.SQRT2, 6)])
})
