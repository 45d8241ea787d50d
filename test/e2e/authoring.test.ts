import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { axeViolations } from '../support/axe'
import { freshApp } from '../support/fresh-app'
import { fixture, press, scratch, titles } from '../support/lectures'

const app = freshApp()
const file = scratch()

const headline = async () => (await app.settled(), app.page.evaluate(() => mehlerLab.shown().figure.title))
const said = async () => (await app.settled(), (await app.texts()).join(' '))
const type = (text) => app.page.keyboard.type(text)
const focused = () => app.page.evaluate(() => document.activeElement.closest('[data-control]')?.dataset.control)

async function saved() {
  await app.answerDialogs(file('talk.json'))
  await app.menu('save-lecture')
  await app.page.getByText('Saved talk.json').waitFor()
  return JSON.parse(readFileSync(file('talk.json'), 'utf8'))
}

test('a headline is typed over the figure, given up with Esc, removed, and handed back to the app', async () => {
  const own = await headline()
  await app.page.mouse.dblclick(400, 40)
  await type('Can you beat $\\rho$?')
  await press(app, 'Enter')
  expect(await headline()).toBe('Can you beat $\\rho$?')
  await press(app, 'ControlOrMeta+Enter', 'F2')
  await type('The letters t and l are only letters here')
  await press(app, 'Escape')
  expect([await headline(), await titles(app)]).toEqual(['Can you beat $\\rho$?', ['Can you beat ρ?']])
  await press(app, 'F2')
  await app.control('no-headline').click()
  expect(await headline()).toBeUndefined()
  await app.page.mouse.dblclick(400, 8)
  await app.control('apps-headline').click()
  expect(await headline()).toEqual(own)
  await app.menu('undo')
  await app.menu('undo')
  expect(await headline()).toBe('Can you beat $\\rho$?')
})

test('a headline typed over a changed figure goes to the next slide, and leaves the last one alone', async () => {
  await press(app, 'ControlOrMeta+Enter')
  await app.control('scene-title').fill('First')
  expect(await headline()).toBe('First')
  await app.control('scene-title').blur()
  await press(app, 'BracketLeft', 'F2')
  await type('Second')
  await press(app, 'Enter', 'ControlOrMeta+Enter')
  expect(await titles(app)).toEqual(['First', 'Second'])
  await press(app, 'PageUp')
  expect(await headline()).toBe('First')
})

test('the title of a version 1 slide stays off the screen until it is asked for', async () => {
  await app.dropPaths([fixture('version-1-lecture.json')])
  await app.control('scene-title').waitFor()
  const own = await headline()
  await app.control('scene-title').fill('Mended')
  expect(await headline()).toEqual(own)
  await app.control('title-projected').check()
  expect(await headline()).toMatchObject({ en: 'Mended' })
  await app.control('title-projected').uncheck()
  expect([await headline(), (await titles(app))[0]]).toEqual([own, 'Mended'])
})

test('a slide is written by keyboard, keeps its text through every layout, and flags what does not fit', async () => {
  await press(app, 'ControlOrMeta+Shift+n')
  await expect.poll(focused).toBe('slide-headline')
  await type('Week 3')
  await press(app, 'Tab')
  await type('<img src=x> costs $5\n- one $\\rho^d$\n- two $\\nope$')
  expect(await said()).toContain('<img src=x>')
  expect(await app.page.locator('[data-fit]').textContent()).toMatch(/^Line 3: .*nope/)
  expect(await axeViolations(app.page)).toEqual([])

  await app.control('layout').locator(':checked').focus()
  await press(app, ...Array(8).fill('ArrowRight'))
  expect((await app.scene()).content.layout).toBe('text')
  expect([await headline(), await said()]).toEqual(['Week 3', expect.stringContaining('one')])

  await app.control('slide-text').fill('- line\n'.repeat(40))
  await expect.poll(() => app.page.locator('[data-fit]').textContent()).toContain('does not fit')
  await app.menu('undo')
  await expect.poll(() => app.control('slide-text').inputValue()).toContain('costs $5')

  await app.page.locator('[value="text-figure"]').click()
  await app.control('slide-chapter').locator('select').selectOption('hermite')
  await app.control('slide-view').locator('select').selectOption('time')
  expect([await headline(), await app.page.locator('[data-differs]').textContent()]).toEqual(['Week 3', ''])
  await app.page.locator('[data-chapter="ou"]').click()
  expect(await said()).not.toContain('costs')
  expect((await saved()).slides).toMatchObject([
    { title: 'Week 3', scene: { chapter: 'hermite', content: { layout: 'text-figure' } } },
  ])
})

test('a picture pasted into the text is kept while the text names it', async () => {
  await app.menu('new-text-slide')
  await app.control('slide-text').fill('Look:')
  await app.control('slide-text').evaluate(async (box) => {
    const canvas = new OffscreenCanvas(300, 200)
    canvas.getContext('2d').fillRect(0, 0, 300, 200)
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File([await canvas.convertToBlob()], 'image.png', { type: 'image/png' }))
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
  await expect.poll(() => app.control('slide-text').inputValue()).toBe('Look:\n\n![](picture-1)')
  await app.settled()
  expect(await app.page.evaluate(() => mehlerLab.shown().marks.filter(({ type }) => type === 'image').length)).toBe(1)
  expect(await titles(app)).toHaveLength(1)
  await app.control('slide-text').fill('Gone')
  await app.control('slide-text').blur()
  expect(JSON.stringify(await saved())).not.toContain('data:image')
})

test('nothing in the window gives an answer away until the next click', async () => {
  await app.show({ map: { kind: 'twist', a: 1.5 } })
  await app.menu('edit-question')
  await expect.poll(focused).toBe('slide-question')
  await type('Which map is this?')
  for (const choice of ['One', 'Other']) {
    await app.control('add-choice').click()
    await type(choice)
  }
  await app.control('correct-2').check()
  await app.control('slide-answer').fill('It is the twist.')
  expect(await said()).toContain('It is the twist')
  expect(await axeViolations(app.page)).toEqual([])

  const everything = async () => {
    await app.page.mouse.move(900, 250)
    await app.settled()
    const labels = () =>
      [...document.querySelectorAll('#app *')].map((each) => `${each.title} ${each.ariaLabel}`).join()
    return [await said(), await app.page.locator('#app').textContent(), await app.page.evaluate(labels)].join()
  }
  await press(app, 'F5', 'Shift+Slash')
  expect(await everything()).not.toMatch(/twist|floor|degree/i)
  await press(app, 'Escape', 'PageDown')
  expect(await everything()).toMatch(/It is the twist.*floor/i)
  await press(app, 'PageUp')
  expect(await everything()).not.toMatch(/twist|floor|degree/i)
  await press(app, 'PageDown', 'Escape')
  expect((await saved()).slides[0].scene.question).toEqual({
    text: 'Which map is this?',
    choices: ['One', 'Other'],
    correct: [1],
    answer: 'It is the twist.',
  })
})
