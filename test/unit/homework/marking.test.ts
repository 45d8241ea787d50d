import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { markWritten, meets } from '@shared/document/answer-marking'
import { readNumber } from '@shared/document/answer-number'
import { noAnswer, taskDigest } from '@shared/document/answers'
import { allowsSeveral, hasKey, taskForStudents, taskSchema } from '@shared/document/task'
import { holds } from '../../support/properties'

const taskOf = (fields) => v.parse(taskSchema, { id: 'a', text: 'Why?', ...fields })
const verdictOf = (task, given) => markWritten(task, { ...noAnswer, ...given })?.verdict

describe('a typed number', () => {
  test.each([
    ...['0.81', '0,81', '.81', ',81', '81%', '81 ％', '０．８１', '0。81', ' +0.810 ', '0,810', '= 0.81', '≈0.81']
      .concat('0.9^2', '0,9^2', '0.9²', '0.9**2', '81/100', '8.1e-1', '8.1×10^-1', '（0.9）＾2', '\\frac{81}{100}')
      .map((typed) => [typed, 0.81]),
    ['−1', -1],
    ['−1/3', -1 / 3],
    ['½', 0.5],
    ['1e-3', 0.001],
    ['1/1e-3', 1000],
    ['-5%', -0.05],
    ['120°', 120],
    ['2(1-0.9)3', 0.6],
    ['1/sqrt(2)', Math.SQRT1_2],
    ['1/√2', Math.SQRT1_2],
    ['max(1,2)', 2],
    ['1,000,000', 1e6],
    ['1,000.5', 1000.5],
  ])('%s is %d', (typed, value) => expect(readNumber(typed).value).toBeCloseTo(value, 12))

  test.each(['1,250', '3*1,250', '1 1/2', '1½', '2 3', '1 000', '1/2pi', '1-19%', '1.2.3', '1,2,3', '1.000,5'])(
    '%s is not guessed at',
    (typed) => expect(readNumber(typed).problem).toBeDefined(),
  )

  test.each(['rho', 'z1', '1/', '1/0', 'sqrt(-1)', '1e999', '1;2', '%', '零点八', '0.8 or 0.9', '3x4', '5!', '1e'])(
    '%s gets a message, and is not wrong',
    (number) => {
      const marking = markWritten(taskOf({ kind: 'number', value: 1 }), { ...noAnswer, number })
      expect(marking).toEqual({ verdict: 'lecturer', problem: { en: expect.any(String), zh: expect.any(String) } })
    },
  )

  test('any text gives a finite value or a message', () => {
    const symbols = fc.constantFrom(...'0123456789.,+-*/^()%° e²½√π\\{}|;=\n'.split(''), 'sqrt', 'he2')
    holds(
      [fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: symbols }))],
      (typed) => {
        const { value, problem } = readNumber(typed)
        return Number.isFinite(value) !== !!problem
      },
      2000,
    )
  })

  test('the edge of the tolerance is right, and one more digit is wrong', () => {
    const digits = [fc.integer({ min: -1e6, max: 1e6 }), fc.nat(1000), fc.integer({ min: -15, max: 6 })]
    holds(
      [...digits, fc.constantFrom(-1, 1)],
      (key, slack, power, side) => {
        fc.pre(key !== 0 || slack !== 0)
        const task = taskOf({ kind: 'number', value: +`${key}e${power}`, tolerance: +`${slack}e${power}` })
        const off = (by) => verdictOf(task, { number: `${key + side * by}e${power}` })
        expect([off(slack), off(slack + 1)]).toEqual(['right', 'wrong'])
      },
      1000,
    )
  })

  test('an exact key allows for rounding', () => {
    expect(verdictOf(taskOf({ kind: 'number', value: 0.6 }), { number: '2*(1-0.9)*3' })).toBe('right')
    expect(verdictOf(taskOf({ kind: 'number', value: 0 }), { number: 'sin(pi)' })).toBe('right')
    expect(verdictOf(taskOf({ kind: 'number', value: 0 }), { number: '1e-9' })).toBe('wrong')
  })
})

test('a choice is right when just the right ones are ticked', () =>
  holds([fc.subarray([0, 1, 2], { minLength: 1 }), fc.shuffledSubarray([0, 1, 2])], (correct, choices) => {
    const expected = !choices.length ? 'unanswered' : `${choices.toSorted()}` === `${correct}` ? 'right' : 'wrong'
    expect(verdictOf(taskOf({ kind: 'choice', choices: ['a', 'b', 'c'], correct }), { choices })).toBe(expected)
  }))

test('text is for the lecturer, and blanks or an answer of another kind are no answer', () => {
  const verdicts = [{ text: 'Because.' }, { text: ' \n' }, { number: '1' }].map((given) =>
    verdictOf(taskOf({ kind: 'text' }), given),
  )
  expect(verdicts).toEqual(['lecturer', 'unanswered', 'unanswered'])
})

test('above and below are strict, whichever way a value was rounded', () => {
  const condition = (is) => ({ quantity: 'loss', is, value: 0.6, tolerance: 0 })
  for (const value of [2 * (1 - 0.9) * 3, 0.6, 0.1 * 6])
    expect(['above', 'equal', 'below'].map((is) => meets(value, condition(is)))).toEqual([false, true, false])
  expect([meets(0.600001, condition('above')), meets(0.599999, condition('below'))]).toEqual([true, true])
})

test.each([
  [{ kind: 'choice', choices: ['a', 'b', 'c'], correct: [0, 2] }, { choices: [0, 2] }],
  [{ kind: 'number', value: 0.731, tolerance: 0.0731 }, { number: '0.731' }],
  [{ kind: 'goal', conditions: [{ quantity: 'rho', is: 'equal', value: 0.731 }] }, { scene: {} }],
])('a withheld task reaches students without its key: %j', (fields, given) => {
  const task = taskOf({ ...fields, solution: 'It is 0.731', withheld: true })
  const shown = taskForStudents(task)
  expect(JSON.stringify(shown)).not.toMatch(/731|correct/)
  expect([hasKey(task), hasKey(shown), verdictOf(shown, given)]).toEqual([true, false, 'lecturer'])
  expect(taskForStudents(v.parse(taskSchema, shown))).toEqual(shown)
  expect(taskDigest(shown)).toBe(taskDigest(task))
  if (task.kind === 'choice') expect(allowsSeveral(shown)).toBe(true)
})
