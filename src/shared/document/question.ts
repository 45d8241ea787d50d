import * as v from 'valibot'
import { integerBetween } from '../base/validators'
import { panelIdsSchema } from './panels'
import { wordingSchema } from './wording'

/** Words are counted in characters. */
export const questionLimits = { text: 1000, choices: 6, choice: 200 }

const flag = v.optional(v.boolean('must be true or false'))

/** A question to the room. Its words are Markdown. Slides keep it unanswered, so nothing shows an answer by default. */
export const questionSchema = v.pipe(
  v.object(
    {
      text: wordingSchema(questionLimits.text),
      choices: v.optional(
        v.pipe(v.array(wordingSchema(questionLimits.choice), 'must be a list'), v.maxLength(questionLimits.choices)),
        [],
      ),
      /** The places of the right choices, counted from 0. */
      correct: v.optional(v.array(integerBetween({ min: 0, max: questionLimits.choices - 1 }), 'must be a list'), []),
      answer: v.optional(wordingSchema(questionLimits.text), ''),
      /** Whether the figure keeps its labels and numbers before the answer. */
      labelled: flag,
      /** The panels that wait for the answer. */
      withheld: v.optional(panelIdsSchema),
      answered: flag,
    },
    'must be an object',
  ),
  v.forward(
    v.check(({ choices, correct }) => correct.every((place) => place < choices.length), 'must name one of the choices'),
    ['correct'],
  ),
)

export type Question = Readonly<v.InferOutput<typeof questionSchema>>
