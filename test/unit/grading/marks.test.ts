import Papa from 'papaparse'
import { afterAll, describe, expect, test, vi } from 'vitest'
import { lectureToBytes } from '@shared/document/lecture-file'
import { allRight, allWrong, answersFile, gradedLecture, tasks, twisted } from '../../support/graded-lecture'
import { scratch } from '../../support/lectures'

// Test files share their modules, so these are loaded afresh, and dropped afterwards.
vi.resetModules()
const { inlinePool } = await import('../../support/engine')
const { EngineService } = await import('@shared/protocol/engine-service')
let saved
vi.doMock('@renderer/host', () => ({
  host: {
    call: async (_, file) => (saved = file).name,
    connectEngine(receive) {
      const service = new EngineService(inlinePool(), (updates) => queueMicrotask(() => receive(updates)))
      return (request) => service.receive(request)
    },
  },
}))
afterAll(() => {
  vi.doUnmock('@renderer/host')
  vi.resetModules()
})
const { gradeToCsv } = await import('@renderer/features/grading/grade-to-csv')
const { screenFiles } = await import('@shared/protocol/file-kinds')
const { DataFiles } = await import('../../../src/main/app/data-files')
const { openPaths } = await import('../../../src/main/app/open-paths')

async function grade(files, { lecture = gradedLecture, language = 'en', signal = new AbortController().signal } = {}) {
  const said = await gradeToCsv(lecture, files, language, { signal, report() {} })
  const text = Buffer.from(saved.bytes).toString()
  return { text, rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data, said: said.map(({ en }) => en) }
}

const marksOf = (row) => Object.keys(row).flatMap((column) => (column.endsWith(' mark') ? row[column] : []))
const withTask = (index, task) => ({
  ...gradedLecture,
  slides: gradedLecture.slides.with(index, { ...gradedLecture.slides[index], task }),
})
const ann = answersFile('ann.json', 'Ann', { pick: allRight.pick, decay: allRight.decay })
const later = { saved: '2030-01-31T10:00:00.000Z' }

test('every kind of task is marked by the lecture’s key, with one row a student', async () => {
  const { rows, said, text } = await grade([
    answersFile('b.json', 'Student 10', allWrong),
    answersFile('a.json', 'Student 9', allRight),
    answersFile('c.json', '=李雷', { decay: { number: '1,250', sawSolution: true } }),
  ])
  expect(rows.map((row) => [row.student, row.right, row.wrong, row.unanswered, row['to read'], marksOf(row)])).toEqual([
    ["'=李雷", '0', '0', '3', '1', ['0', '', '0', '0']],
    ['Student 9', '3', '0', '0', '1', ['1', '1', '', '1']],
    ['Student 10', '0', '3', '1', '0', ['0', '0', '0', '0']],
  ])
  expect(rows[0]).toMatchObject({ 'task 2 (scene 2) answer': '1,250', 'solutions seen': '1', file: 'c.json' })
  expect(rows[1]).toMatchObject({
    'task 1 (scene 1) answer': 'A C',
    'task 3 (scene 4) answer': `'${allRight.why.text}`,
  })
  expect(rows.map(({ remarks }) => remarks)).toEqual(
    [2, 3].map((task) => `Left for you to mark: task ${task}.`).concat(''),
  )
  expect(rows[2]['task 2 (scene 2) answer']).toBe('0.75')
  expect([said, text[0], saved.name]).toEqual([[], '\ufeff', 'Week 3 marks.csv'])
})

test('a goal’s cell has the values that its scene gives', async () => {
  const { rows } = await grade([answersFile('a.json', 'Ann', { goal: { scene: twisted(1) } })])
  // A twist by a keeps z₃, and scales the correlation of the other two by exp(−a²(1−ρ)).
  const loss = 2 * 3 - 2 * 0.9 * (1 + 2 * Math.exp(-0.1))
  expect(rows[0]['task 4 (scene 5) answer']).toMatch(new RegExp(`: yes; .*: ${loss.toFixed(3)}$`))
  expect(marksOf(rows[0])[3]).toBe('0')
})

describe('a file that cannot be marked is named, and stops no other', () => {
  const named = (bytes) => ({ name: 'x.json', bytes: Buffer.from(bytes) })
  test.each([
    [named(ann.bytes.slice(0, 90)), 'not valid JSON'],
    [named(''), 'is empty'],
    [named('{"a": [1, 2]}'), 'not saved by Mehler Lab'],
    [named(lectureToBytes(gradedLecture)), 'slides, not answers'],
    [{ ...named(''), problem: { en: 'permission is denied', zh: '' } }, 'permission is denied'],
    [answersFile('x.json', 'Bo', { other: { text: 'x' } }, { lecture: 'Week 4' }), 'another lecture, “Week 4”'],
    [answersFile('x.json', 'Bo', { other: { text: 'x' } }), 'another lecture'],
    [answersFile('x.json', 'Bo', { why: { text: 'x', asked: 'else' } }, { lecture: 'Week 4' }), 'another lecture'],
  ])('%#', async (file, cause) => {
    const { rows, said } = await grade([file, ann])
    expect(rows.map(({ student }) => student)).toEqual(['Ann'])
    expect(said).toEqual([expect.stringMatching(new RegExp(`^x.json: Not marked. .*${cause}`))])
  })

  test('and with no other there is no CSV', () =>
    expect(grade([named('')])).rejects.toThrow('No file could be marked. x.json'))
})

describe('a lecture that has changed since', () => {
  test('marks by a mended key, in any order of slides, under any title', async () => {
    const { slides } = withTask(1, { ...tasks.decay, value: 0.81 })
    const { rows, said } = await grade([ann], { lecture: { title: 'Renamed', slides: slides.toReversed() } })
    expect(marksOf(rows[0])).toEqual(['0', '0', '0', '1'])
    expect(said).toEqual(['ann.json: The hand-out had another title, “Week 3”, but its tasks match.'])
  })

  test.each([
    [{ ...tasks.pick, choices: tasks.pick.choices.toReversed() }, '1'],
    [{ ...tasks.pick, choices: ['Yes', 'No'], correct: [0] }, ''],
    [{ ...tasks.why, id: 'pick' }, ''],
  ])('says that a task is no longer what was asked, and leaves an answer that does not fit: %#', async (task, mark) => {
    const { rows, said } = await grade([ann], { lecture: withTask(0, task) })
    expect([marksOf(rows[0]).slice(0, 2), rows[0]['task 1 (scene 1) answer']]).toEqual([[mark, '1'], 'A C'])
    expect(said).toEqual([expect.stringContaining('ann.json: Task 1, on scene 1, has changed')])
  })

  test('names a task that has gone once for the whole class, and in every row', async () => {
    const files = [...'ABCDEFG'].map((name) => answersFile(name, name, { pick: allRight.pick, decay: allRight.decay }))
    const { rows, said } = await grade(files, { lecture: withTask(0, undefined) })
    expect(said).toEqual(['A, B, C, D, E and 2 more: A task that was answered, “pick”, is no longer in the lecture.'])
    expect(rows.map(({ right, remarks }) => [right, remarks.includes('“pick”')])).toEqual(Array(7).fill(['1', true]))
  })
})

test('of one student’s files the latest counts, and files with no name all do', async () => {
  const { rows, said } = await grade([
    answersFile('new.json', ' ａｎｎ\u200b', { pick: allWrong.pick }, later),
    ann,
    answersFile('one.json', '', {}),
    answersFile('two.json', ' ', {}),
  ])
  expect(rows.map(({ file, right }) => [file, right]).join(' ')).toBe('new.json,0 one.json,0 two.json,0')
  expect(rows[0].remarks).toContain('ann.json')
  expect(said).toEqual([
    expect.stringMatching(/^new.json: .*ann.json.* answers tasks that this one does not/),
    'one.json, two.json: The student gave no name.',
  ])
})

test('a scene that cannot be computed is left to the lecturer, and marking can be cancelled', async () => {
  const file = answersFile('a.json', 'Ann', { goal: { scene: { ...twisted(1), chapter: 'future' } } })
  expect(marksOf((await grade([file])).rows[0])[3]).toBe('')
  const stop = new AbortController()
  const grading = grade([answersFile('b.json', 'Bo', { goal: { scene: twisted(2.5) } })], { signal: stop.signal })
  stop.abort()
  await expect(grading).rejects.toThrow(/abort/i)
})

describe('files that come with answers', () => {
  const file = scratch()

  test('are all read, whatever they are, and a folder gives its JSON files', async () => {
    file('class/Ann/answers.json', ann.bytes)
    file('class/Bo/answers.json', '[{"a": 1}]')
    file('class/Bo/._answers.json', 'hidden')
    file('class/photo.jpg', 'other')
    const opened = await openPaths([file('class'), file('marks.csv', 'a,b'), file('gone.json')], new DataFiles())
    expect(opened.map(({ name, bytes, problem }) => [name, bytes.length, !!problem])).toEqual([
      ['Ann/answers.json', ann.bytes.length, false],
      ['Bo/answers.json', 10, false],
      ['marks.csv', 3, false],
      ['gone.json', 0, true],
    ])
  })

  test('may be 2,000', async () => {
    const many = (count) => Array(count).fill({ name: 'a.json', size: 100, readStart: async () => ann.bytes })
    expect(await screenFiles(many(2000))).toHaveLength(2000)
    await expect(screenFiles(many(2001))).rejects.toThrow('2,001 files are over the limit of 2,000')
  })
})
