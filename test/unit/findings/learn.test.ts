import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { showOnly } from '@renderer/chapters/panel-edits'
import { range } from '@shared/base/numbers'
import { mixingFault } from '@shared/learning/mixing-fault'
import { objectives } from '@shared/learning/settings'
import { askAtOnce, drawFigure } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'
import { brief } from '../learning/support'
import { checkSolve, checkSweep, checkTrain, learnScene, lossy, typed } from './learn-checks'

const banana = { kind: 'banana' }

describe('Train', () => {
  test('alignment alone is collapsing in mid-run, and has no bound while it is off centre', () => {
    const alone = { objective: 'alignment' }
    expect([45, 71].map((step) => checkTrain({ ...alone, step }))).toEqual(['collapsing', 'collapsed'])
    const offCentre = range(0, 24).filter((step) =>
      readFigure(learnScene('train', { ...alone, step })).texts.includes('no bound: $h$ is off centre'),
    )
    expect(offCentre.length).toBeGreaterThanOrEqual(3)
    for (const step of offCentre) checkTrain({ ...alone, step })
  })

  test('a loss under 2(1−ρ)n stands beside the floor for its own size', () => {
    const scene = learnScene('train', { rho: 0, step: 71 })
    const { texts, tables } = readFigure(showOnly(['loss'])(scene))
    const [, floor, scaled] = /^floor \$(.+?)\$, scaled \$(.+?)\$/m.exec(texts.join('\n')).map(Number)
    const { loss, standardError } = tables.training.at(-1)
    expect(loss).toBeLessThan(floor - 4 * standardError)
    expect(Math.abs(loss - scaled)).toBeLessThan(4 * standardError)
  })

  test.each([
    [{ rho: 0 }, 'unrelated'],
    [{ rho: 1 }, 'identical'],
    [{ rho: 0, objective: 'alignment' }, 'collapsing'],
    [{ mixing: typed('z1; z1') }, 'flattens'],
    [{ learningRate: 10 }, 'diverged'],
  ])('%j is found to be %s in mid-run', (settings, finding) =>
    expect(checkTrain({ ...brief, ...settings, step: 45 })).toBe(finding),
  )

  test('noise in the loss at a small ρ puts no bound under its error', () => {
    const settings = { objective: 'infonce', mixing: typed('max(z1, 0); z2'), rho: 0.01, lambda: 1e-4, seed: 296 }
    const rows = readFigure(learnScene('train', { ...settings, width: 8, depth: 1, steps: 100, step: 1 })).tables
      .training
    const bounded = rows.filter(({ bound }) => bound !== '')
    expect(bounded.length).toBeGreaterThan(10)
    for (const { bound, procrustesError } of bounded) expect(bound).toBeGreaterThanOrEqual(procrustesError)
  })

  test('the headline and the scores agree on a mirror', () => {
    const ends = range(1, 6).map((seed) =>
      checkTrain({ ...brief, mixing: typed('z1; z2'), steps: 600, step: 71, seed }),
    )
    expect(new Set(ends)).toEqual(new Set(['rotation', 'mirror']))
  })

  test('every finding holds, over seeded runs and checkpoints', () =>
    sweep(
      {
        objective: fc.constantFrom(...objectives),
        mixing: fc.constantFrom(banana, { kind: 'spiral' }, typed('z2; z1'), typed('z1; z2^2')),
        rho: setting(0, 1),
        shape: fc.constantFrom(2, 2, 2, 0.5, 32),
        learningRate: fc.constantFrom(0.02, 0.02, 1e-5, 0.5),
        seed: fc.nat(1000),
        step: setting(0, 71, 1),
      },
      (settings) => void checkTrain({ ...brief, ...settings }),
      10,
    ))

  test('a step that training has yet to reach is not judged by an earlier one', () => {
    function ask(job, input) {
      const state = askAtOnce(job, input)
      if (job.name !== 'train') return state
      return { ...state, done: false, value: { checkpoints: state.value.checkpoints.slice(0, 20) } }
    }
    expect(readFigure(learnScene('train', { ...brief, step: 71 }), { ask }).finding).toBe('catchingUp')
  })
})

describe('Solve', () => {
  test.each([
    [{ rho: 1 }, 'identical'],
    [{ mixing: typed('z1; z1') }, 'flattens'],
  ])('%j is found to be %s', (settings, finding) => expect(checkSolve(settings)).toBe(finding))

  test('a solution for other settings is marked as old, and keeps its own footer', () => {
    const solved = { mixing: typed('z1; z1') }
    const [{ settings }, now] = [learnScene('spectral', solved), learnScene('spectral', { mixing: banana, rho: 0.5 })]
    const { mixing } = settings.learn.training
    const ask = (job, input) => ({
      ...askAtOnce(job, { ...input, rho: 0.9, settings: { ...input.settings, mixing } }),
      fresh: false,
      done: false,
    })
    const { finding, texts } = readFigure(now, { ask })
    expect(finding).toBe('old')
    expect(texts.join()).toMatch(/old results.*\\rho=0\.90.*Formula/)
    expect(texts.join()).not.toContain('Banana')
    expect(drawFigure(now, { ask }).figure.leave(now).map).toBe(now.map)
  })
})

test('a sweep with alignment alone names no peak', () =>
  expect(checkSweep({ ...brief, objective: 'alignment' })).toBe('unconstrained'))

describe('a typed mixing', () => {
  test.each(Object.entries(lossy))('%s %s z', (text, fault) => expect(mixingFault(typed(text))).toBe(fault))

  test.each(['z2; z1', 'z1^3; z2', 'exp(z1); z2 + z1^2', '0.001*z1; 1000*z2; z3', 'z1 + tanh(2*z2); z2 - tanh(z1)'])(
    '%s has an inverse, and no fault',
    (text) => expect(mixingFault(typed(text))).toBeUndefined(),
  )
})
