import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readPictureFile } from '@renderer/chapters/saved-scene'
import { readLectureFile } from '@renderer/features/lecture/check'
import { lectureToText } from '@shared/document/lecture-file'
import { embedScene } from '@shared/document/png'
import { encode } from 'fast-png'
import { builtInLectures } from '../../support/built-in'
import { fixture, lectureText } from '../../support/lectures'
import { learning, light } from '../../support/scenes'

const read = (text) => readLectureFile({ name: 'talk.json', bytes: Buffer.from(text) })
const inScene2 = (changes) => lectureText([{}, changes])
const plainPng = encode({ width: 1, height: 1, data: new Uint8Array(4) })

describe('a refusal names the file, and the scene as the strip counts it', () => {
  test.each([
    [inScene2({ rho: 2 }), 'Scene 2 is damaged at “rho”: must be'],
    [inScene2({ camera: undefined }), 'Scene 2 is damaged at “camera”: is missing'],
    [inScene2({ settings: { rotation: { aligned: 7 } } }), 'Scene 2 is damaged at “aligned”'],
    [inScene2({ chapter: 'gone' }), 'Scene 2: This version of Mehler Lab has no chapter “gone”'],
    [inScene2({}).replace('"B"', `"${'x'.repeat(201)}"`), 'Scene 2 is too large at “title”'],
    [inScene2({ map: { $asset: 'ab' } }), 'Scene 2: It refers to a picture, weights or data'],
    [lectureText([], { slides: [{ title: 'No scene' }] }), 'Scene 1 is damaged at “scene”: is missing'],
    [lectureText([], { slides: [7] }), 'Scene 1 is damaged: must be an object'],
    [lectureText([], { title: 5 }), 'The file is damaged at “title”'],
    ['{', 'The file is not valid JSON'],
  ])('%#', (text, cause) => expect(() => read(text)).toThrow(`Could not open talk.json. ${cause}`))

  test('of a picture too', () => {
    expect(() => readPictureFile({ name: 'a.png', bytes: plainPng })).toThrow(/^Could not open a\.png\. .*no scene/)
  })
})

describe('a file with an unknown setting opens, and the setting is named', () => {
  test.each([
    ['colored', inScene2({ settings: { rotation: { colored: false } } })],
    ['rotaton', inScene2({ settings: { rotaton: { coloured: false } } })],
    ['widht', inScene2(learning({ widht: 16 }))],
    ['strength', inScene2({ map: { kind: 'twist', a: 1, strength: 2 } })],
    ['note', inScene2({}).replace('"notes":"Notes 2"', '"note":"Notes 2"')],
  ])('%s', (name, text) => {
    const { lecture, warning } = read(text)
    expect(lecture.slides).toHaveLength(2)
    expect(warning.en).toBe(`talk.json has an unknown setting, which is left out: “${name}” in scene 2.`)
    expect(warning.zh).toContain(`第 2 个场景中的“${name}”`)
  })

  test('each once, in a message that stays short', () => {
    const settings = { rotation: Object.fromEntries([...'abcdefg'].map((name) => [`${name.repeat(99)}\n`, 1])) }
    const { en } = read(lectureText([{ settings }, { settings }])).warning
    expect(en).toMatch(/^talk\.json has unknown settings.*: (“\w{40}” in scene 1,? ){4}and 3 more\.$/)
  })

  test('in a picture too', () => {
    const bytes = embedScene(plainPng, light({ settings: { rotation: { colored: false } } }))
    expect(readPictureFile({ name: 'a.png', bytes }).warning.en).toMatch(/^a\.png has .*“colored”\.$/)
  })

  test('and nothing that a release has saved has one', () => {
    const saved = [
      'version-1-lecture.json',
      'version-1-kept/lecture.json',
      'version-2-lecture.json',
      'version-2-class.json',
    ]
    for (const text of [
      ...saved.map((name) => readFileSync(fixture(name))),
      ...Object.values(builtInLectures).map((lecture) => lectureToText(lecture)),
    ])
      expect(read(text).warning).toBeUndefined()
    expect(readPictureFile({ name: '', bytes: readFileSync(fixture('version-1-scene.png')) }).warning).toBeUndefined()
  })
})
