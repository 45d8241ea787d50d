import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { figureOf } from '@renderer/chapters/scene-figure'
import { studyMap } from '@renderer/chapters/common/map-study'
import { frame } from '@renderer/figure/framing'
import { range } from '@shared/base/numbers'
import { languages } from '@shared/base/phrase'
import { objectives } from '@shared/learning/settings'
import { figureFaults } from '../support/figure-faults'
import { askAtOnce, drawFigure } from '../support/figures'
import { setting, sweep } from '../support/sweep'
import { checkSolve, checkSweep, checkTrain, learnScene, lossy, typed } from '../unit/findings/learn-checks'
import { brief } from '../unit/learning/support'

const mixings = [
  ...['spiral', 'banana', 'sinusoid', 'twist'].map((kind) => ({ kind })),
  { kind: 'coupling', dimension: 2 },
  ...Object.keys(lossy).map(typed),
]

const checkEveryCheckpoint = (settings) => range(0, 71).map((step) => checkTrain({ ...settings, step }))

function expectToFit(view, settings) {
  const page = frame({ width: 1320, height: 1080 })
  for (const language of languages)
    expect.soft(figureFaults(drawFigure(learnScene(view, settings), { page, language }), 20)).toEqual([])
}

describe('Train', () => {
  test.each(objectives)('every checkpoint of a default run with %s is told truly', (objective) => {
    const findings = checkEveryCheckpoint({ objective })
    const scene = learnScene('train', { objective, step: 71 })
    const carried = figureOf(scene, askAtOnce).leave(scene)
    const { orthogonal = 'collapsed' } = studyMap({ scene: carried, ask: askAtOnce }).assessment
    expect([findings.at(-1), orthogonal === 'collapsed']).toEqual([orthogonal, objective === 'alignment'])
    const changes = findings.filter((finding, i) => i > 0 && finding !== findings[i - 1])
    expect(changes, 'no headline comes back').toEqual([...new Set(changes)])
    for (const step of [20, 71]) expectToFit('train', { objective, step })
  })

  test.each([{ rho: 0 }, { rho: 1 }, { mixing: typed('z1; z1') }, { mixing: typed('z1; z2^2') }])(
    'no checkpoint with %j claims progress',
    (settings) => {
      expect(new Set(checkEveryCheckpoint({ ...brief, ...settings }).slice(1)).size).toBe(1)
      expectToFit('train', { ...brief, ...settings, step: 71 })
    },
  )

  test('a world that is not Gaussian gives up its u, and no bound', () => {
    const settings = { mixing: { kind: 'banana' }, shape: 1, steps: 600, step: 71 }
    expect(checkTrain(settings)).toBe('gaussianised')
    expectToFit('train', settings)
  })

  test('every finding holds, over seeded settings', () =>
    sweep(
      {
        objective: fc.constantFrom(...objectives),
        mixing: fc.constantFrom(...mixings),
        rho: setting(0, 1),
        lambda: fc.constantFrom(undefined, undefined, 1e-4, 1),
        shape: fc.constantFrom(2, 2, 2, 0.5, 1, 32),
        width: fc.constantFrom(8, 16),
        depth: setting(1, 5, 1),
        steps: fc.constantFrom(100, 400),
        seed: fc.nat(1000),
      },
      (settings) => {
        for (const step of [1, 12, 25, 40, 55, 64, 70, 71]) checkTrain({ ...settings, step })
      },
      10,
    ))
})

describe('Solve', () => {
  test.each([
    [{}, 'ladder'],
    [{ rho: 0 }, 'unrelated'],
    [{ rho: 0.3, mixing: { kind: 'banana' } }, 'missedRungs'],
    [{ rho: 0.1 }, 'partial'],
  ])('%j is found to be %s', (settings, finding) => {
    expect(checkSolve(settings)).toBe(finding)
    expectToFit('spectral', settings)
  })

  test('every finding holds, over seeded settings', () =>
    sweep(
      {
        mixing: fc.constantFrom(...mixings),
        rho: setting(0, 1),
        shape: fc.constantFrom(2, 2, 0.5, 32),
        seed: fc.nat(1000),
      },
      (settings) => void checkSolve(settings),
      3,
    ))
})

describe('Sweep', () => {
  test.each([
    [{ rho: 0 }, 'unrelated'],
    [{ mixing: typed('z1; z1') }, 'flattens'],
    [{ learningRate: 1e-5 }, 'nothing'],
  ])('%j is found to be %s', (settings, finding) => {
    expect(checkSweep({ ...brief, ...settings })).toBe(finding)
    expectToFit('sweep', { ...brief, ...settings })
  })

  test('every finding holds, over seeded settings', () =>
    sweep(
      {
        objective: fc.constantFrom(...objectives),
        mixing: fc.constantFrom(...mixings.slice(0, 3), typed('z2; z1')),
        rho: setting(0, 1),
        learningRate: fc.constantFrom(0.02, 0.02, 10),
        seed: fc.nat(1000),
      },
      (settings) => void checkSweep({ ...brief, steps: 400, ...settings }),
      3,
    ))
})
