import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { fixture, lectureText, scratch } from '../../support/lectures'
import { learnedSlide, startApp } from './simulated-app'

const file = scratch()
const withNotes = (notes) => lectureText([{}, {}]).replace('Notes 1', notes)
const onDisk = (name = 'talk.json') => JSON.parse(readFileSync(file(name), 'utf8'))
const notesOnDisk = (name = undefined) => onDisk(name).slides[0].notes

let app, asked, answers, disk
const notes = () => app.lectures.slides[0]?.notes
const message = () => app.notices.notice?.message.en
const type = (text) => app.finish(app.lectures.revise({ notes: text }))

async function start() {
  const answer = ({ title }) => {
    asked.push(title.en)
    const next = answers.shift() ?? 'cancel'
    return typeof next === 'function' ? next() : next
  }
  app = await startApp(file(''), { answer, choosePath: () => file('copy.json') }, disk)
  onTestFinished(app.kill)
}

async function killAndStart() {
  app.kill()
  await start()
}

beforeEach(() => void ([asked, answers, disk] = [[], [], { full: false }]))

describe('with a lecture open', () => {
  beforeEach(async () => {
    await start()
    await app.open(file('talk.json', withNotes('first')))
    await app.wait()
  })

  describe.each([
    ['Save', () => app.save()],
    ['returning to the window', () => app.focus()],
    ['a restart', killAndStart],
  ])('a file changed by another program, at %s,', (_, occasion) => {
    test('is loaded if nothing was edited', async () => {
      file('talk.json', withNotes('theirs'))
      await occasion()
      expect([notes(), notesOnDisk(), asked, app.lectures.unsaved]).toEqual(['theirs', 'theirs', [], false])
      expect(message()).toContain('Loaded talk.json')
    })

    test.each([
      ['cancel', 'mine', 'theirs', true],
      ['reload', 'theirs', 'theirs', false],
      ['overwrite', 'mine', 'mine', false],
      ['copy', 'mine', 'theirs', false],
    ])('is asked about otherwise: %s', async (answer, ...outcome) => {
      await type('mine')
      file('talk.json', withNotes('theirs'))
      answers = [answer]
      await occasion()
      expect(asked).toEqual(['talk.json has changed on disk'])
      expect([notes(), notesOnDisk(), app.lectures.unsaved]).toEqual(outcome)
      if (answer === 'copy') expect(notesOnDisk('copy.json')).toBe('mine')
    })
  })

  test('a question that was put off comes back at Save, not at every return', async () => {
    await type('mine')
    file('talk.json', withNotes('theirs'))
    await app.focus()
    await app.focus()
    expect(asked).toHaveLength(1)
    expect(await app.save()).toBe(false)
    expect([asked.length, notesOnDisk()]).toEqual([2, 'theirs'])
  })

  test('leave to overwrite one version does not cover the next', async () => {
    await type('mine')
    file('talk.json', withNotes('theirs'))
    answers = [() => (file('talk.json', withNotes('theirs again')), 'overwrite')]
    await app.save()
    expect([asked.length, notesOnDisk()]).toEqual([2, 'theirs again'])
  })

  test('a reload keeps the place and a changed figure; undone, it is asked about at Save', async () => {
    app.lectures.goTo(1)
    app.scenes.edit((scene) => ({ ...scene, rho: 0.3 }))
    file('talk.json', withNotes('theirs'))
    await app.focus()
    expect([notes(), app.lectures.position, app.scenes.scene.rho]).toEqual(['theirs', 1, 0.3])
    app.scenes.undo()
    await app.save()
    expect([notes(), notesOnDisk(), asked.length]).toEqual(['first', 'theirs', 1])
    app.scenes.redo()
    await app.save()
    expect([notes(), asked.length]).toEqual(['theirs', 1])
  })

  test('a reload shows the scene as it now is, but not in the middle of a talk', async () => {
    app.presentation.start()
    file('talk.json', lectureText([{ rho: 0.2 }]))
    await app.focus()
    expect(app.scenes.scene.rho).toBe(0.9)
    await app.finish(app.presentation.stop())
    expect(app.scenes.scene.rho).toBe(0.2)
  })

  test('a half-written file is reported and not overwritten, and is loaded once it is whole', async () => {
    const half = withNotes('theirs').slice(0, 200)
    file('talk.json', half)
    await app.focus()
    expect(message()).toMatch(/^Could not open talk\.json\. .* still has the lecture/)
    await app.save()
    expect([asked, readFileSync(file('talk.json'), 'utf8')]).toEqual([['talk.json can no longer be read'], half])
    expect([notes(), app.lectures.unsaved]).toEqual(['first', true])
    file('talk.json', withNotes('theirs'))
    await app.focus()
    expect([notes(), app.lectures.unsaved, asked.length]).toEqual(['theirs', false, 1])
  })

  test('a deleted file leaves the lecture unsaved, and Save writes it again', async () => {
    await rm(file('talk.json'))
    await app.startAnew()
    expect(asked).toEqual(['Save the open lecture first?'])
    await killAndStart()
    expect([notes(), app.lectures.unsaved]).toEqual(['first', true])
    await app.save()
    expect([notesOnDisk(), app.lectures.unsaved, asked.length]).toEqual(['first', false, 1])
  })

  test.each([0, 1, 2, 3, 4])('a kill after %i of Save’s writes never brings back older text', async (writes) => {
    await type('older')
    await app.wait()
    await type('newest')
    app.killAfterWrites(writes)
    await app.save()
    const saved = notesOnDisk() === 'newest'
    await killAndStart()
    expect([notes(), app.lectures.unsaved, asked]).toEqual([writes > 0 ? 'newest' : 'older', !saved, []])
    expect(saved).toBe(writes > 1)
  })

  test('what is saved while the profile cannot be written is what reopens', async () => {
    await type('older')
    disk.full = true
    await type('newest')
    await app.wait()
    expect(message()).toContain('would not survive a crash')
    await app.save()
    expect(await app.quit()).toBe(true)
    await start()
    expect([notes(), app.lectures.unsaved, asked]).toEqual(['newest', false, []])

    disk.full = false
    await app.save()
    expect(Object.keys(onDisk())).toEqual(['format', 'version', 'title', 'slides'])
  })

  test('an older copy does not reopen in place of a lecture that was then saved under another name', async () => {
    await type('older')
    disk.full = true
    await type('newest')
    await app.save({ anew: true })
    await killAndStart()
    expect([notes(), notesOnDisk('copy.json')]).toEqual([undefined, 'newest'])
  })

  test('weights are autosaved once, come back whole, and are removed with their scenes', async () => {
    const slides = [1, 2, 3].map((seed) => learnedSlide(seed))
    slides.forEach(app.lectures.add)
    app.lectures.goTo(0)
    await app.wait()
    await killAndStart()
    expect(app.lectures.slides.slice(1, 4)).toEqual(slides)
    const packs = readdirSync(file('userData/kept/assets'))
    await type('typed')
    await app.wait()
    expect(readdirSync(file('userData/kept/assets'))).toEqual(packs)
    expect(readFileSync(file('userData/kept/lecture.json'), 'utf8')).not.toContain(slides[0].scene.map.encoder.weights)

    answers = ['discard']
    await app.startAnew()
    await app.wait()
    expect(readdirSync(file('userData/kept/assets'))).toEqual([])
  })

  test('a damaged autosave is set aside with its weights, and opens once it is mended', async () => {
    app.lectures.add(learnedSlide(1))
    await app.wait()
    const kept = (name) => file(`userData/kept/${name}`)
    writeFileSync(kept('lecture.json'), readFileSync(kept('lecture.json'), 'utf8').replace('"rho":0.9', '"rho":9'))
    await killAndStart()
    expect(message()).toMatch(/could not be restored\. Scene 1 is damaged at “rho”/)
    const aside = readdirSync(kept('')).find((name) => name.includes('damaged'))
    await app.open(file('mended.json', readFileSync(kept(aside), 'utf8').replace('"rho":9', '"rho":0.9')))
    expect(app.lectures.slides[1]).toEqual(learnedSlide(1))
  })
})

test('the autosave of version 1 opens whole, stays whole, and asks before it replaces its file', async () => {
  mkdirSync(file('userData'))
  await cp(fixture('version-1-kept'), file('userData/kept'), { recursive: true })
  const stored = onDisk('userData/kept/lecture.json')
  const path = file('talk.json', withNotes('theirs'))
  file('userData/kept/lecture.json', JSON.stringify({ ...stored, file: { name: 'talk.json', path } }))
  file('userData/kept/recent.json', JSON.stringify([path]))
  for (const begin of [start, killAndStart]) {
    await begin()
    expect([app.lectures.slides, app.lectures.unsaved, asked]).toMatchObject([stored.slides, true, []])
  }
  await app.save()
  expect([asked, notesOnDisk()]).toEqual([['talk.json may have changed on disk'], 'theirs'])
})
