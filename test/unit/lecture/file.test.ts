import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { toggleEnlarged } from '@renderer/chapters/panel-edits'
import { revealOf } from '@renderer/chapters/reveal'
import { choiceOf, panelsOf } from '@renderer/chapters/scene-figure'
import { checkLecture } from '@renderer/features/lecture/check'
import { Problem } from '@shared/base/problem'
import { lectureLimits } from '@shared/document/lecture'
import { reworded } from '@shared/document/wording'
import { lectureFromBytes, lectureFromText, lectureToBytes, lectureToText } from '@shared/document/lecture-file'
import { isVisible } from '@shared/document/panels'
import { extractScene } from '@shared/document/png'
import {
  autosavedLectureFromText,
  splitAutosavedLecture,
  viewStateFromText,
  viewStateToText,
} from '@shared/document/saved-state'
import { openingScene } from '@shared/document/scene'

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url))
const slide = { title: 'One', notes: '', plays: false, scene: openingScene }
const lecture = { title: 'Talk', slides: [slide] }
const file = (changes) => JSON.stringify({ format: 'mehler-lab-lecture', version: 1, ...lecture, ...changes })

function refusal(text) {
  try {
    lectureFromText(text)
  } catch (error) {
    expect(error).toBeInstanceOf(Problem)
    expect(error.phrase.zh).toMatch(/\p{Script=Han}/u)
    expect(error.message).not.toMatch(/\p{Cc}/u)
    return error.message
  }
}

describe('the lecture file', () => {
  test('gives back any words and numbers exactly', () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('</script>', '=1+1', '[\n 1,\n  2\n]'))
    const wording = fc.oneof(text, fc.record({ en: text, zh: text }))
    const number = fc.double({ min: 0, max: 1, noNaN: true })
    const scene = fc
      .tuple(number, number)
      .map(([rho, x]) => ({ ...openingScene, rho, camera: { ...openingScene.camera, axis: [x, -1, 1e-7] } }))
    const slides = fc.array(fc.record({ title: wording, notes: wording, plays: fc.boolean(), scene }), { maxLength: 4 })
    fc.assert(
      fc.property(fc.record({ title: wording, slides }), (made) => {
        expect(lectureFromBytes(lectureToBytes(made))).toEqual(made)
      }),
      { seed: 1 },
    )
  })

  test('is readable: indented, with a vector on one line', () => {
    expect(lectureToText(lecture)).toContain('\n          "axis": [0.55, -0.82, -0.15],\n')
  })

  test('opens as editors leave it: with a byte-order mark, CRLF, unknown fields or no notes', () => {
    const edited = `\ufeff${lectureToText(lecture).replace('"notes": "",', '"mine": 1,').replaceAll('\n', '\r\n')}`
    expect(lectureFromBytes(Buffer.from(edited))).toEqual(lecture)
  })

  test.each([
    ['', 'empty'],
    [file().slice(0, 90), 'not valid JSON'],
    ['\0\u0001\n\rbinary', 'not valid JSON'],
    ['[1, 2]', 'not saved by Mehler Lab'],
    [file({ version: 3 }), 'newer Mehler Lab (format 3'],
    [file({ slides: undefined }), '“slides”: is missing'],
    [
      file({ slides: [slide, { ...slide, scene: { ...openingScene, rho: 2 } }] }),
      'Scene 2 is damaged at “rho”: must be',
    ],
    [file({ title: { en: 'Only English' } }), '“title.zh”: is missing'],
    [file({ title: 5 }), '“title”: must be text'],
    [file({ title: 'x'.repeat(201) }), 'length is 201, and the limit is 200'],
    [file({ slides: Array(501).fill(slide) }), 'length is 501, and the limit is 500'],
  ])('names the cause of refusal %#', (text, cause) => expect(refusal(text)).toContain(cause))

  test('opens or is refused with a message, wherever it is damaged', () => {
    const text = file()
    const damage = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom('', '0', '-', '"', 'null', '{}', '1e999'))
    fc.assert(
      fc.property(damage, ([at, length, junk]) => void refusal(text.slice(0, at) + junk + text.slice(at + length))),
      { seed: 2, numRuns: 1000 },
    )
  })

  test('holds as much as the limits say, and no more bytes', () => {
    const full = { ...slide, title: 'x'.repeat(lectureLimits.title), notes: '字'.repeat(lectureLimits.notes) }
    const bytes = lectureToBytes({ title: '', slides: Array(lectureLimits.slides).fill(full) })
    expect(lectureFromBytes(bytes).slides).toHaveLength(500)
    expect(() => lectureFromBytes(new Uint8Array(401 * 2 ** 20))).toThrow('401 MB, and the limit is 400 MB')
  })

  test('the manual’s example opens', () => {
    const manual = readFileSync(new URL('../../../docs/file-format.md', import.meta.url), 'utf8')
    expect(lectureFromText(manual.match(/```json(.*?)```/s)[1]).slides).toHaveLength(1)
  })

  test('the kept copy opens as a lecture file too', () => {
    const kept = { lecture, unsaved: true, file: { name: 'a.json', path: '/a.json' } }
    expect(autosavedLectureFromText(splitAutosavedLecture(kept).text)).toEqual(kept)
    expect(lectureFromText(splitAutosavedLecture(kept).text)).toEqual(lecture)
  })

  test('rewording one language keeps the other', () => {
    expect(reworded({ en: 'a', zh: '甲' }, 'en', 'b')).toEqual({ en: 'b', zh: '甲' })
    expect(reworded('a', 'zh', '乙')).toBe('乙')
  })
})

describe('files of version 1 always open', () => {
  test('a lecture', () => {
    const { title, slides } = lectureFromBytes(fixture('version-1-lecture.json'))
    expect(title).toBe('Version 1')
    expect(slides.map(({ scene }) => scene.map.kind)).toEqual(['rotation', 'twist', 'formula'])
    expect(slides[0]).toMatchObject({ title: { en: 'The claim', zh: '结论' }, plays: true })
    expect(slides[1]).toMatchObject({ title: '</script>', notes: '=1+1\n第二行', scene: { rho: 0.6, step: 3 } })
  })

  test('the autosaved state', () => {
    const { lecture, unsaved, file } = autosavedLectureFromText(String(fixture('version-1-kept/lecture.json')))
    const stored = JSON.parse(fixture('version-1-kept/lecture.json'))
    expect({ ...lecture, unsaved, file }).toEqual({
      title: stored.title,
      slides: stored.slides,
      unsaved: true,
      file: stored.file,
    })
    expect(checkLecture(lecture).slides).toMatchObject(stored.slides)
    const view = viewStateFromText(String(fixture('version-1-kept/place.json')))
    expect(JSON.parse(viewStateToText(view))).toEqual(JSON.parse(fixture('version-1-kept/place.json')))
  })

  test('their scenes show every panel, and take no extra click', () => {
    for (const name of ['version-1-lecture.json', 'version-1-kept/lecture.json'])
      for (const { scene } of lectureFromBytes(fixture(name)).slides) {
        expect(panelsOf(scene).filter(({ id }) => !isVisible(choiceOf(scene), id))).toEqual([])
        expect(revealOf(scene)).toBeUndefined()
      }
  })

  test('a PNG', () => {
    expect(extractScene(fixture('version-1-scene.png'))).toMatchObject({ rho: 0.6, map: { kind: 'twist', a: 1.5 } })
  })
})

describe('version 2', () => {
  const { slides } = lectureFromBytes(fixture('version-1-kept/lecture.json'))
  const [plain, learned] = slides
  const versionOf = (slides) => JSON.parse(lectureToText({ title: '', slides })).version

  test('always opens, with its choices of panels and its weights', () => {
    const opened = checkLecture(lectureFromBytes(fixture('version-2-lecture.json'))).slides.map(({ scene }) => scene)
    expect(opened.map(choiceOf)).toEqual([
      { shown: ['z', 'h', 'loss'], reveal: [['z', 'h'], ['loss']], headline: 'Can you beat $\\rho$?', footer: false },
      { enlarged: 'histogram' },
      { reveal: [['step-5'], ['step-6']] },
      {},
    ])
    expect(opened[3].map).toEqual(learned.scene.map)
  })

  test('always opens a class, with its words, pictures, question, comparison and ink', () => {
    const opened = checkLecture(lectureFromBytes(fixture('version-2-class.json')))
    const scenes = opened.slides.map(({ scene }) => scene)
    const [, list, page, beside, , pasted, asking, compared, inked, board] = scenes
    const layouts = 'title text picture text-figure text text-picture figure figure figure board'
    expect(scenes.map(({ content }) => content?.layout ?? 'figure')).toEqual(layouts.split(' '))
    expect(list.content).toMatchObject({ text: expect.stringContaining('- Add **fresh** noise'), reveal: true })
    expect([page, pasted].map(({ content }) => content.picture.width)).toEqual([3840, 600])
    expect(choiceOf(beside)).toEqual({ shown: ['decay'], headline: 'Degree $d$ keeps $\\rho^d$' })
    expect(asking.question).toMatchObject({ choices: ['Yes', 'No'], correct: [1] })
    expect([compared.pinned.rho, compared.rho]).toEqual([0.5, 0.95])
    expect([inked, board].map(({ ink }) => ink.map(({ tool }) => tool).join())).toEqual(['highlighter,pen', 'pen,pen'])
    // Saving it again keeps every field, and writes out the defaults of settings that it lacks.
    expect(JSON.parse(lectureToText(opened))).toMatchObject(JSON.parse(fixture('version-2-class.json')))
  })

  test('is written only for what version 1 cannot hold', () => {
    const enlarged = { ...plain, scene: toggleEnlarged('picture')(plain.scene) }
    expect([[plain], [enlarged], [learned]].map(versionOf)).toEqual([1, 2, 2])
    expect(lectureFromText(lectureToText({ title: '', slides: [enlarged] })).slides).toEqual([enlarged])
  })

  test('holds weights and data once, under their SHA-256, however many slides show them', () => {
    const repeated = { title: 'Talk', slides: [...slides, ...Array(50).fill(learned)] }
    const text = lectureToText(repeated)
    const { weights } = learned.scene.map.encoder
    const hash = createHash('sha256').update(weights).digest('hex')
    expect(text.split(weights)).toHaveLength(2)
    expect(JSON.parse(text).assets[hash]).toBe(weights)
    expect(JSON.parse(text).slides[1].scene.map.encoder.weights).toEqual({ $asset: hash })
    expect(lectureFromText(text)).toEqual(repeated)
  })

  test('names a missing asset, and a panel that its figure lacks', () => {
    const stored = JSON.parse(lectureToText({ title: '', slides }))
    expect(refusal(JSON.stringify({ ...stored, assets: {} }))).toContain('not under “assets”')
    const scene = { ...openingScene, panels: { rotation: { shown: ['z', 'decya'] } } }
    expect(() => checkLecture(lectureFromText(file({ slides: [{ scene }] })))).toThrow(
      'Scene 1: This figure has no panel “decya”. It has z, map, h, decay, loss.',
    )
  })
})
