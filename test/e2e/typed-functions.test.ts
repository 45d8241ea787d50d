import { describe, expect, test } from 'vitest'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

describe.skipIf(withoutElectron)('typed functions of one variable', () => {
  const app = freshApp({ scene: light({ chapter: 'hermite' }) })
  const box = (id) => app.control(id).locator('textarea')
  const choose = (id, option) => app.control(id).locator('select').selectOption(option)
  const printed = async () => (await app.settled(), (await app.texts()).join('\n'))

  test('one is typed key by key and built up, a pole is refused at the box, and Undo goes back', async () => {
    await choose('view', 'expansion')
    await box('formula').clear()
    await box('formula').pressSequentially('z^3 - z')
    await box('formula').press('Enter')
    await expect.poll(printed).toContain('The first 3 Hermite terms hold 40.0%')
    await app.control('terms').locator('[type=range]').fill('4')
    expect(await printed()).toContain('The sum is now exact')

    await box('formula').fill('1/z')
    await box('formula').press('Enter')
    expect(await app.control('formula').getByRole('alert').innerText()).toContain('a pole at z = 0.00')
    expect(await printed()).toContain('$h(z)=z^{3}-z$')

    // Its first letter is a constant, which must not take the function's place.
    await box('formula').clear()
    await box('formula').pressSequentially('exp(z^2)', { delay: 40 })
    await box('formula').press('Enter')
    await expect.poll(() => app.control('formula').getByRole('alert').innerText()).toContain('grows too fast')
    await expect.poll(printed).toContain('$h(z)=z^{3}-z$')

    await choose('example', 'sign')
    expect(await box('formula').inputValue()).toBe('sign(z)')
    await app.menu('undo')
    await expect.poll(() => box('formula').inputValue()).toBe('z^3 - z')
    expect(app.errors).toEqual([])
  })

  test('two are multiplied across a step, by Mehler’s formula and by simulation', async () => {
    await app.show({ chapter: 'mehler' })
    await app.page.getByRole('radio', { name: 'Two functions' }).check()
    for (const [id, text] of Object.entries({ f: 'z^3', g: '2z' })) {
      await box(id).fill(text)
      await box(id).press('Enter')
    }
    await expect.poll(printed).toContain('all the terms add up to $5.400$')
    const [, measured, reach] = /measured \$([\d.]+)\\pm ([\d.]+)\$/.exec(await printed())
    expect(Math.abs(measured - 5.4)).toBeLessThan(2 * reach)
  })
})
