import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { keepProgress } from '@renderer/chapters/pixels/clock'
import { changeSettings, settingsOf } from '@renderer/chapters/registry'
import { figureOf, standalone } from '@renderer/chapters/scene-figure'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { range } from '@shared/base/numbers'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { untrainedArmJob } from '@shared/engine/jobs/learning/arm'
import { PIXEL_CHECKPOINTS } from '@shared/learning/pixels/recipe'
import { wrappedLimit } from '@shared/math/wrapping'
import { figureFaults } from '../../support/figure-faults'
import { askAtOnce, drawFigure, sceneOf } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'

const LAST = PIXEL_CHECKPOINTS - 1
const runOf = ({ links = 2, spread = 0.6, rho = 0.9, lastRho = rho, objective = 'sigreg' } = {}) => ({
  arm: { links, spread },
  rhos: range(1, links).map((joint) => (joint === links ? lastRho : rho)),
  objective,
  seed: 7,
})

/** A scene that holds a run with these last scores. Its weights are untrained ones, which no finding reads. */
function holding(view, world, last, checkpoint = LAST) {
  const run = runOf(world)
  const { links, spread } = run.arm
  const { projection, checkpoints } = askAtOnce(untrainedArmJob, runOf({ links })).value
  const { network, metrics } = checkpoints[0]
  const start = { ...metrics, r2: 0.1, variance: 0.5 }
  const trained = {
    run,
    steps: 1000,
    encoder: { projection, network },
    untrained: network,
    checkpoints: range(0, checkpoint).map((i) => ({
      step: 20 * i,
      metrics: i < checkpoint ? start : { ...start, ...last },
    })),
  }
  const settings = { view, links, spread, lastRho: run.rhos.at(-1), objective: run.objective, trained }
  return sceneOf('pixels', settings, { rho: run.rhos[0], step: view === 'train' ? checkpoint : 0 })
}

const withoutTraining = (job, input) => {
  expect(job.name).not.toMatch(/train/)
  return askAtOnce(job, input)
}
const findingOf = (scene) => figureOf(scene, withoutTraining).finding()

const share = setting(0, 1)
const high = fc.oneof(share, setting(0.88, 1))
const world = fc.record({
  links: fc.constantFrom(2, 3),
  spread: fc.oneof(fc.constant(0.6), setting(0.2, 2.5)),
  rho: fc.oneof(fc.constant(0.9), share),
  lastRho: fc.option(share, { nil: undefined, freq: 2 }),
  objective: fc.constantFrom('sigreg', 'sigreg', 'sigreg', 'whitening', 'alignment'),
})
const outcome = {
  world,
  byJoint: fc.tuple(high, high, high),
  variance: fc.constantFrom(1, 1, 1, 0.3, 0.001),
  form: fc.constantFrom(
    { linear: false },
    { linear: true },
    { linear: true, orthogonal: 'rotation' },
    { linear: true, orthogonal: 'mirror' },
  ),
}
function scoresOf({ world: { links }, byJoint, variance, form }) {
  const r2ByLatent = byJoint.slice(0, links)
  return { r2ByLatent, r2: r2ByLatent.reduce((a, b) => a + b) / links, variance, form }
}

describe('what is said of an encoder follows from its scores', () => {
  test('in Train, at any checkpoint', () => {
    const seen = new Set()
    sweep(
      { ...outcome, checkpoint: fc.constantFrom(1, 20, LAST, LAST, LAST) },
      ({ checkpoint, ...drawn }) => {
        const scores = scoresOf(drawn)
        const { rhos, objective } = runOf(drawn.world)
        const { id } = findingOf(holding('train', drawn.world, scores, checkpoint))
        const [worst, ended] = [Math.min(...scores.r2ByLatent), checkpoint === LAST]
        const holds = {
          rotation: ended && worst >= 0.9 && scores.form.orthogonal === 'rotation',
          mirror: ended && worst >= 0.9 && scores.form.orthogonal === 'mirror',
          skewed: ended && worst >= 0.9 && scores.form.linear && !scores.form.orthogonal,
          rough: ended && worst >= 0.9 && !scores.form.linear,
          partial: ended && worst < 0.9 && scores.r2 >= 0.2,
          nothing: ended && scores.r2 < 0.2,
          unfolding: !ended && scores.r2 > 0.2,
          searching: !ended && scores.r2 <= 0.2 + 1e-12,
          collapsing: objective === 'alignment' && scores.variance < 0.45,
          collapsed: objective === 'alignment' && scores.variance < 0.02,
          overpowered: objective !== 'alignment' && scores.variance < 0.02,
          unrelated: rhos.every((rho) => rho === 0),
          identical: rhos.every((rho) => rho === 1),
        }
        expect(holds[id], id).toBe(true)
        seen.add(id)
      },
      400,
    )
    expect(seen.size).toBeGreaterThanOrEqual(11)
  })

  test('in Break it', () => {
    const seen = new Set()
    sweep(
      outcome,
      (drawn) => {
        const scores = scoresOf(drawn)
        const { rhos, arm } = runOf(drawn.world)
        const { id, headline } = findingOf(holding('break', drawn.world, scores))
        const [slowest, limit] = [Math.max(...rhos), wrappedLimit(arm.spread)]
        seen.add(id)
        if (id === 'fastJointLost') {
          expect(Math.min(...rhos)).toBeLessThan(slowest ** 2)
          expect(scores.r2ByLatent.some((r2, joint) => rhos[joint] < slowest && r2 < limit / 2)).toBe(true)
          expect(scores.r2ByLatent[rhos.indexOf(slowest)]).toBeGreaterThanOrEqual(limit / 2)
        } else if (id === 'wrapped') {
          expect(arm.spread).toBeGreaterThan(0.8)
          expect(headline.en.match(/\d\.\d{3}/g)).toEqual([limit.toFixed(3), scores.r2.toFixed(3)])
        } else if (id === 'survives') {
          expect(new Set(rhos).size).toBe(2)
          expect(Math.min(...scores.r2ByLatent)).toBeGreaterThanOrEqual(0.9)
        } else expect(id).toBe(findingOf(holding('train', drawn.world, scores)).id)
      },
      400,
    )
    expect([...seen]).toEqual(expect.arrayContaining(['fastJointLost', 'wrapped', 'survives']))
  })
})

describe('a run that was really trained', () => {
  const kept = (scene) => figureOf(scene, askAtOnce).keep(scene)
  const trained = () => kept(sceneOf('pixels', { view: 'train' }, { step: LAST }))
  const inView = (view, scene, step = 0) => ({ ...changeSettings({ view })(scene), step })

  test('is kept once, is saved as version 2, and reopens in every figure without training', () => {
    const text = sceneToText(standalone(trained()))
    expect(JSON.parse(text).version).toBe(2)
    const reopened = standalone(sceneFromText(text))
    for (const scene of [reopened, ...['arm', 'plan', 'break'].map((view) => inView(view, reopened))]) {
      const { figure } = drawFigure(scene, { ask: withoutTraining })
      expect(figure.finding).toMatch(/^(rotation|mirror|nearlyShortest)$/)
      expect(figure.keep).toBeUndefined()
    }
  })

  test('reopens half-way without training, and is finished for a plan', () => {
    const halfWay = kept(sceneOf('pixels', { view: 'train' }, { step: 20.4 }))
    expect(readFigure(halfWay, { ask: withoutTraining }).tables.training).toHaveLength(21)
    expect(settingsOf(kept(inView('plan', halfWay))).trained).toEqual(settingsOf(trained()).trained)
  })

  test('is not shown under other settings, and stays through Undo', () => {
    expect(readFigure({ ...inView('arm', trained()), rho: 0.8 }).finding).toBe('untrained')
    const undone = keepProgress(inView('plan', trained(), 3), false)(sceneOf('pixels', { view: 'train' }))
    expect([undone.step, findingOf(undone).id]).toEqual([LAST, findingOf(trained()).id])
  })

  test('is refused when its weights are damaged, or are another arm’s', () => {
    const { trained: good } = settingsOf(trained())
    const open = (changes) => () => standalone(sceneOf('pixels', { trained: { ...good, ...changes } }))
    expect(open({ untrained: { ...good.untrained, weights: 'AAAA' } })).toThrow(/damaged/)
    expect(open({ run: runOf({ links: 3 }) })).toThrow(/does not fit its arm/)
  })

  test('has a plan’s headline that follows from the poses on show', () => {
    const end = fc.tuple(setting(-3.3, 3.3), setting(-3.3, 3.3), fc.constant(0))
    const plan = inView('plan', trained())
    const seen = new Set()
    sweep(
      { start: end, goal: fc.option(end, { freq: 8 }) },
      ({ start, goal }) => {
        const { finding, tables } = readFigure(changeSettings({ start, goal: goal ?? start })(plan))
        const [learned, pixels, untrained, least] = ['learned', 'pixels', 'untrained', 'shortest'].map((id) =>
          tables[`${id} plan`].reduce(
            (cost, z, i, poses) =>
              i ? cost + 0.36 * ((z.z1 - poses[i - 1].z1) ** 2 + (z.z2 - poses[i - 1].z2) ** 2) : 0,
            0,
          ),
        )
        const best = Math.min(pixels, untrained)
        const holds = {
          samePose: least < 1e-3,
          nearlyShortest: learned <= 1.105 * least,
          cheapest: learned > 1.1 * least && learned < best,
          noBetter: learned > best - 0.01 * least,
        }
        expect(holds[finding], finding).toBe(true)
        seen.add(finding)
      },
      30,
    )
    expect([...seen]).toEqual(expect.arrayContaining(['samePose', 'nearlyShortest', 'cheapest']))
  })
})

test.each(['arm', 'train', 'break', 'plan'])(
  '%s fits with three links and their Q, wide angles and unequal ρ',
  (view) => {
    const scores = { r2: 0.91, r2ByLatent: [0.91, 0.91, 0.91], variance: 1 }
    const scene = holding(view, { links: 3, spread: 2.5, rho: 0.95, lastRho: 0.35 }, scores)
    for (const language of ['en', 'zh']) {
      expect
        .soft(figureFaults(drawFigure(scene, { page: frame({ width: 1320, height: 1080 }), language }), 20))
        .toEqual([])
      expect
        .soft(figureFaults(drawFigure(scene, { page: frameScrolling({ width: 320, height: 480 }, 1), language }), 12))
        .toEqual([])
    }
  },
)
