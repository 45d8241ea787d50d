import fc from 'fast-check'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { withKeys } from '@renderer/features/lecture/keyed-slides'
import { lectureLimits } from '@shared/document/lecture'
import { lectureToBytes, lectureToText, looksLikeLecture } from '@shared/document/lecture-file'
import { scratch } from '../../support/lectures'
import { noisePicture, pictureSlide, textSlide } from '../../support/own-slides'
import { startApp } from './simulated-app'

const { useWindowLayout } = await import('@renderer/features/common/window-layout')
const { copySlides, deleteSlides, duplicateSlides, pasteSlides } = await import('@renderer/features/overview/editing')
const { useOverview } = await import('@renderer/features/overview/store')

const file = scratch()
let app, overview
const titles = () => app.lectures.slides.map(({ title }) => title).join('')
const message = () => app.notices.notice?.message.en
const open = (slides) => app.open(file('talk.json', lectureToBytes({ title: '', slides })))

function select(first, ...others) {
  useWindowLayout().overview = true
  overview.moveTo(first)
  others.forEach(overview.toggle)
}

async function copy(options = {}) {
  let copied
  await copySlides((text) => (copied = text), options)
  return copied
}

beforeEach(async () => {
  app = await startApp(file(''), { answer: () => 'discard' })
  onTestFinished(app.kill)
  overview = useOverview()
  await open([...'ABCDE'].map((title, i) => pictureSlide(title, noisePicture(i))))
})

describe('the overview', () => {
  test('selects a range from its anchor, and shows nothing until asked', () => {
    select(2)
    overview.extendTo(99)
    expect(overview.chosen).toEqual([2, 3, 4])
    overview.extendTo(1)
    expect([overview.chosen, app.lectures.position]).toEqual([[1, 2], 0])
  })

  test('in a talk selects one slide only, and shows it even on a blank screen', () => {
    app.presentation.start()
    app.presentation.blank = true
    select(1, 3)
    overview.selectAll()
    expect(overview.chosen).toEqual([3])
    overview.show(3)
    expect([app.lectures.position, app.presentation.blank, useWindowLayout().overview]).toEqual([3, false, false])
  })

  test('deletes several slides in one step, and stays on the current one', () => {
    app.lectures.goTo(3)
    select(0, 2, 4)
    deleteSlides()
    expect([titles(), app.lectures.slide.title, app.lectures.differs]).toEqual(['BD', 'D', false])
    app.scenes.undo()
    expect([titles(), app.lectures.slide.title]).toEqual(['ABCDE', 'D'])
    overview.selectAll()
    deleteSlides()
    expect([titles(), overview.chosen]).toEqual(['', []])
  })
})

describe('duplicating', () => {
  test('makes a slide of its own, which stays current when it is moved', () => {
    duplicateSlides()
    expect([titles(), app.lectures.position]).toEqual(['AABCDE', 1])
    app.lectures.move(1, 3)
    expect([titles(), app.lectures.position]).toEqual(['ABCADE', 3])
  })

  test('puts several after the last, selects them, and is one step', () => {
    select(1, 3)
    duplicateSlides()
    expect([titles(), overview.chosen]).toEqual(['ABCDBDE', [4, 5]])
    app.scenes.undo()
    expect([titles(), app.scenes.canUndo]).toEqual(['ABCDE', false])
  })
})

describe('the clipboard', () => {
  test('carries slides with their pictures into another lecture, as one step', async () => {
    select(3, 1)
    const wanted = [1, 3].map((place) => app.lectures.slides[place])
    const text = await copy({ cut: true })
    expect([titles(), looksLikeLecture(text)]).toEqual(['ACE', true])
    await app.startAnew()
    await pasteSlides(text)
    expect([app.lectures.slides, message()]).toEqual([wanted, 'Pasted 2 scenes.'])
    app.scenes.undo()
    expect(titles()).toBe('')
  })

  test('cuts nothing that it could not write', async () => {
    await copySlides(() => Promise.reject(new Error('No focus')), { cut: true })
    expect([titles(), app.notices.notice.isError]).toEqual(['ABCDE', true])
  })

  test.each([
    ['nothing', () => undefined, 'no scenes on the clipboard'],
    ['half a text', (text) => text.slice(0, 300), 'not valid JSON'],
    ['a wrong field', (text) => text.replace('"rho": 0.9', '"rho": 9'), 'Scene 1 is damaged at “rho”'],
    ['a picture elsewhere', (text) => text.replace('data:image/png', 'picture.png'), 'PNG or JPEG data URL'],
    [
      'too many slides',
      () => lectureToText({ title: '', slides: Array(lectureLimits.slides - 4).fill(textSlide('X')) }),
      'at most 500 scenes',
    ],
  ])('refuses %s, and leaves the lecture as it was', async (_, spoil, cause) => {
    await pasteSlides(spoil(await copy()))
    expect(message()).toContain(cause)
    expect([titles(), app.scenes.canUndo]).toEqual(['ABCDE', false])
  })
})

test('a slide keeps its key through any edit, move, insertion and removal, and no two share one', () => {
  const change = fc.tuple(fc.constantFrom('edit', 'move', 'insert', 'remove'), fc.nat(), fc.nat())
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let [slides, count] = [[{ id: 0 }], 1]
      let keyed = withKeys(slides)
      const keys = new Map([[0, keyed[0].key]])
      for (const [kind, ...places] of changes) {
        const [from, to] = places.map((place) => place % slides.length)
        if (kind === 'edit') slides = slides.with(from, { ...slides[from] })
        if (kind === 'move') slides = slides.toSpliced(from, 1).toSpliced(to, 0, slides[from])
        if (kind === 'insert') slides = slides.toSpliced(to, 0, { id: count++ })
        if (kind === 'remove' && slides.length > 1) slides = slides.toSpliced(from, 1)
        keyed = withKeys(slides, keyed)
        expect(keyed.map(({ slide }) => slide)).toEqual(slides)
        for (const { slide, key } of keyed) {
          expect(keys.get(slide.id) ?? key).toBe(key)
          keys.set(slide.id, key)
        }
      }
      expect(new Set(keys.values()).size).toBe(keys.size)
    }),
    { seed: 1 },
  )
})
