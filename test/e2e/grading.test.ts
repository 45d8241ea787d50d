import { existsSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { lectureToBytes } from '@shared/document/lecture-file'
import { axeViolations } from '../support/axe'
import { cli } from '../support/cli'
import { exportAs, lacks, pdfText } from '../support/exports'
import { freshApp, launchForTest } from '../support/fresh-app'
import { allRight, allWrong, answersFile, gradedLecture, tasks, twisted } from '../support/graded-lecture'
import { partOf, unpackedScript } from '../support/handout-file'
import { press, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const written = ({ name, bytes }) => file(`class/${name}`, bytes)
const talk = (lecture = gradedLecture) => file('talk.json', lectureToBytes(lecture))
const [ann, li] = [answersFile('ann.json', 'Ann', allWrong), answersFile('李雷.json', '李雷', allRight)]
const cut = { name: 'cut.json', bytes: li.bytes.slice(0, 99) }
const PRIVATE = /SECRET[^"]*|7291357|24681|13579/g

const table = ({ page }) =>
  page
    .locator('[data-marks] tbody tr')
    .evaluateAll((rows) => rows.map((row) => row.innerText.replace(/\s+/g, ' ').trim()))

describe('in the window', () => {
  const app = freshApp()
  const notice = () => app.page.locator('[data-notice]').last().textContent()
  const type = (text) => app.page.keyboard.type(text)
  const kind = (id) => app.control('task-kind').locator(`[value=${id}]`).check()
  const faults = () => app.page.locator('[data-task-faults]').textContent()

  async function open(lecture = gradedLecture) {
    await app.dropPaths([talk(lecture)])
    await expect.poll(() => titles(app)).toHaveLength(lecture.slides.length)
  }

  async function saved() {
    await app.answerDialogs(file('saved.json'))
    await app.menu('save-lecture-as')
    await app.page.getByText('Saved saved.json').waitFor()
    return JSON.parse(readFileSync(file('saved.json'), 'utf8')).slides
  }

  test('a live figure gets a text, controls and a task, which loses nothing as its kind changes', async () => {
    await app.menu('edit-for-students')
    await app.control('slide-reading').waitFor()
    await type('Turn **this** $Q$.')
    expect(await app.page.locator('[data-notes-preview] strong').textContent()).toBe('this')
    await app.control('student-controls').locator('summary').click()
    await app.control('offer-map').check()
    await app.control('offer-a').check()
    await app.control('offer-angle').uncheck()
    await app.control('add-task').click()
    expect(await faults()).toBe('The task has no prompt.')
    await type('Which?')
    await app.control('choice-1').fill('This')
    await app.control('choice-2').fill('That')
    expect(await faults()).toBe('No choice is ticked as right.')
    await app.control('correct-2').check()
    expect([await faults(), await axeViolations(app.page)]).toEqual(['', []])

    await kind('number')
    await app.control('task-value').pressSequentially('0.9^2')
    await app.control('task-tolerance').pressSequentially('-1')
    await press(app, 'Enter')
    await app.page.getByText('A tolerance cannot be negative.').waitFor()
    await app.control('task-tolerance').fill('1%')
    await kind('choice')
    expect(await app.control('choice-2').inputValue()).toBe('That')
    await kind('number')
    await app.control('task-withheld').check()
    await app.control('remove-task').click()
    await app.menu('undo')
    await app.control('task-withheld').blur()
    await press(app, 'BracketLeft')
    await app.menu('update-scene')
    await app.menu('duplicate-scene')
    await expect.poll(() => app.page.locator('[data-task]').count()).toBe(2)

    const [first, second] = await saved()
    const task = {
      kind: 'number',
      text: 'Which?',
      hint: '',
      solution: '',
      withheld: true,
      value: 0.81,
      tolerance: 0.01,
    }
    for (const slide of [first, second])
      expect(slide).toMatchObject({
        notes: '',
        reading: 'Turn **this** $Q$.',
        controls: ['map', 'a'],
        task,
        scene: { rho: 0.89 },
      })
    expect(first.task.id).not.toBe(second.task.id)
  })

  test('a goal shows its values, warns if the slide meets it, and is autosaved in the language on show', async () => {
    await open({ title: '', slides: [gradedLecture.slides[1]] })
    await app.menu('edit-for-students')
    await kind('goal')
    await app.control('add-condition').click()
    await app.control('quantity').selectOption('loss')
    await expect.poll(() => app.page.locator('[data-now]').textContent()).toMatch(/^Now: 0\.6 ✓/)
    expect(await app.page.locator('[data-goal]').textContent()).toContain('already meets the goal')
    expect(await app.control('quantity').locator('[value=commute]').count()).toBe(0)
    await app.control('bound').fill('1')
    await press(app, 'Enter')
    await app.page.locator('[data-goal]').waitFor({ state: 'detached' })
    expect(await axeViolations(app.page)).toEqual([])
    await app.menu('language')
    await app.control('task-text').fill('让损失大于 1。')
    await app.menu('language')
    await app.page.reload()
    await expect.poll(() => titles(app)).toHaveLength(1)
    expect((await saved())[0].task).toMatchObject({
      text: { en: tasks.decay.text.en, zh: '让损失大于 1。' },
      conditions: [{ quantity: 'loss', is: 'above', value: 1 }],
    })
  })

  test('the hand-out’s bytes hold what the dialog says, and it warns of an unfinished task', async () => {
    const unfinished = { ...gradedLecture.slides[1], task: { ...tasks.decay, id: 'new', value: undefined } }
    const met = { ...gradedLecture.slides[4], task: { ...tasks.goal, id: 'met' }, scene: twisted(3) }
    await open({ ...gradedLecture, slides: [...gradedLecture.slides, unfinished, met] })
    await app.menu('export-handout')
    await expect
      .poll(() => app.page.locator('[data-handout] li').allTextContents())
      .toEqual([
        'The answers and solutions of 1 self-checked task',
        'Your notes on 2 slides',
        'The answers and solutions of 4 withheld tasks',
        'Scene 6: The right number is missing.',
        'Scene 7: The slide already meets the goal, so students have nothing to do.',
      ])
    await press(app, 'Escape')
    await app.page.locator('dialog').waitFor({ state: 'detached' })
    const html = readFileSync(await exportAs(app, 'talk.html', 'handout'), 'utf8')
    // Base64 may hold any run of digits, but never a point.
    expect([html, unpackedScript(html)].join().match(/SECRET[ \\]|\.7291357|\.0024681|\.0013579/g)).toBeNull()
    expect(JSON.parse(partOf(html, 'lecture')).slides[0]).toMatchObject({
      reading: 'Read **this** first.',
      task: tasks.pick,
    })
  })

  test('notes that were ticked for a PDF, or for an earlier hand-out, are private again', async () => {
    const notes = app.control('export-notes').locator('input')
    await open()
    await app.menu('export')
    await app.page.locator('dialog [value=pdf]').check()
    await notes.check()
    await app.page.locator('dialog [value=handout]').check()
    expect(await notes.isChecked()).toBe(false)
    await notes.check()
    await press(app, 'Escape')
    await app.page.locator('dialog').waitFor({ state: 'detached' })
    await app.menu('export-handout')
    expect(await notes.isChecked()).toBe(false)
  })

  test('answers are marked, read, opened as a scene, added to and saved as a CSV', async () => {
    await app.dropPaths([written(li)])
    await expect.poll(notice).toContain('Open the lecture “Week 3”, and then open the answers again.')
    await open()
    await app.dropPaths([written(cut), written(li), file('marks.csv', 'a,b\n1,2')])
    await expect.poll(() => table(app)).toEqual(['李雷 ✓ ✓ ? ✓ 3 / 4 1'])
    expect(await app.page.locator('[data-remarks]').textContent()).toMatch(/2 files not marked.*cut.json.*marks.csv/)

    await press(app, 'ArrowRight')
    expect(await app.page.locator('[data-value]').textContent()).toBe('= 0.729')
    await press(app, 'ArrowRight')
    expect(await app.page.locator('[data-to-read]').textContent()).toContain('CSV is left empty')
    expect(await app.page.locator('[data-written]').textContent()).toBe(allRight.why.text)
    await press(app, 'ArrowRight')
    expect(await app.page.locator('[data-conditions]').textContent()).toMatch(/✓.*\(yes\).*✓.*\(2\.73\d\)/)
    expect(await axeViolations(app.page)).toEqual([])
    await app.control('show-student-scene').click()
    expect((await app.scene()).map).toMatchObject({ kind: 'twist', a: 3 })
    expect(await app.page.locator('[data-student-scene]').textContent()).toContain('李雷')
    await app.control('back-to-marks').click()
    await expect.poll(async () => (await app.scene()).map.kind).toBe('rotation')

    const namesake = answersFile('old.json', 'ann', { pick: allRight.pick }, { saved: '2030-01-01T00:00:00Z' })
    await app.answerDialogs([ann, li, namesake].map(written))
    await app.control('add-answers').click()
    await expect.poll(() => table(app)).toEqual(['李雷 ✓ ✓ ? ✓ 3 / 4 1', 'Ann × × – × 0 / 4', 'ann ✓ – – – 1 / 4'])
    expect(await app.page.locator('[data-count]').textContent()).toBe('2 students, 4 tasks')
    await press(app, 'Escape')

    // A mended key changes the marks.
    await app.page.locator('[data-slide="2"]').click()
    await app.menu('edit-for-students')
    await app.control('task-value').fill('3/4')
    await app.menu('show-marks')
    await expect.poll(async () => (await table(app))[1]).toBe('Ann × ✓ – × 1 / 4')
    await app.page.locator('[data-marks] tbody tr').last().locator('td').first().click()
    await app.control('count-older').check()
    await app.answerDialogs(file('out.csv'))
    await app.control('save-marks').click()
    await expect.poll(notice).toBe('Saved out.csv.')
    expect(readFileSync(file('out.csv'), 'utf8').match(/(?<=\r\n)[^,]+,\d/g)).toEqual(['李雷,2', 'Ann,1', 'ann,1'])
  })

  test('answers end a preview, and a condition that asks for no is said to hold', async () => {
    const conditions = [{ quantity: 'rotation', is: 'equal', value: 0, tolerance: 0 }]
    await open({ ...gradedLecture, slides: [{ ...gradedLecture.slides[4], task: { ...tasks.goal, conditions } }] })
    await app.menu('edit-for-students')
    await app.control('preview-for-students').click()
    await app.page.locator('.task-card').waitFor()
    await app.answerDialogs(written(answersFile('bo.json', 'Bo', { other: { text: 'x' } }, { lecture: 'Week 4' })))
    await app.menu('mark-answers')
    expect(await app.page.locator('[data-advice]').textContent()).toContain('Open the lecture “Week 4”')
    await app.dropPaths([written(li)])
    expect(await app.page.locator('[data-conditions]').textContent()).toMatch(/✓.*neither.*\(yes\)/)
  })
})

describe.skipIf(withoutElectron)('from the command line', () => {
  test('a lecture and its answers open together', async () => {
    const app = await launchForTest({ args: [written(ann), talk(), written(li)] })
    await expect.poll(() => table(app)).toEqual(['李雷 ✓ ✓ ? ✓ 3 / 4 1', 'Ann × × – × 0 / 4'])
  })

  test('grade writes one row a student, and names a damaged file', async () => {
    ;[ann, li, cut].forEach(written)
    const { status, stderr } = await cli(['grade', talk(), file('class'), '--out', file('marks.csv'), '--lang', 'zh'])
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^mehler-lab: cut.json: Not marked\.[^\n]*\n$/)])
    expect(readFileSync(file('marks.csv'), 'utf8')).toMatch(/^\ufeff学生,正确,[^]*\n李雷,3,0,0,1,[^]*\nAnn,0,3,1,0,/)
  })

  test('grade refuses answers in the lecture’s place, and writes nothing', async () => {
    const { status, stderr } = await cli(['grade', written(ann), written(li), '--out', file('marks.csv')])
    expect([status, stderr, existsSync(file('marks.csv'))]).toEqual([
      2,
      expect.stringContaining('not a lecture'),
      false,
    ])
  })

  test('export --notes adds the notes to a hand-out, and nothing that is withheld', async () => {
    expect((await cli(['export', talk(), '--notes', '--out', file('talk.html')])).status).toBe(0)
    const lecture = partOf(readFileSync(file('talk.html'), 'utf8'), 'lecture')
    expect(lecture.match(PRIVATE)).toEqual(['SECRET note', 'SECRET 备注'])
  })

  test('export warns of a goal that its slide already meets', async () => {
    const lecture = { title: '', slides: [{ ...gradedLecture.slides[4], scene: twisted(3) }] }
    const { status, stderr } = await cli(['export', talk(lecture), '--out', file('talk.html')])
    expect([status, stderr]).toEqual([0, expect.stringContaining('Scene 1: The slide already meets the goal')])
  })

  test.skipIf(lacks('pdftotext'))('export --students prints texts and prompts, but no answer', async () => {
    const lecture = { ...gradedLecture, slides: gradedLecture.slides.slice(0, 2) }
    expect((await cli(['export', talk(lecture), '--students', '--out', file('talk.pdf')])).status).toBe(0)
    const text = [1, 2].map((page) => pdfText(file('talk.pdf'), page)).join()
    expect(text).toMatch(/Readthisfirst\.Task1Whichmapskeep.*AArotationBAshearCAmirror,.*Task2Whatis/)
    expect(text).not.toMatch(/SECRET|7291357|Orthogonalmaps|Thinkof/)
  })
})
