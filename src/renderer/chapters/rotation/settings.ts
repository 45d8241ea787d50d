import * as v from 'valibot'
import { field, integerBetween, limits, numberBetween } from '@shared/base/validators'
import { angleLimits } from '@shared/maps/rotation'
import { shapes } from '../../figure/charts/shapes'
import type { FigureContext } from '../../figure/context'
import { quarterTurns } from './compose-examples'

export const MOST_MOVES = 5
export const LONGEST_LAG = 10_000

/** The ways to write a Q, each with its count of numbers. */
export const formSizes = { axis: 4, euler: 3, quaternion: 4, matrix: 9 }
export type Form = keyof typeof formSizes

const form = v.picklist(Object.keys(formSizes) as Form[])
const numbers = v.pipe(v.array(numberBetween(limits.entry)), v.maxLength(9))
const progress = numberBetween({ min: 0, max: 1 })

const move = v.object({
  axis: field.axis,
  angle: numberBetween(angleLimits),
  mirror: v.boolean(),
})

export const settingsSchema = v.object({
  view: v.optional(v.picklist(['rotation', 'axis', 'compose', 'matrix', 'ball', 'degrees']), 'rotation'),
  /** What the cloud carries. With `auto`, each figure takes the landmarks that suit it. */
  shape: v.optional(v.picklist(['auto', ...shapes]), 'auto'),
  coloured: v.optional(v.boolean(), true),
  /** How much of the fitted Q has been undone. */
  aligned: v.optional(progress, 0),
  /** The step whose clouds Q is fitted to. */
  fitStep: v.optional(field.step, 0),
  /** The dot that is ringed in both clouds. */
  marked: v.optional(v.nullable(integerBetween({ min: 0, max: limits.points.max })), null),
  /** How many times Random Q has been pressed. */
  draws: v.optional(integerBetween(limits.seed), 0),
  showTriangle: v.optional(v.boolean(), false),
  triangle: v.optional(v.pipe(v.array(field.vector), v.length(3)), [
    [-2.2, 0.9, 0.6],
    [1.5, 1.9, -0.3],
    [0.9, -1.8, 0.4],
  ]),
  /** Hides the map and all that would give it away, for the audience to guess. */
  quiz: v.optional(v.boolean(), false),
  /** What a quiz calls the cloud, so that the audience can vote between two. */
  quizName: v.optional(v.nullable(v.picklist(['A', 'B'])), null),

  /** The form in which the side panel offers Q for editing. */
  form: v.optional(form, 'axis'),
  /** The numbers as they were last given, since a Q has many. They count only while the map still has the entries `q`. */
  given: v.optional(
    v.nullable(
      v.pipe(
        v.object({ form, values: numbers, q: v.pipe(numbers, v.length(9)) }),
        v.check(({ form, values }) => values.length === formSizes[form], 'has the wrong count of values for its form'),
      ),
    ),
    null,
  ),
  /** How much of the path from I to Q has been travelled. */
  travelled: v.optional(progress, 1),

  /** The moves to compose, the first first. */
  moves: v.optional(v.pipe(v.array(move), v.minLength(1), v.maxLength(MOST_MOVES)), quarterTurns),
  /** The place of the move that the controls and handles edit. */
  selected: v.optional(integerBetween({ min: 0, max: MOST_MOVES - 1 }), 0),
  /** How many of the moves have been made. Null is all of them. */
  made: v.optional(v.nullable(numberBetween({ min: 0, max: MOST_MOVES })), null),

  /** How far a matrix has gone towards the nearest orthogonal one. */
  pressed: v.optional(progress, 0),
  /** The number of OU steps over which h is averaged. */
  lag: v.optional(numberBetween({ min: 0, max: LONGEST_LAG }), 0),
})

export type Settings = v.InferOutput<typeof settingsSchema>
export type Context = FigureContext<Settings>
