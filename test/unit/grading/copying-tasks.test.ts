import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { lectureToBytes } from '@shared/document/lecture-file'
import { gradedLecture } from '../../support/graded-lecture'
import { scratch } from '../../support/lectures'
import { startApp } from '../lecture/simulated-app'

const { copySlides, pasteSlides } = await import('@renderer/features/overview/editing')
const { readSlides } = await import('@renderer/features/import/read-slides')

const file = scratch()
const slide = { ...gradedLecture.slides[4], reading: 'Read this.' }
const bytes = lectureToBytes({ title: '', slides: [slide] })
const withId = (id) => ({ ...slide, task: { ...slide.task, id } })
let app

beforeEach(async () => {
  app = await startApp(file(''), { answer: () => 'discard' })
  onTestFinished(app.kill)
  await app.open(file('talk.json', bytes))
})

test('a slide that is cut and pasted keeps its task’s id, and a second paste gets another', async () => {
  let copied
  await copySlides((text) => (copied = text), { cut: true })
  await pasteSlides(copied)
  await pasteSlides(copied)
  expect(app.lectures.slides).toMatchObject([slide, withId('goal-2')])
})

test('imported slides keep what is for students, under ids that the lecture does not have', async () => {
  const files = ['a.json', 'b.json'].map((name) => ({ name, bytes }))
  const options = { signal: new AbortController().signal, report() {}, present: app.lectures.slides }
  expect((await readSlides(files, options)).slides).toMatchObject([withId('goal-2'), withId('goal-3')])
})
