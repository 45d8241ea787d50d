import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const START = { kind: 'formula', text: 'z1; z2 + z1^2' }

describe.skipIf(withoutElectron)('typed maps', () => {
  const app = freshApp({ scene: light({ map: START }) })
  const box = (id = 'formula') => app.control(id).locator('textarea')
  const map = async () => (await app.scene()).map
  const alert = () => app.page.getByRole('alert').innerText()
  const sliders = () => app.page.locator('[data-control^="slider-"] label').allInnerTexts()
  const undo = () => app.page.keyboard.press('ControlOrMeta+z')
  const printed = async () => (await app.settled(), (await app.texts()).join('\n'))

  async function append(text) {
    await box().press('ControlOrMeta+End')
    await box().pressSequentially(text)
  }

  test('a function typed key by key makes no slider, and a slip gets advice', async () => {
    await append('+s')
    expect(await app.control('offer').innerText()).toBe('Add slider: s')
    await append('inn(z1)')
    expect(await alert()).toMatch(/did you mean sin\?/)
    await box().press('Enter')
    expect([await map(), await sliders(), await app.control('offer').count()]).toEqual([START, [], 0])
    for (const key of [...Array(5).fill('Backspace'), ...'(z1)']) await box().press(key)
    await expect.poll(map).toEqual({ kind: 'formula', text: `${START.text}+sin(z1)` })
  })

  test('a slider is added only on request, then moved, typed past its track, saved and undone', async () => {
    await append('*a')
    await box().blur()
    expect([await map(), await sliders()]).toEqual([START, []])
    await app.control('offer').click()
    await expect.poll(sliders).toEqual(['a'])

    await app.control('slider-a').locator('[type=range]').fill('0.5')
    // The loss is 2(1 − ρ) for each coordinate, and 4a²(1 − ρ²) for a·z₁².
    expect(await printed()).toContain('exact $L=0.590$')
    await app.control('slider-a').locator('.number').fill('25')
    await app.control('slider-a').locator('.number').press('Enter')
    expect(await printed()).toContain('$a=25.00$')
    const saved = extractScene((await app.savePng()).bytes).map
    expect(saved).toEqual({ kind: 'formula', text: `${START.text}*a`, values: { a: 25 } })

    for (const expected of [{ a: 0.5 }, { a: 1 }, undefined]) {
      await undo()
      await expect.poll(async () => (await map()).values).toEqual(expected)
    }
    await expect.poll(sliders).toEqual([])
    expect(await box().inputValue()).toBe(START.text)
  })

  test('a value outlives its letter while the typing goes on, and Enter accepts an offer', async () => {
    await app.show({ map: { kind: 'formula', text: 'z1; z2^3*a', values: { a: 0.3 } } })
    await box().press('ControlOrMeta+End')
    for (const key of ['Backspace', 'Backspace']) await box().press(key)
    await expect.poll(sliders).toEqual([])
    await append('/a')
    await expect.poll(map).toMatchObject({ text: 'z1; z2^3/a', values: { a: 0.3 } })
    for (const key of ['Backspace', 'b', 'Enter']) await box().press(key)
    await expect.poll(map).toEqual({ kind: 'formula', text: 'z1; z2^3/b', values: { b: 1 } })
  })

  test('a slider that flattens a component gives a picture, and leads the talk', async () => {
    await app.show({ map: { kind: 'formula', text: 'a*sin(z1); z2', values: { a: 1 } } })
    await app.control('slider-a').locator('[type=range]').fill('0')
    expect(await printed()).toContain('exact $L=0.200$')
    expect(await app.page.evaluate(() => mehlerLab.shown().controls.key)).toBe('slider-a')
    expect(app.errors).toEqual([])
  })

  test('pasted LaTeX that is linear is shown as its matrix', async () => {
    await box().fill(
      String.raw`$h(z)=\begin{pmatrix}z_1\cos\theta-z_2\sin\theta\\ z_1\sin\theta+z_2\cos\theta\end{pmatrix}$`,
    )
    await box().press('Enter')
    await expect.poll(sliders).toEqual(['θ'])
    const lines = (await printed()).split('\n')
    expect(lines).toEqual(expect.arrayContaining(['$Q=$', '$0.54$', '$-0.84$', '$\\theta =1.00$']))
  })

  test('a matrix is pasted, refused with its cause, and kept in the menu', async () => {
    const menu = app.control('map').locator('select')
    await menu.selectOption('Matrix')
    await box('matrix').fill('array([[ 0.707, -0.707],\n       [ 0.707,  0.707]], dtype=float32)')
    await expect.poll(() => app.page.evaluate(() => mehlerLab.shown().figure.finding)).toBe('rotation')
    const pasted = await map()
    await box('matrix').fill('1 2; 3')
    expect([await alert(), await map()]).toEqual(['Row 2 has 1 entry, but row 1 has 2.', pasted])
    await menu.selectOption('Formula')
    await expect.poll(map).toEqual(START)
    await menu.selectOption('Matrix')
    await expect.poll(map).toEqual(pasted)
  })
})
