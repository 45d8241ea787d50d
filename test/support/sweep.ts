import fc from 'fast-check'
import { drawFigure } from './figures'

const EFFORT = Number(process.env.MEHLER_SWEEP_EFFORT ?? 1)
const SEED = Number(process.env.MEHLER_SWEEP_SEED ?? 7)

/** All that a figure says about a scene, with the numbers that it plots by the names of their tables. */
export function readFigure(scene, options = {}) {
  const { figure, marks } = drawFigure(scene, options)
  const record = (columns) => (row) => Object.fromEntries(columns.map((column, i) => [column, row[i]]))
  return {
    finding: figure.finding,
    explanation: figure.explanation[options.language ?? 'en'],
    texts: marks.filter(({ type }) => type === 'text').map(({ source }) => source),
    tables: Object.fromEntries(figure.tables.map(({ name, columns, rows }) => [name, rows.map(record(columns))])),
    marks,
  }
}

/** A number in a control's range: on the slider's steps, and often at one of its ends. */
export const setting = (min, max, step = 0.01) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.constantFrom(min, max) },
    {
      weight: 3,
      arbitrary: fc.noBias(
        fc.integer({ min: 0, max: Math.floor((max - min) / step) }).map((i) => +(min + i * step).toPrecision(12)),
      ),
    },
  )

/** Checks a figure over seeded settings. MEHLER_SWEEP_EFFORT multiplies the runs, and MEHLER_SWEEP_SEED picks others. */
export const sweep = (settings, check, runs) =>
  fc.assert(fc.property(fc.record(settings), check), { seed: SEED, numRuns: runs * EFFORT, endOnFailure: true })
