import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { defaultControlIds, offerableControls, unknownControls } from '@renderer/chapters/offered-controls'
import { handoutContents, unfinishedTasks } from '@renderer/features/export/handout-contents'
import { studentsText } from '@renderer/features/export/students-text'
import { readLectureFile } from '@renderer/features/lecture/check'
import { taskFaults } from '@renderer/features/lecture/students-fields'
import { taskDigest } from '@shared/document/answers'
import { lectureToBytes, lectureToText } from '@shared/document/lecture-file'
import { studentsCopy } from '@shared/document/lecture-for-students'
import { withOwnTaskIds } from '@shared/document/lecture-tasks'
import { figures } from '../../support/figures'
import { answersFile, gradedLecture, tasks } from '../../support/graded-lecture'
import { liveSlide, textSlide } from '../../support/own-slides'
import { light } from '../../support/scenes'

const setting = (task, changes = {}) => ({ ...liveSlide('A'), task: { ...task, ...changes } })
const read = (...slides) => readLectureFile({ name: 'talk.json', bytes: lectureToBytes({ title: '', slides }) })
const idsIn = (slides) => slides.map(({ task }) => task.id)
const english = (phrases) => phrases.map(({ en }) => en)

describe('the students’ copy', () => {
  const PRIVATE = /SECRET[^"]*|7291357|24681|13579/g

  test('has no notes and nothing that is withheld, and opens without a warning', () => {
    const copy = studentsCopy(gradedLecture)
    expect(lectureToText(gradedLecture).match(PRIVATE)).toHaveLength(7)
    expect(lectureToText(copy).match(PRIVATE)).toBeNull()
    expect(copy.slides[0]).toEqual({ ...gradedLecture.slides[0], notes: '' })
    expect(read(...copy.slides).warning).toBeUndefined()
  })

  test('has the notes if asked, but still nothing that is withheld', () =>
    expect(lectureToText(studentsCopy(gradedLecture, { notes: true })).match(PRIVATE)).toEqual([
      'SECRET note',
      'SECRET 备注',
    ]))

  test('does not tell which choices are right, and asks the same as the lecturer’s', () => {
    const copyOf = (correct) => studentsCopy({ title: '', slides: [setting(tasks.pick, { withheld: true, correct })] })
    expect(copyOf([0])).toEqual(copyOf([1]))
    expect(taskDigest(copyOf([0]).slides[0].task)).toBe(taskDigest(tasks.pick))
  })

  test('is described with counts', () => {
    const question = { text: '?', choices: [], correct: [], answer: '!' }
    const lecture = { title: '', slides: [...gradedLecture.slides, liveSlide('Q', { question })] }
    const { held, leftOut } = handoutContents(lecture, false)
    expect([english(held), english(leftOut)]).toEqual([
      ['The answers to 1 question', 'The answers and solutions of 1 self-checked task'],
      ['Your notes on 2 slides', 'The answers and solutions of 2 withheld tasks'],
    ])
    expect(english(handoutContents(lecture, true).held)).toContain('Your notes on 2 slides')
    expect(handoutContents(lecture, true).leftOut).toHaveLength(1)
  })

  test('on paper is the text, the prompt and the choices', () =>
    expect(studentsText(gradedLecture.slides, 0, 'en').join('|').replace(/\s/g, ' ')).toBe(
      'Read **this** first.|## Task 1|Which maps keep $\\|z\\|$?|Choose all that apply.|**A** A rotation|**B** A shear|**C** A mirror',
    ))
})

test('tasks get ids of their own, and one that is free is kept', () => {
  const ids = fc.array(fc.constantFrom('a', 'a-2', 'a-3', 'b', 'x'.repeat(40)), { maxLength: 12 })
  const slidesOf = (list) => list.map((id) => ({ task: { id } }))
  const property = fc.property(ids, ids, (added, present) => {
    const given = idsIn(withOwnTaskIds(slidesOf(added), slidesOf(present)))
    expect(new Set(given).size).toBe(added.length)
    expect(given.filter((id) => present.includes(id) || id.length > 40)).toEqual([])
    for (const id of added) if (!present.includes(id)) expect(given[added.indexOf(id)]).toBe(id)
  })
  fc.assert(property, { seed: 1 })
})

describe('a lecture file', () => {
  test('keeps what is for students', () => {
    const { lecture, warning } = read(...gradedLecture.slides)
    expect([warning, unfinishedTasks(lecture)]).toEqual([undefined, []])
    expect(lecture.slides).toMatchObject(gradedLecture.slides)
  })

  test('with repeated ids opens, and says which it changed', () => {
    const { lecture, warning } = read(setting(tasks.why), setting(tasks.why))
    expect(idsIn(lecture.slides)).toEqual(['why', 'why-2'])
    expect(warning.en).toContain('Scene 2: An earlier task has the id “why” too, so this one is now “why-2”.')
  })

  test('with a right choice that is not there keeps the others', () => {
    const { lecture, warning } = read(setting(tasks.pick, { correct: [1, 3] }))
    expect(lecture.slides[0].task).toMatchObject({ correct: [1] })
    expect(warning.en).toContain('Scene 1: “correct” counts from 0 and the task has 3 choices, so 3 is left out')
  })

  test('with an unknown quantity and an unknown control names both, and keeps the condition', () => {
    const conditions = [{ quantity: 'los', is: 'above', value: 1, tolerance: 0 }]
    const { lecture, warning } = read({ ...setting(tasks.goal, { conditions }), controls: ['map', 'a', 'rhoo'] })
    expect(lecture.slides[0]).toMatchObject({ controls: ['map', 'a'], task: { conditions } })
    expect(warning.en).toMatch(/unknown setting, which is left out: “rhoo” in scene 1\..*unknown quantity, “los”/)
    expect(warning.zh).toMatch(/“rhoo”.*“los”/)
  })

  test('is not a student’s answers', () =>
    expect(() => readLectureFile(answersFile('ann.json', 'Ann', {}))).toThrow('a student’s answers, not a lecture'))
})

test.each([
  [setting(tasks.why, { text: { en: 'Why?', zh: ' ' } }), 'no prompt in Chinese.'],
  [setting(tasks.why, { text: '' }), 'no prompt.'],
  [setting(tasks.pick, { choices: ['One', { en: '', zh: '二' }, 'Three'] }), 'is empty in English.'],
  [setting(tasks.pick, { correct: [] }), 'No choice is ticked'],
  [setting(tasks.pick, { choices: ['One'], correct: [0] }), 'at least two'],
  [setting(tasks.pick, { choices: ['One', '', 'Three'] }), 'is empty'],
  [setting(tasks.decay, { value: undefined }), 'number is missing'],
  [setting(tasks.goal, { conditions: [] }), 'no condition'],
  [{ ...textSlide('A'), task: { ...tasks.goal, conditions: [tasks.goal.conditions[1]] } }, 'does not show'],
])('an unfinished task is told: %#', (slide, fault) =>
  expect(english(taskFaults(slide))).toEqual([expect.stringContaining(fault)]),
)

describe('the controls that a slide can offer', () => {
  const offerable = (scene, chosen) => offerableControls(scene, chosen).map(({ id }) => id)

  test('include those that a ticked one brings up', () => {
    expect(offerable(light(), ['rho'])).not.toContain('a')
    expect(offerable(light(), ['map'])).toContain('a')
  })

  test('can be listed for every figure, with the default among them', () => {
    for (const [name, scene] of figures) {
      const ids = defaultControlIds(scene)
      expect(unknownControls(scene, [...ids, 'no-such']), name).toEqual(['no-such'])
    }
  })
})
