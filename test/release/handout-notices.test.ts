import { Linter } from 'eslint'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { handoutIds } from '@shared/protocol/handout'
import { launchChromium } from '../support/browsers/chromium'
import { hostileTitle, lacks, lecture } from '../support/exports'
import { handoutOf, pageSaver, partOf } from '../support/handout-file'

const NAMES = /Safari 16\.4 \(iOS 16\.4\), Chrome or Edge 110, Firefox 121[^]*Safari 16\.4（iOS 16\.4）/
const withoutCss = (feature) => `{
  const { supports } = CSS
  CSS.supports = (...query) => !query.join().includes('${feature}') && supports(...query)
}`

describe.skipIf(lacks('chromium'))('a hand-out that cannot start', () => {
  const save = pageSaver()
  let browser, html, whole

  beforeAll(async () => {
    html = await handoutOf(lecture, hostileTitle)
    whole = save('whole.html', html)
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  async function visit(address, init = '', options = {}) {
    const page = await browser.newPage({ offline: true, viewport: { width: 360, height: 640 }, ...options })
    onTestFinished(() => page.close())
    await page.addInitScript(init)
    await page.goto(address)
    return page
  }

  /** Waits for a notice, and returns all the text on show. The notice must be alone, and fit the phone's width. */
  async function noticeOf(page, state) {
    const section = page.locator(`section[data-state=${state}]`)
    await section.waitFor()
    expect(await page.locator('section:visible').count()).toBe(1)
    const { x, width } = await section.boundingBox()
    expect([x > 0, x + width < 360]).toEqual([true, true])
    const text = await page.locator('body').innerText()
    expect(text).toContain(hostileTitle)
    return text
  }

  it.each([
    ['DecompressionStream', 'delete window.DecompressionStream'],
    ['OffscreenCanvas', 'delete window.OffscreenCanvas'],
    ['toSorted', 'delete Array.prototype.toSorted'],
    [':has()', withoutCss(':has')],
    ['SIMD', 'WebAssembly.validate = () => false'],
    [
      'anything after ES5',
      `'CSS DecompressionStream MutationObserver OffscreenCanvas Response Uint8Array WebAssembly atob fetch'
        .split(' ').forEach((name) => delete window[name])`,
    ],
  ])('names the browsers that it needs in one without %s', async (_, init) => {
    const text = await noticeOf(await visit(whole, init), 'tooOld')
    expect(text).toMatch(/too old[^]*版本过旧/)
    expect(text).toMatch(NAMES)
  })

  it('says so with a script that ES5 can read, and runs no other first', () => {
    const scripts = [
      ...html.matchAll(/<script(?![^>]*type="(?:text\/plain|application\/json)")([^>]*)>([^]*?)<\/script>/g),
    ]
    expect(scripts.map(([, attributes]) => attributes)).toEqual([''])
    const es5 = { languageOptions: { ecmaVersion: 5, sourceType: 'script' } }
    expect(new Linter().verify(scripts[0][2], es5)).toEqual([])
  })

  it('names Lockdown Mode where WebAssembly is switched off', async () =>
    expect(await noticeOf(await visit(whole, 'delete window.WebAssembly'), 'noWebAssembly')).toMatch(
      /Lockdown Mode[^]*锁定模式/,
    ))

  it('asks for a browser in a preview that runs no scripts', async () => {
    const text = await noticeOf(await visit(whole, '', { javaScriptEnabled: false }), 'noScripts')
    expect(text).toMatch(/in a browser[^]*请用浏览器/)
    expect(text).toMatch(NAMES)
  })

  it.each(['fonts', 'lecture', 'app', 'end'])('says that a file cut short in its %s is incomplete', async (part) => {
    const end = html.indexOf(`id="${handoutIds[part]}"`) + (part === 'end' ? -30 : 100)
    expect(await noticeOf(await visit(save('cut.html', html.slice(0, end))), 'damaged')).toMatch(/incomplete[^]*不完整/)
  })

  it.each(['AAAAAAAA', '!!!!'])('says that a file whose app has %s in it is damaged', async (noise) => {
    const damaged = html.replace(partOf(html, 'app').slice(5000, 5040), noise)
    expect(await noticeOf(await visit(save('damaged.html', damaged)), 'damaged')).toContain('damaged')
  })

  it('says that it failed when the app throws as it starts', async () =>
    expect(await noticeOf(await visit(whole, 'delete window.TextEncoder'), 'failed')).toMatch(NAMES))

  it('says that it is opening until the app is there', async () => {
    const page = await visit(
      whole,
      `const { text } = Response.prototype
      const released = new Promise((resolve) => (window.release = resolve))
      Response.prototype.text = function () { return released.then(() => text.call(this)) }`,
    )
    expect(await noticeOf(page, 'opening')).toMatch(/Opening…\s+正在打开…$/)
    await page.evaluate('release()')
    await page.locator(`#${handoutIds.notice}`).waitFor({ state: 'detached' })
    await page.waitForFunction(() => mehlerLab.shown()?.settled)
  })
})
