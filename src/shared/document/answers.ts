import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { sceneSchema } from './scene'
import { type Task, taskLimits } from './task'
import type { Wording } from './wording'

/** The name and what is typed are counted in characters. */
export const answerLimits = { student: 100, number: 200, text: 20_000, tries: 1_000_000, megabytes: 50 }

const typed = (longest: number) => v.optional(v.pipe(v.string('must be text'), v.maxLength(longest)))
const flag = v.optional(v.boolean('must be true or false'), false)

/** What a student did about one task. It holds no verdict: whoever reads it marks it again. */
export const answerSchema = v.object(
  {
    /** The places of the ticked choices, counted from 0. */
    choices: v.optional(
      v.pipe(
        v.array(integerBetween({ min: 0, max: taskLimits.choices - 1 }), 'must be a list'),
        v.maxLength(taskLimits.choices),
      ),
    ),
    /** The number as it was typed. */
    number: typed(answerLimits.number),
    text: typed(answerLimits.text),
    /** The figure that was recorded for a goal. */
    scene: v.optional(sceneSchema),
    /** The `taskDigest` of the task as it was worded when this answer was given. */
    asked: typed(40),
    /** How many answers were checked. */
    tries: v.optional(integerBetween({ min: 0, max: answerLimits.tries }), 0),
    /** Whether this answer is the one that was last checked. */
    checked: flag,
    sawHint: flag,
    sawSolution: flag,
  },
  'must be an object',
)

export type Answer = Readonly<v.InferOutput<typeof answerSchema>>

export const noAnswer: Answer = v.getDefaults(answerSchema)

/** One student's answers to one lecture, each under its task's id. */
export interface AnswerSheet {
  readonly student: string
  /** The lecture's title. */
  readonly lecture: Wording
  /** When the file was saved, by the student's own clock, in ISO 8601. */
  readonly saved: string
  readonly answers: Readonly<Record<string, Answer>>
}

export const answerTo = ({ answers }: Pick<AnswerSheet, 'answers'>, { id }: Task): Answer =>
  Object.hasOwn(answers, id) ? answers[id] : noAnswer

export const shortDigest = (data: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(data)))).slice(0, 16)

/** The question and any choices, in every language. */
export const questionOf = (task: Task): string[] =>
  [task.text, ...(task.kind === 'choice' ? task.choices : [])].flatMap((words) =>
    typeof words === 'string' ? [words] : [words.en, words.zh],
  )

/** Stands for what a task asks. It reads nothing that a hand-out withholds. */
export const taskDigest = (task: Task): string => shortDigest([task.kind, questionOf(task)])

export function isAnswered({ kind }: Task, answer: Answer): boolean {
  if (kind === 'choice') return !!answer.choices?.length
  return kind === 'goal' ? !!answer.scene : !!answer[kind]?.trim()
}
