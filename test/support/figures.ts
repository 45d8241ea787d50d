import * as v from 'valibot'
import { composeScene } from '@renderer/chapters/compose-scene'
import { examples } from '@renderer/chapters/rotation/compose-examples'
import { frame } from '@renderer/figure/framing'
import { layersOf } from '@renderer/figure/layout/compose'
import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { describeError } from '@shared/base/problem'
import { openingScene } from '@shared/document/scene'
import { endOfRound } from '@shared/engine/job'
import { jobNamed } from '@shared/engine/jobs'
import { PIXEL_CHECKPOINTS } from '@shared/learning/pixels/recipe'
import { defaultTraining } from '@shared/learning/settings'
import { dataReports } from './data-worlds'
import { ownResults } from './own-worlds'
import { sceneOf } from './quick-scene'
import { typesetter } from './typesetter'

export const twist = { kind: 'twist', a: 1.5 }
const shear = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 }
const mirror = { ...openingScene.map, mirror: true }
const training = { ...defaultTraining, steps: 200, width: 12 }

/** What the sweep over dimensions kept in a scene, rounded. It is too slow to train for every test. */
const dimensionScores = {
  rho: 0.9,
  seed: 7,
  points: [
    [2, 0.701, 0.99989, 0.99979, 0.947],
    [4, 0.685, 0.99984, 0.99977, 0.91],
    [8, 0.756, 0.99975, 0.99972, 0.985],
    [16, 0.728, 0.99959, 0.99956, 0.742],
    [32, 0.732, 0.99967, 0.99967, 0.577],
    [64, 0.732, 0.99946, 0.99954, 0.548],
  ].flatMap(([dimension, linearR2, ...scores]) =>
    ['sigreg', 'whitening', 'infonce'].map((objective, i) => ({ dimension, objective, r2: scores[i], linearR2 })),
  ),
}

export { sceneOf }

/** Every figure of every chapter, and the settings that change what one is made of. */
export const figures = Object.entries({
  rotation: sceneOf('rotation'),
  'rotation-twist': sceneOf('rotation', {}, { map: twist }),
  'rotation-quiz': sceneOf('rotation', { quiz: true, coloured: false }),
  'rotation-aligned': sceneOf('rotation', { aligned: 1 }),
  'rotation-triangle': sceneOf('rotation', { showTriangle: true, aligned: 1 }),
  'rotation-shape': sceneOf('rotation', { shape: 'sphere' }, { map: twist }),
  'rotation-axis': sceneOf('rotation', { view: 'axis' }),
  'rotation-axis-mirror': sceneOf('rotation', { view: 'axis', travelled: 0.3 }, { map: mirror }),
  'rotation-compose': sceneOf('rotation', { view: 'compose' }),
  'rotation-compose-mirrors': sceneOf('rotation', { view: 'compose', moves: examples.mirrors.moves }),
  'rotation-matrix': sceneOf('rotation', { view: 'matrix' }, { map: shear }),
  'rotation-ball': sceneOf('rotation', { view: 'ball' }, { samples: 1000 }),
  'rotation-degrees': sceneOf('rotation', { view: 'degrees', lag: 4 }, { map: twist }),
  ou: sceneOf('ou', {}, { step: 2 }),
  'ou-siblings': sceneOf('ou', { pairing: 'siblings', dimension: 3 }, { step: 8 }),
  'hermite-step': sceneOf('hermite'),
  'hermite-time': sceneOf('hermite', { view: 'time' }, { step: 2 }),
  mehler: sceneOf('mehler'),
  'spectrum-map': sceneOf('spectrum', {}, { map: twist }),
  'spectrum-map-flat': sceneOf('spectrum', {}, { map: { ...shear, dimension: 2 } }),
  'spectrum-beat': sceneOf('spectrum', { view: 'beat' }),
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((proofStep) => [
      `proof-step-${proofStep}`,
      sceneOf('proof', { proofStep }, { map: proofStep < 6 ? twist : shear }),
    ]),
  ),
  'proof-floor': sceneOf('proof', { view: 'floor' }, { map: twist }),
  'proof-kinds': sceneOf('proof', { view: 'kinds' }),
  'proof-lean': sceneOf('proof', { view: 'lean' }),
  ...Object.fromEntries(
    ['constraint', 'world', 'transition', 'optimum', 'planning'].map((view) => [
      `assumptions-${view}`,
      sceneOf('assumptions', { view }),
    ]),
  ),
  'learn-untrained': sceneOf('learn', { training }),
  'learn-train': sceneOf('learn', { training }, { step: 71 }),
  'learn-spectral': sceneOf('learn', { view: 'spectral' }),
  'learn-sweep': sceneOf('learn', { view: 'sweep', training }),
  'pixels-arm': sceneOf('pixels'),
  'pixels-untrained': sceneOf('pixels', { view: 'train', links: 3 }),
  'pixels-train': sceneOf('pixels', { view: 'train' }, { step: PIXEL_CHECKPOINTS - 1 }),
  'pixels-plan': sceneOf('pixels', { view: 'plan' }, { step: 2.5 }),
  'pixels-break': sceneOf('pixels', { view: 'break' }),
  'pixels-own-empty': sceneOf('pixels', { view: 'own' }),
  'pixels-own': sceneOf('pixels', { view: 'own', own: ownResults.pictures() }),
  'pixels-own-vectors': sceneOf('pixels', { view: 'own', own: ownResults.vectors() }),
  'learn-dimensions': sceneOf('learn', { view: 'dimensions', sweeping: false, dimensionScores }),
  'data-qualified': sceneOf('data', { report: dataReports.qualified() }),
  data: sceneOf('data', { colour: 0 }),
  'data-embeddings': sceneOf('data', { report: dataReports.embeddings() }),
  'data-checkpoints': sceneOf('data', { report: dataReports.checkpoints() }),
  ...Object.assign({}, ...Object.values(import.meta.glob('./figure-scenes/*.ts', { eager: true, import: 'default' }))),
})

const answerTo = memoize((question) => {
  const [name, given] = JSON.parse(question)
  const job = jobNamed(name)
  const input = v.parse(job.input, given)
  let total
  try {
    for (let first = 0; first < job.parts(input); first = endOfRound(job, input, first)) {
      const round = range(first, endOfRound(job, input, first) - 1)
      const carries = round.map((index) => (first > 0 ? job.carry(total, input, index) : undefined))
      if (first > 0 && carries[0] === undefined) break
      const parts = round.map((index, i) => job.run(input, { index, carry: carries[i], report() {} }))
      for (const [i, part] of parts.entries()) total = job.merge(total, part, input, first + i)
    }
    return { value: job.summarise(total, input), input, fresh: true, done: true, progress: 1 }
  } catch (error) {
    return { problem: describeError(error), fresh: false, done: true, progress: 1 }
  }
}, 2000)

/** Draws a scene under Node, as the window would in a picture of this size or on this page. */
export function drawFigure(
  scene,
  { page = frame({ width: 1920, height: 1080 }), language = 'en', ask = askAtOnce } = {},
) {
  const setting = { language, typesetter }
  const composition = composeScene(scene, page, { ...setting, ask })
  const layers = layersOf(composition, setting)
  return { ...composition, layers, marks: layers.flatMap(({ marks }) => marks) }
}

/** Stands in for the workers, and has every final result at once. */
export const askAtOnce = (job, input) => answerTo(JSON.stringify([job.name, input]))
