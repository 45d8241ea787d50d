import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { lectureFromBytes, lectureToBytes, lectureToText } from '@shared/document/lecture-file'
import { set, setOptional } from '@shared/document/scene'
import { scratch } from '../../support/lectures'
import { liveSlide, noisePicture, pictureSlide, textSlide } from '../../support/own-slides'
import { startApp } from './simulated-app'

const file = scratch()
const kept = (name) => file(`userData/kept/${name}`)
const packs = () => readdirSync(kept('assets'))
const packedBytes = () => packs().reduce((bytes, name) => bytes + statSync(kept(`assets/${name}`)).size, 0)
const pictures = (count, side) => Array.from({ length: count }, (_, i) => pictureSlide(`${i}`, noisePicture(i, side)))
/** These take more than one message to the main process. */
const large = pictures(6, 400)
const dataOf = (slides) => slides.map(({ scene }) => scene.content.picture.data)

let app
async function start() {
  app = await startApp(file(''), { answer: () => 'discard', choosePath: () => file('copy.json') })
  onTestFinished(app.kill)
}
async function killAndStart() {
  app.kill()
  await start()
}
async function open(slides) {
  await app.open(file('talk.json', lectureToBytes({ title: '', slides })))
  await app.wait()
}
const write = (text) => (scene) => ({ ...scene, content: { ...scene.content, text } })
const type = (text) => app.finish(app.lectures.editSlide(write(text)))

beforeEach(start)

describe('words typed into a slide', () => {
  test.each([0, 1, 2])('are the same in the lecture and on screen after a kill at write %i', async (writes) => {
    await open([liveSlide('A'), textSlide('B')])
    app.lectures.goTo(1)
    await type('older')
    await app.wait()
    await type('newest')
    app.killAfterWrites(writes)
    await app.wait()
    await killAndStart()
    const { lectures, scenes } = app
    expect([lectures.position, lectures.differs]).toEqual([1, false])
    expect(scenes.scene.content.text).toBe(lectures.slide.scene.content.text)
    if (writes !== 1) expect(scenes.scene.content.text).toBe(writes ? 'newest' : 'older')
  })

  test.each(['lecture.json', 'place.json'])('are the lecture’s when %s is the older file', async (name) => {
    await open([textSlide('A', 'older')])
    const older = readFileSync(kept(name))
    await type('newest')
    await app.wait()
    writeFileSync(kept(name), older)
    await killAndStart()
    const text = name === 'lecture.json' ? 'older' : 'newest'
    expect([app.scenes.scene.content.text, app.lectures.differs]).toEqual([text, false])
  })

  test('come back with the changed figure beside them, and with the clicks of a talk', async () => {
    const question = { text: 'Why?', choices: [], correct: [], answer: 'Because' }
    const content = { layout: 'text-figure', text: '- a\n- b', reveal: true }
    await open([liveSlide('A', { content, question })])
    app.scenes.edit(set({ rho: 0.25 }))
    await type('- c\n- d')
    app.presentation.start()
    app.presentation.step(1)
    const { scene } = app.scenes
    expect(scene.content).toMatchObject({ text: '- c\n- d', revealed: 1 })
    await app.wait()
    await killAndStart()
    expect(app.scenes.scene).toEqual(scene)
    expect(app.lectures.slide.scene.rho).toBe(0.9)
  })

  test('that are only on screen come back too, and stay out of the slide', async () => {
    await open([liveSlide('A')])
    app.scenes.edit(setOptional({ content: { layout: 'text', text: 'Not added yet' } }))
    await app.wait()
    await killAndStart()
    expect([app.scenes.scene.content.text, app.lectures.slide.scene.content]).toEqual(['Not added yet', undefined])
  })
})

describe('a lecture’s pictures', () => {
  test('are hashed natively, written once in bounded packs, and left alone by typing and a restart', async () => {
    const slides = structuredClone(large)
    const bytes = lectureToBytes({ title: '', slides })
    const digest = vi.spyOn(crypto.subtle, 'digest')
    onTestFinished(() => digest.mockRestore())
    await app.open(file('talk.json', bytes))
    await app.wait()
    // Once each, and once for the file.
    expect(digest).toHaveBeenCalledTimes(7)
    const written = packs()
    expect(written).toHaveLength(2)

    await type('typed')
    await app.wait()
    expect(digest).toHaveBeenCalledTimes(7)
    for (const name of ['lecture.json', 'place.json']) expect(readFileSync(kept(name), 'utf8')).not.toContain('base64')
    await killAndStart()
    await app.wait()
    expect([dataOf(app.lectures.slides), packs()]).toEqual([dataOf(slides), written])
    expect(app.scenes.scene.content.picture).toEqual(slides[0].scene.content.picture)
  })

  test.each([0, 1, 2, 3, 4])('are all there or the older lecture is, after a kill at write %i', async (writes) => {
    await open([textSlide('Older')])
    const slides = structuredClone(large)
    app.killAfterWrites(writes)
    app.lectures.insert(slides)
    await app.wait()
    await killAndStart()
    expect(app.notices.notice).toBeUndefined()
    expect(writes < 4 ? [[], dataOf(slides)] : [dataOf(slides)]).toContainEqual(dataOf(app.lectures.slides.slice(1)))
  })

  test('survive quitting at once after they were added', async () => {
    const slides = structuredClone(large)
    app.lectures.insert(slides)
    await app.quit()
    await start()
    expect(dataOf(app.lectures.slides)).toEqual(dataOf(slides))
  })

  test('leave the profile with their slides, and come back with Undo', async () => {
    const slides = pictures(10, 64)
    await open(slides)
    const whole = packedBytes()
    app.lectures.removeAll([0, 1, 2, 3, 4, 5, 6, 7, 8])
    await app.wait()
    expect(packedBytes()).toBeLessThan(whole / 9)
    app.scenes.undo()
    await app.wait()
    await killAndStart()
    expect(dataOf(app.lectures.slides)).toEqual(dataOf(slides))
  })

  test('are written again if they vanish from the profile', async () => {
    const slides = pictures(2, 32)
    await open(slides)
    await rm(kept('assets'), { recursive: true })
    await type('typed')
    await app.wait()
    await killAndStart()
    expect(dataOf(app.lectures.slides)).toEqual(dataOf(slides))
  })

  test('are not known by the keys of their file, where another program may have replaced one', async () => {
    const [before, after] = pictures(2, 32)
    await open([before])
    const [old, data] = dataOf([before, after])
    file('talk.json', lectureToText({ title: '', slides: [before] }).replace(old, data))
    await app.focus()
    await type('typed')
    await app.wait()
    await killAndStart()
    await app.save()
    const saved = readFileSync(file('talk.json'))
    expect(dataOf(lectureFromBytes(saved).slides)).toEqual([data])
    expect(Object.keys(JSON.parse(String(saved)).assets)).toEqual([createHash('sha256').update(data).digest('hex')])
  })
})
