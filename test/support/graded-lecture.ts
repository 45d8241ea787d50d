import { noAnswer, taskDigest } from '@shared/document/answers'
import { answersToBytes } from '@shared/document/answers-file'
import { liveSlide, textSlide } from './own-slides'
import { light } from './scenes'

const blank = { hint: '', solution: '' }
const condition = (quantity, is, value) => ({ quantity, is, value, tolerance: 0 })

/** Every text that must stay out of a hand-out has SECRET in it, and the withheld numbers have digits of their own. */
export const tasks = {
  pick: {
    kind: 'choice',
    id: 'pick',
    text: 'Which maps keep $\\|z\\|$?',
    hint: 'Think of lengths.',
    solution: 'Orthogonal maps do.',
    choices: ['A rotation', 'A shear', 'A mirror'],
    correct: [0, 2],
  },
  decay: {
    kind: 'number',
    id: 'decay',
    text: { en: 'What is $\\rho^3$?', zh: '$\\rho^3$ 是多少？' },
    hint: '',
    solution: 'SECRET cube',
    withheld: true,
    value: 0.7291357,
    tolerance: 0.0024681,
  },
  why: { kind: 'text', id: 'why', text: 'Say why.', ...blank },
  goal: {
    kind: 'goal',
    id: 'goal',
    text: 'Find green checks and a large loss.',
    hint: '',
    solution: 'SECRET twist',
    withheld: true,
    conditions: [condition('checks', 'equal', 1), condition('loss', 'above', 1.0013579)],
  },
}

export const gradedLecture = {
  title: 'Week 3',
  slides: [
    { ...textSlide('Lengths'), notes: 'SECRET note', reading: 'Read **this** first.', task: tasks.pick },
    { ...liveSlide('Decay'), task: tasks.decay },
    { ...liveSlide('Between'), notes: { en: '', zh: 'SECRET 备注' }, controls: ['rho'] },
    { ...textSlide('Why'), task: tasks.why },
    { ...liveSlide('Goal'), controls: ['map'], task: tasks.goal },
  ],
}

/** A twist keeps the Gaussian. A strong one has a loss above 1, and a weak one stays near the floor of 0.6. */
export const twisted = (a) => light({ map: { kind: 'twist', a } })

/** A student's sheet. `given` holds what was answered, by the id of the task. */
export const sheetOf = (student, given, changes = {}) => ({
  student,
  lecture: gradedLecture.title,
  saved: '2030-01-31T09:00:00.000Z',
  answers: Object.fromEntries(
    Object.entries<object>(given).map(([id, answer]) => [
      id,
      { ...noAnswer, ...(tasks[id] && { asked: taskDigest(tasks[id]) }), ...answer },
    ]),
  ),
  ...changes,
})

export const answersFile = (name, ...sheet: Parameters<typeof sheetOf>) => ({
  name,
  bytes: answersToBytes(sheetOf(...sheet)),
})

export const allRight = {
  pick: { choices: [2, 0] },
  decay: { number: '0.9^3' },
  why: { text: '=HYPERLINK("x")\n<b>因为</b> $x$' },
  goal: { scene: twisted(3) },
}

export const allWrong = { pick: { choices: [0] }, decay: { number: '3/4' }, goal: { scene: twisted(0.1) } }
