import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { create } from 'fontkit'
import { beforeAll, describe, expect, it } from 'vitest'
import { FONT_FACE, urlOf } from '@shared/base/font-faces'
import { lectureDocument } from '@shared/document/lecture-file'
import { outlinerFor } from '@renderer/figure/typeset/outlines'
import { lecture } from '../support/exports'
import { handoutOf, partOf, unpackedScript } from '../support/handout-file'

const MB = 1e6

/** Every object that the folder of built-in lectures exports, however deep. */
function builtInObjects() {
  const found = new Set()
  const visit = (value) => {
    if (!value || typeof value !== 'object' || found.has(value)) return
    found.add(value)
    Object.values(value).forEach(visit)
  }
  visit(import.meta.glob('../../src/renderer/features/lecture/built-in/**/*.ts', { eager: true }))
  return [...found]
}

const embeddedFont = (url) => Buffer.from(url.split(',')[1], 'base64')
const hanIn = (text) => [...new Set(text.match(/\p{Script=Han}/gu))]
const withNotes = (notes) => ({ ...lecture, slides: [{ ...lecture.slides[0], notes }] })

describe('the file of a hand-out', () => {
  const chinese = createRequire(import.meta.url).resolve('@fontsource-variable/noto-sans-sc/index.css')
  let html

  beforeAll(async () => void (html = await handoutOf(lecture)))

  it('spends under 4 MB on the app, which leaves a lecture a fifth of the 5 MB', () =>
    expect(Buffer.byteLength(html) - Buffer.byteLength(partOf(html, 'lecture'))).toBeLessThan(4 * MB))

  it('is under 5 MB in all for the longest built-in lecture', async () => {
    const [longest] = builtInObjects()
      .filter(({ title, slides }) => title && Array.isArray(slides))
      .map(lectureDocument)
      .sort((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)
    expect(Buffer.byteLength(await handoutOf(longest))).toBeLessThan(5 * MB)
  })

  it('is under 5 MB with 2,500 different Chinese characters', async () => {
    const own = new Set(hanIn(unpackedScript(html)))
    // The first level of GB 2312 lists the 3,755 characters in common use.
    const codes = Array.from({ length: 3755 }, (_, i) => [0xb0 + Math.floor(i / 94), 0xa1 + (i % 94)])
    const common = [...new TextDecoder('gbk').decode(Uint8Array.from(codes.flat()))]
    const others = common.filter((character) => !own.has(character)).slice(0, 2500 - own.size)
    expect(Buffer.byteLength(await handoutOf(withNotes(others.join(''))))).toBeLessThan(5 * MB)
  })

  it('has every Chinese character of the app and the lecture, shaped as in the whole font, and no other', () => {
    const whole = outlinerFor(readFileSync(chinese, 'utf8'), (url) => readFileSync(join(dirname(chinese), url)))
    const subset = outlinerFor(partOf(html, 'fonts'), embeddedFont)
    const text = `${hanIn(unpackedScript(html)).join('')}饕餮，（。）`
    for (const bold of [false, true]) {
      const [drawn, expected] = [subset(text, { bold }), whole(text, { bold })]
      expect(drawn.missing).toEqual(expected.missing)
      expect(drawn.glyphs.filter(({ path }, i) => path !== expected.glyphs[i].path)).toEqual([])
      expect(drawn.width).toBe(expected.width)
    }
    expect([whole('猫').missing.length, subset('猫').missing.length]).toEqual([0, 1])
  })

  it('keeps the copyright in each font', () => {
    for (const face of partOf(html, 'fonts').match(FONT_FACE))
      expect(create(embeddedFont(urlOf(face))).copyright).toContain('Adobe')
  })

  it('holds no note or solution of a built-in lecture, packed or not, though the page with no lecture does', async () => {
    // A text is known by its long stretches of plain words, which no compiler rewrites.
    const secrets = builtInObjects()
      .flatMap(({ notes, solution }) => [notes, solution])
      .flatMap((wording) => (wording?.en ? [wording.en, wording.zh] : []))
      .map((text) => text.match(/[a-z][a-z ,]{25,}|[\p{Script=Han}，、]{10,}/giu) ?? [])
      .filter((stretches) => stretches.join('').length >= 40)
    const foundIn = (page) => {
      const bytes = unpackedScript(page) + page.replace(/[\w+/]{200,}/g, '')
      return secrets.filter((stretches) => stretches.every((stretch) => bytes.includes(stretch)))
    }
    expect(foundIn(html)).toEqual([])
    expect(foundIn(await handoutOf()).length).toBeGreaterThan(0.9 * secrets.length)
  })

  it('may run its own scripts and styles, and nothing else', () => {
    const policy = /Content-Security-Policy" content="([^"]*)/.exec(html)[1]
    expect(policy.replace(/( 'sha256-[^']*')+/g, ' HASHES').split('; ')).toEqual([
      "default-src 'none'",
      "script-src HASHES 'wasm-unsafe-eval'",
      'style-src HASHES',
      'worker-src blob:',
      'font-src data:',
      'img-src blob: data:',
      "base-uri 'none'",
      "form-action 'none'",
    ])
  })
})
