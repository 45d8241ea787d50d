import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { quantities, quantitiesOf, readQuantity } from '@renderer/chapters/quantities'
import { figureOf } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { EngineClient } from '@renderer/engine/client'
import { JobCache } from '@renderer/engine/job-cache'
import { conditionWords, outcomeWords, readingWords } from '@renderer/features/homework/goal-words'
import { assessGoal, finalMarking, markAnswer } from '@renderer/features/homework/marking'
import { isSameFigure, recordedScene, withRecorded } from '@renderer/features/homework/recorded-scene'
import { noAnswer } from '@shared/document/answers'
import { answersFromBytes, answersToBytes } from '@shared/document/answers-file'
import { EngineService } from '@shared/protocol/engine-service'
import { inlinePool } from '../../support/engine'
import { askAtOnce, figures } from '../../support/figures'
import { holds } from '../../support/properties'
import { sceneOf } from '../../support/quick-scene'
import { readFigure, setting } from '../../support/sweep'

const when = (quantity, is, value, tolerance = 0) => ({ quantity, is, value, tolerance })
const goalOf = (...conditions) => ({ kind: 'goal', id: 'g', conditions })
const mark = (task, scene, ask = askAtOnce) => markAnswer(task, { ...noAnswer, scene }, ask)
const valueOf = (id, scene) => {
  const reading = readQuantity(id, scene, askAtOnce)
  return reading.state === 'known' ? reading.value : reading.state
}

const showing = (map, changes = {}) => sceneOf('rotation', {}, { map, ...changes })
const twist = (a, changes?) => showing({ kind: 'twist', a }, changes)
const formula = (text, changes?) => showing({ kind: 'formula', text }, changes)
const move = (axis, angle, mirror = false) => ({ axis, angle, mirror })
const composing = (...moves) => sceneOf('rotation', { view: 'compose', moves })
const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
]

describe('green checks and a loss above 1', () => {
  const goal = goalOf(when('checks', 'equal', 1), when('loss', 'above', 1), when('rho', 'equal', 0.9))

  test.each([
    ['a strong twist', twist(1.5), 'right'],
    ['a weak twist', twist(0.3), 'wrong'],
    ['a rotation at a low ρ', sceneOf('rotation', {}, { rho: 0.5 }), 'wrong'],
    ['a stretch', formula('2z1; 2z2; 2z3'), 'wrong'],
    [
      'a whitened map that is not Gaussian, with few samples',
      formula('he2(z1); he2(z2); he2(z3)', { samples: 1000 }),
      'wrong',
    ],
    ['another figure', sceneOf('hermite'), 'wrong'],
  ])('%s', (_, scene, verdict) => expect(mark(goal, scene)).toEqual({ verdict }))

  test('waits for this scene’s own results, and takes none that is left over from another', () => {
    const stale = (job, input) => ({ ...askAtOnce(job, { ...input, map: twist(1.5).map }), fresh: false, done: false })
    expect([mark(goal, twist(0.3), askNothing), mark(goal, twist(0.3), stale)]).toEqual([undefined, undefined])
  })

  test('is marked off screen, and what cannot be computed is left to the lecturer', async () => {
    const cache = new JobCache(
      new EngineClient((receive) => {
        const service = new EngineService(inlinePool(), (updates) => queueMicrotask(() => receive(updates)))
        return (request) => service.receive(request)
      }),
    )
    const final = (scene, task = goal, signal?) => finalMarking(task, { ...noAnswer, scene }, cache, signal)
    expect(await final(twist(1.5))).toEqual({ verdict: 'right' })
    const unmarkable = [[formula('1/z1; z2')], [sceneOf('future')], [twist(1), goalOf(when('future', 'above', 0))]]
    for (const [scene, task] of unmarkable)
      expect(await final(scene, task)).toEqual({ verdict: 'lecturer', problem: expect.anything() })
    const stop = new AbortController()
    const stopped = final(twist(1.25), goal, stop.signal)
    stop.abort()
    await expect(stopped).rejects.toThrow(/abort/i)
  })
})

describe('Q₂Q₁ = Q₁Q₂', () => {
  const goal = goalOf(when('commute', 'equal', 1), when('smallest-move', 'above', 10))

  test.each([
    ['one axis', [move(Z, 30), move(Z, -75)], 'right'],
    ['half turns about perpendicular axes', [move(X, 180), move(Y, 180)], 'right'],
    ['perpendicular mirrors', [move(X, 0, true), move(Y, 0, true)], 'right'],
    ['quarter turns', [move(X, 90), move(Y, 90)], 'wrong'],
    ['no turn', [move(X, 0), move(Y, 90)], 'wrong'],
    ['a whole turn', [move(X, 360), move(Y, 90)], 'wrong'],
    ['one move', [move(X, 90)], 'wrong'],
    ['a list that reads the same backwards', [move(X, 90), move(Y, 90), move(X, 90)], 'wrong'],
  ])('%s', (_, moves, verdict) => expect(mark(goal, composing(...moves))).toEqual({ verdict }))

  test('agrees with the headline, and the trace with the angle', () => {
    const any = fc
      .tuple(fc.constantFrom(X, Y, Z, [1, 1, 0]), setting(-360, 360, 45))
      .map(([u, angle]) => move(u, angle))
    holds([any, any], (first, second) => {
      const scene = composing(first, second)
      expect(valueOf('commute', scene)).toBe(+(figureOf(scene).finding().id === 'same'))
      expect(valueOf('trace', scene)).toBeCloseTo(
        1 + 2 * Math.cos((valueOf('composed-angle', scene) * Math.PI) / 180),
        9,
      )
    })
    expect(valueOf('composed-angle', composing(move(X, 90), move(Y, 90)))).toBeCloseTo(120, 9)
  })
})

test('the loss is the figure’s own, and the twist’s closed form', () =>
  holds(
    [setting(0, 2), setting(0, 1)],
    (a, rho) => {
      const scene = twist(a, { rho })
      const excess = 4 * rho * (1 - Math.exp(-a * a * (1 - rho)))
      expect(valueOf('loss', scene)).toBe(readFigure(scene).tables.loss[0].exact)
      expect(valueOf('excess-loss', scene)).toBeCloseTo(excess, 8)
    },
    8,
  ))

test('a matrix has its determinant and trace, and a button that repairs it solves nothing', () => {
  const matrix = (rows, pressed = 0) =>
    sceneOf('rotation', { view: 'matrix', pressed }, { map: { kind: 'matrix', rows } })
  const all = (scene) => ['determinant', 'trace', 'rotation', 'excess-loss'].map((id) => valueOf(id, scene))
  const rows = JSON.parse('[[1, 2], [3, 4]]')
  expect(all(matrix(rows))).toEqual([-2, 5, 0, 'unknown'])
  expect(all(matrix(JSON.parse('[[0, 1], [1, 0]]')))).toEqual([-1, 0, 1, 0])
  expect(all(matrix(rows, 1))).toEqual(Array(4).fill('unknown'))
  expect(valueOf('determinant', twist(1))).toBe('unknown')
})

test('a function’s weight and correlation are those of the component on show', () => {
  const beat = (...weights) => sceneOf('spectrum', { view: 'beat', weights: [...weights, 0, 0, 0, 0, 0, 0] })
  const second = sceneOf('spectrum', { component: 2 }, { map: { kind: 'formula', text: 'z1; z2^3' } })
  const both = (scene) => ['linear-weight', 'correlation'].map((id) => valueOf(id, scene))
  expect(both(beat(0.2, 0.2))).toEqual([expect.closeTo(0.5, 9), expect.closeTo(0.855, 9)])
  // z³ = He₃ + 3z, with variances 6 and 9.
  expect(both(second)).toEqual([expect.closeTo(0.6, 9), expect.closeTo(0.6 * 0.9 + 0.4 * 0.729, 9)])
  expect(both(beat(0, 0))).toEqual(['unknown', 'unknown'])
})

test('the linear map wins while the faster ρ is above the slower one’s square, and not in a tie', () => {
  const wins = (rho2) => valueOf('linear-wins', sceneOf('assumptions', { view: 'transition', rho1: 0.9, rho2 }))
  expect([0.82, 0.81, 0.8].map(wins)).toEqual([1, 0, 0])
})

test('a spring has its own θ and σ, and settles at σ²/2θ', () => {
  const scene = sceneOf('ou', { view: 'spring', stiffness: 2, noise: 1.5, theta: 3 })
  expect(['theta', 'sigma', 'variance'].map((id) => valueOf(id, scene))).toEqual([2, 1.5, 0.5625])
})

test('a quiz gives away nothing that its figure hides', () =>
  expect(quantitiesOf(sceneOf('rotation', { quiz: true })).map(({ id }) => id)).toEqual(['rho', 'checks']))

test('every figure can be recorded and saved, and every quantity is read in one of them', () => {
  const read = new Set()
  for (const [, scene] of figures) {
    const recorded = recordedScene(scene)
    const sheet = { student: '', lecture: '', saved: new Date().toISOString(), answers: { g: { scene: recorded } } }
    expect(isSameFigure(answersFromBytes(answersToBytes(sheet)).answers.g.scene, recorded)).toBe(true)
    for (const { id } of quantitiesOf(scene).filter(({ id }) => !read.has(id)))
      if (Number.isFinite(valueOf(id, recorded))) read.add(id)
  }
  expect([...read].toSorted()).toEqual(quantities.map(({ id }) => id).toSorted())
})

test('a recorded figure leaves the slide’s words behind, and comes back among them', () => {
  const slide = {
    ...twist(0.3),
    content: { layout: 'text-figure', text: 'Try it' },
    panels: { rotation: { shown: ['h'] } },
  }
  const recorded = recordedScene({ ...slide, map: twist(2).map })
  expect([recorded.content, recorded.panels]).toEqual([undefined, undefined])
  const back = withRecorded(recorded)({ ...slide, pinned: { rho: 0.1, map: slide.map, settings: {} } })
  expect(back).toMatchObject({ content: slide.content, panels: slide.panels, map: twist(2).map })
  expect(isSameFigure(recordedScene({ ...back, step: 9 }), recorded)).toBe(true)
})

test('a value is shown with the digits that explain its verdict', () => {
  const shown = (condition, rho) => readingWords(assessGoal([condition], twist(1, { rho }), askAtOnce)[0]).en
  expect(shown(when('rho', 'above', 0.5), 0.123456)).toBe('0.123')
  expect(shown(when('rho', 'above', 0.5), 0.50002)).toBe('0.50002')
  expect(shown(when('rho', 'equal', 0.9), 0.8999)).toBe('0.8999')
  expect(conditionWords(when('trace', 'equal', -1, 0.01))).toEqual({
    en: 'The trace is −1 ± 0.01',
    zh: '迹等于 −1 ± 0.01',
  })
  expect(conditionWords(when('rotation', 'equal', 0)).en).toMatch(/neither a rotation nor/)
  expect(quantities.filter(({ kind, denial }) => (kind === 'yes-no') !== !!denial)).toEqual([])
})

test('a goal that asks for no is answered in its own words, and the quantity in its own', () => {
  const [state] = assessGoal([when('rotation', 'equal', 0)], twist(1), askAtOnce)
  expect([outcomeWords(state).en, readingWords(state).en]).toEqual(['yes', 'no'])
})
