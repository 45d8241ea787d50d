import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { standalone } from '@renderer/chapters/scene-figure'
import { checkLecture } from '@renderer/features/lecture/check'
import { lectureDocument, lectureFromBytes } from '@shared/document/lecture-file'
import { versionFor } from '@shared/document/scene-file'
import { fixture } from '../../support/lectures'
import { sceneOf } from '../../support/quick-scene'

test.each([
  ['basics', {}],
  ...['spring', 'stationarity', 'range', 'code'].map((view) => ['ou', { view }]),
  ...['polynomials', 'expansion', 'indices'].map((view) => ['hermite', { view }]),
  ...['stuck', 'lqr', 'eigenfunctions'].map((view) => ['assumptions', { view }]),
  ['mehler', { view: 'functions' }],
  ['mehler', { form: 'both' }],
  ['proof', { view: 'lean', lemmas: true }],
])('%s with %j needs version 2', (chapter, settings) =>
  expect(versionFor([standalone(sceneOf(chapter, settings))])).toBe(2),
)

test.each(['rotation', 'ou', 'hermite', 'mehler', 'spectrum', 'proof', 'assumptions', 'learn', 'data'])(
  'the usual figure of %s is saved as version 1',
  (chapter) => expect(versionFor([standalone(sceneOf(chapter))])).toBe(1),
)

test('a slide’s fields for students need version 2', () => {
  const { slides } = checkLecture(lectureFromBytes(readFileSync(fixture('version-1-lecture.json'))))
  const versionWith = (fields) => lectureDocument({ title: '', slides: [{ ...slides[0], ...fields }] }).version
  const added = [{}, { reading: 'Read this.' }, { controls: [] }, { task: { kind: 'text', id: 'a', text: 'Why?' } }]
  expect(added.map(versionWith)).toEqual([1, 2, 2, 2])
})
