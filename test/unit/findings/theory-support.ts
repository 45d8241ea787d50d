import fc from 'fast-check'
import { expect } from 'vitest'
import { frame } from '@renderer/figure/framing'
import { figureFaults } from '../../support/figure-faults'
import { drawFigure } from '../../support/figures'
import { readFigure, setting } from '../../support/sweep'

/** The slider's values, and those that typing or the OU chapter's other sliders lead to. */
export const anyRho = fc.oneof(
  { weight: 5, arbitrary: setting(0, 1) },
  { weight: 1, arbitrary: fc.constantFrom(0.9 ** 0.125, 0.9999, 0.001, Math.exp(-13.5), 1e-90) },
)

export const sampling = { seed: fc.nat(1000), samples: fc.constantFrom(1000, 4000) }

const narrowest = frame({ width: 1320, height: 1080 })

/** Reads a figure in English, having checked that its words fit and are all values, in one language or the other. */
export function readSound(scene) {
  const language = scene.seed % 2 ? 'zh' : 'en'
  expect(figureFaults(drawFigure(scene, { page: narrowest, language }), 20)).toEqual([])
  const read = readFigure(scene)
  const cells = Object.values(read.tables).flatMap((rows) => rows.flatMap(Object.values))
  expect(cells.filter((cell) => typeof cell !== 'string' && !Number.isFinite(cell))).toEqual([])
  return { ...read, words: read.texts.join('\n') }
}

/** A sweep makes thousands of comparisons, some with skewed estimates, so each is allowed six standard errors. */
export const expectMeasures = ({ measured, standardError }, truth, slack = 1e-6) =>
  expect(Math.abs(measured - truth)).toBeLessThan(6 * standardError + slack)

export const normalDensity = (x, mean = 0, variance = 1) =>
  Math.exp(-((x - mean) ** 2) / (2 * variance)) / Math.sqrt(2 * Math.PI * variance)

/** The midpoint rule. */
export function integral(f, from, to, pieces = 400) {
  const width = (to - from) / pieces
  let total = 0
  for (let i = 0; i < pieces; i++) total += f(from + (i + 0.5) * width) * width
  return total
}

/** he₀ to he_last, from the recurrence of the unnormalised polynomials. */
export function hermites(x, last) {
  const plain = [1, x]
  for (let d = 1; d < last; d++) plain.push(x * plain[d] - d * plain[d - 1])
  let factorial = 1
  return plain.slice(0, last + 1).map((value, d) => value / Math.sqrt((factorial *= d || 1)))
}

/** Whether each of these grips is there, and lies within its panel. */
export function expectGripsInPanels(scene, ids) {
  const { layers, cells } = drawFigure(scene)
  const grips = layers.flatMap(({ id, marks }) =>
    marks.filter((mark) => mark.type === 'grip' && ids.includes(mark.id)).map((grip) => ({ grip, panel: id })),
  )
  expect(grips.map(({ grip }) => grip.id).sort()).toEqual(ids.toSorted())
  for (const { grip, panel } of grips) {
    const { x, y, width, height } = cells.find(({ id }) => id === panel).box
    expect(Math.abs(grip.box.x + grip.box.width / 2 - x - width / 2)).toBeLessThan(width / 2 - 10)
    expect(Math.abs(grip.box.y + grip.box.height / 2 - y - height / 2)).toBeLessThan(height / 2 - 10)
  }
}

/** The scene after a grip is dragged by so many units. */
export const dragGrip = (scene, id, by) =>
  drawFigure(scene)
    .marks.find((mark) => mark.type === 'grip' && mark.id === id)
    .drag(
      [0, 0],
      by,
    )(scene)
