import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answersFileName, planLoading } from '@renderer/features/homework/hand-in'
import { answerKey, entriesFor, entryText } from '@renderer/features/homework/stored-answers'
import { Problem } from '@shared/base/problem'
import { answerTo, noAnswer } from '@shared/document/answers'
import { answersFromBytes, answersToBytes } from '@shared/document/answers-file'
import { looksLikeAnswers } from '@shared/protocol/answer-files'
import { openingScene } from '@shared/document/scene'
import { holds } from '../../support/properties'

const said = (text) => ({ ...noAnswer, text })
const sheet = {
  student: '李雷',
  lecture: { en: 'Rotations', zh: '旋转' },
  saved: new Date(2030, 0, 31, 9, 5).toISOString(),
  answers: { a: said('Because.'), b: { ...noAnswer, scene: openingScene, tries: 2, checked: true, sawHint: true } },
}
const textOf = (bytes) => new TextDecoder().decode(bytes)
const read = (text) => answersFromBytes(new TextEncoder().encode(text))
const changed = (changes) => JSON.stringify({ ...JSON.parse(textOf(answersToBytes(sheet))), ...changes })

test('a file opens as it was saved, whatever was typed', () =>
  holds([fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' })], (student, text) => {
    const saved = { ...sheet, student, answers: { ...sheet.answers, c: { ...said(text), number: text } } }
    const bytes = answersToBytes(saved)
    expect([looksLikeAnswers(bytes), answersFromBytes(bytes)]).toEqual([true, saved])
  }))

test('a verdict written into a file is dropped, and an editor’s byte order mark does no harm', () => {
  const opened = read(`\ufeff${changed({ answers: { a: { number: '3', verdict: 'right' } } })}`)
  expect(opened.answers).toEqual({ a: { ...noAnswer, number: '3' } })
  expect(answerTo(opened, { id: 'toString' })).toBe(noAnswer)
})

test.each([
  ['', /empty/],
  [changed({}).slice(0, 200), /not valid JSON/],
  ['{"a":1}', /not saved by Mehler Lab/],
  ['{"format":"mehler-lab-lecture","version":1}', /slides, not answers/],
  ['<!doctype html>', /web page/],
  [changed({ version: 3 }), /newer Mehler Lab/],
  [changed({ answers: undefined }), /“answers”: is missing/],
  [changed({ saved: 'yesterday' }), /“saved”/],
  [changed({ answers: [] }), /“answers”: must be an object/],
  [changed({ answers: { a: { choices: [9] } } }), /“answers.a.choices.0”/],
  [changed({ answers: { a: { scene: { ...openingScene, rho: 2 } } } }), /“answers.a.scene.rho”/],
  [changed({ answers: { a: said('x'.repeat(20_001)) } }), /too large at “answers.a.text”/],
])('bad file %# is refused in plain words', (text, message) => {
  expect(() => read(text)).toThrow(Problem)
  expect(() => read(text)).toThrow(message)
})

test('a file past the limit is refused unread', () =>
  expect(() => answersFromBytes(new Uint8Array(51 * 2 ** 20))).toThrow(/51 MB, and the limit is 50 MB/))

test('a file is named by its student, lecture and time, on any system', () => {
  expect(answersFileName(sheet, 'zh')).toBe('李雷 - 旋转 - 2030-01-31 0905.json')
  holds([fc.string({ unit: 'grapheme', maxLength: 100, size: 'max' })], (student) => {
    const name = answersFileName({ ...sheet, student: `../${student}` }, 'en')
    expect(name).toMatch(/^[^.\\/:*?"<>|][^\\/:*?"<>|]*\.json$/)
    expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255)
  })
})

test('loading asks first just when something here would be lost, or the file may be another lecture’s', () => {
  const tasks = ['a', 'c'].map((id) => ({ kind: 'text', id }))
  function plan(here) {
    const { warnings, clears } = planLoading(sheet, { ...sheet, ...here }, tasks)
    return [warnings.map(({ en }) => en).join(), clears]
  }
  expect(plan({})).toEqual(['', false])
  expect(plan({ student: '', answers: { c: said('More.') } })).toEqual(['', false])
  expect(plan({ answers: { a: said('Other.') } })).toEqual([expect.stringMatching(/replaces 1 /), false])
  expect(plan({ student: 'Ann' })).toEqual([expect.stringMatching(/erases the answers of “Ann”/), true])
  expect(plan({ lecture: 'Week 2' })).toEqual([expect.stringMatching(/another title: “Rotations”/), false])
  expect(() => planLoading(sheet, sheet, [{ kind: 'text', id: 'z' }])).toThrow(/none of these tasks/)
})

const asking = (text, more = {}) => ({ kind: 'text', id: 'q1', text, ...more })
const stored = (title, task, text) => [answerKey(title, task), entryText(task, said(text))]
const found = (entries, title, task) => entriesFor(new Map(entries), title, task).map(({ answer }) => answer.text)

test.each([
  ['Waht is $L$?', 'What is $L$?'],
  [
    'Explain why a rotaton keeps the Gausian cloud as it is',
    'Explain why a rotation keeps the Gaussian cloud as it is.',
  ],
  ['为什么旋转不改变高思点云？', '为什么旋转不改变高斯点云？'],
])('a stored answer outlasts the typo in “%s”', (before, after) =>
  expect(found([stored('W1', asking(before), 'mine')], 'W1', asking(after))).toEqual(['mine']),
)

test('another title, id, kind or question gets no stored answer, and a damaged entry is passed over', () => {
  const task = asking('Why is the floor 2(1 − ρ)n?')
  const entries = [stored('', task, 'mine')]
  expect(found(entries, '', task)).toEqual(['mine'])
  expect(found(entries, 'Week 2', task)).toEqual([])
  for (const other of [{ id: 'q2' }, { kind: 'number' }, { text: 'Why is the best map a rotation?' }])
    expect(found(entries, '', { ...task, ...other })).toEqual([])
  expect(found([[entries[0][0], '{"answer":']], '', task)).toEqual([])
})

test('two wordings that were both answered each keep their own answer', () => {
  const [a, b] = [asking('What is L at ρ = 0.8?'), asking('What is L at ρ = 0.9?')]
  const entries = [stored('', a, '1.2'), stored('', b, '0.6')]
  expect([found(entries, '', a)[0], found(entries, '', b)[0]]).toEqual(['1.2', '0.6'])
})

test.each([undefined, null])('a file whose name is %s still gives its answers', (student) =>
  expect(read(changed({ student }))).toEqual({ ...sheet, student: '' }),
)
