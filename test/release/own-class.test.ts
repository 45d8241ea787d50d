import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { deck } from '../support/decks'
import { exportAs, lacks, pdfText } from '../support/exports'
import { launchForTest } from '../support/fresh-app'
import { ring, segment } from '../support/ink'
import { press, scratch, titles } from '../support/lectures'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const file = scratch()

async function write(app, layout, headline, text) {
  await app.menu(`new-${layout}-slide`)
  await expect.poll(() => app.control('slide-headline').inputValue()).toBe('')
  await app.control('slide-headline').fill(headline)
  await app.control('slide-text').fill(text)
}

async function draw({ page }, ...lines) {
  const { x, y, width } = await page.locator('[data-ink]').boundingBox()
  for (const line of lines) {
    const [first, ...rest] = line.map(([across, down]) => [x + (across * width) / 1000, y + (down * width) / 1000])
    await page.mouse.move(...first)
    await page.mouse.down()
    for (const point of rest) await page.mouse.move(...point)
    await page.mouse.up()
  }
}

const pasteSpiral = (box) => {
  const pen = new OffscreenCanvas(600, 600).getContext('2d')
  for (let t = 0; t < 28; t += 0.05) pen.lineTo(300 + 10 * t * Math.cos(t), 300 + 10 * t * Math.sin(t))
  Object.assign(pen, { lineWidth: 6, strokeStyle: 'teal' }).stroke()
  return pen.canvas.convertToBlob().then((blob) => {
    const clipboardData = new DataTransfer()
    clipboardData.items.add(new File([blob], 'image.png', { type: 'image/png' }))
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
  })
}

async function addScene(app, title) {
  await press(app, 'ControlOrMeta+Enter')
  await app.control('scene-title').fill(title)
  await app.control('scene-title').blur()
}

async function writeWords(app) {
  await write(app, 'title', 'Why a rotation?', 'Week 3 · 第三周\n\nWhat survives one step of noise')
  await app.control('lecture-title').fill('Week 3')

  const step = "$$z' = \\rho z + \\sqrt{1-\\rho^2}\\,\\eta$$"
  const list = '- Draw $z \\sim \\mathcal N(0, I)$\n- Shrink it by $\\rho$\n- Add **fresh** noise'
  await write(app, 'text', 'One step makes a pair', `${step}\n\n${list}`)
  await app.control('reveal-lists').check()
  await app.control('scene-notes').fill('Ask **why** the root:\n\n- $\\rho^2 + (1-\\rho^2) = 1$')
  expect(await app.page.locator('[data-notes-preview] strong').textContent()).toBe('why')

  await app.drop([{ name: 'deck.pdf', bytes: await deck(['From last week']) }])
  await expect.poll(() => titles(app)).toHaveLength(3)

  await write(
    app,
    'text-figure',
    'Degree $d$ keeps $\\rho^d$',
    'Higher degrees fade **faster**.\n\n阶数越高，衰减越快。',
  )
  await app.control('slide-chapter').locator('select').selectOption('rotation')
  await app.control('slide-panel').locator('select').selectOption('decay')

  const table = '| $d$ | $\\mathrm{He}_d$ | kept |\n|--|--|--:|\n| 1 | $z$ | 0.90 |\n| 2 | $z^2-1$ | 0.81 |'
  await write(app, 'text', 'At $\\rho = 0.9$', `${table}\n\n\`\`\`\nz2 = rho * z + sqrt(1 - rho**2) * randn(n)\n\`\`\``)

  await write(app, 'text-picture', 'A twist', '## 扭转\n\nEach circle turns by an angle of its own.')
  await app.control('slide-text').evaluate(pasteSpiral)
  await expect.poll(async () => (await app.scene()).content.picture).toBeDefined()
}

async function addFigures(app) {
  await app.page.locator('[data-chapter="rotation"]').click()
  await app.page.locator('[data-control=map] select').selectOption('Twist')
  await addScene(app, 'Can you beat $\\rho$?')
  await app.menu('edit-question')
  await app.control('slide-question').fill('Does the twist align better than a rotation?')
  for (const [i, choice] of ['Yes', 'No'].entries()) {
    await app.control('add-choice').click()
    await app.control(`choice-${i + 1}`).fill(choice)
  }
  await app.control('correct-2').check()
  await app.control('slide-answer').fill('Its higher degrees decay faster.')

  await app.page.locator('[data-chapter="ou"]').click()
  await app.control('rho').locator('input.number').fill('0.5')
  await press(app, 'Enter')
  await app.menu('compare')
  await app.control('rho').locator('input.number').fill('0.95')
  await press(app, 'Enter')
  await addScene(app, 'A long step and a short one')

  await app.menu('duplicate-scene')
  await app.control('scene-title').fill('Look closer')
  await app.control('scene-title').blur()
  await press(app, 'i')
  await draw(app, segment([30, 30], [200, 30]))
  await press(app, 'p')
  await draw(app, ring([250, 280], 60))

  await press(app, 'w')
  await app.settled()
  await draw(app, ring([500, 260], 150), segment([500, 260], [620, 170]))
  await press(app, 'Escape')
}

describe.skipIf(withoutElectron || lacks('pdftotext'))('a class of ten slides', () => {
  test('is made in the window, survives a kill, is given by clicker and is exported', async () => {
    let app = await launchForTest({ profile: file('profile'), scene: light() })
    await writeWords(app)
    await addFigures(app)
    const made = await titles(app)
    expect(made).toHaveLength(10)

    const kept = () => JSON.parse(readFileSync(file('profile/kept/lecture.json'), 'utf8'))
    await expect.poll(() => kept().slides[9]?.scene.ink).toHaveLength(2)
    expect(app.errors).toEqual([])
    const killed = app.electron.process()
    await Promise.all([once(killed, 'exit'), killed.kill('SIGKILL')])
    app = await launchForTest({ profile: file('profile') })
    await expect.poll(() => titles(app)).toEqual(made)
    await app.answerDialogs(file('class.json'))
    await app.menu('save-lecture')
    await app.page.getByText('Saved class.json').waitFor()

    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await press(app, 'F5', 'Home')
    const steps = []
    for (let click = 0; click < 14; click++) {
      await app.settled()
      const [place] = (await app.page.locator('[data-position]').textContent()).split(' ')
      steps.push([Number(place), (await app.texts()).join(' ')])
      await press(app, 'PageDown')
    }
    const firstWith = (words) => steps.findIndex(([, said]) => said.includes(words))
    expect(steps.map(([place]) => place)).toEqual([1, 2, 2, 2, 2, 3, 4, 5, 6, 7, 7, 8, 9, 10])
    expect(['Draw', 'Shrink', 'Add', 'Can you beat', 'decay faster'].map(firstWith)).toEqual([2, 3, 4, 9, 10])
    await press(app, 'Escape')

    const pdf = await exportAs(app, 'class.pdf', 'pdf')
    expect([pdfText(pdf, 1), pdfText(pdf, 8)]).toEqual([
      expect.stringContaining('第三周'),
      expect.stringContaining('decayfaster'),
    ])
    expect(pdfText(pdf, 7)).not.toContain('decayfaster')
    expect(app.errors).toEqual([])
  })
})
