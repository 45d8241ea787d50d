import { describe, expect, test } from 'vitest'
import { onArc } from '@renderer/chapters/rotation/move-marks'
import { range } from '@shared/base/numbers'
import { extractScene } from '@shared/document/png'
import { scatteredTurns } from '@shared/engine/jobs/ties'
import { angleBetween, scale, unit } from '@shared/math/points'
import { freshApp } from '../support/fresh-app'
import { press } from '../support/lectures'
import { picture } from '../support/pixels'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'
import { onPage } from '../support/space'

const turn = (axis, angle, mirror = false) => ({ kind: 'rotation', dimension: 3, axis, angle, mirror })

describe.skipIf(withoutElectron)('rotations by hand', () => {
  const app = freshApp({ scene: light({ map: turn([0, 1, 0], 60) }) })
  const headline = async () => (await app.settled(), (await app.texts())[0])
  const cell = (id) => app.page.locator(`[data-cell="${id}"] input`)
  const cells = () => app.page.locator('[data-cell] input').evaluateAll((all) => all.map(({ value }) => value))
  const choose = async (id, option) => {
    await app.control(id).locator('select').selectOption(option)
    await app.settled()
  }

  async function drag(from, ...stops) {
    await app.page.mouse.move(...from)
    await app.page.mouse.down()
    for (const stop of stops) await app.page.mouse.move(...stop, { steps: 6 })
    await app.page.mouse.up()
    await app.settled()
  }

  const paste = (box, text) =>
    box.evaluate((input, pasted) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', pasted)
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    }, text)

  test('the opening figure takes −45°, and keeps five controls in view', async () => {
    await app.control('angle').locator('input.number').fill('−45')
    await press(app, 'Enter')
    expect((await app.scene()).map.angle).toBe(-45)
    expect(await app.page.evaluate(() => mehlerLab.shown().controls.main.flat(9).filter(Boolean).length)).toBe(5)
  })

  test('the arc and the axis are dragged to round values, and each drag is one Undo', async () => {
    await choose('view', 'axis')
    const onCircle = (angle) => onPage(app, onArc([0, 1, 0], angle))
    await drag(await onCircle(60), await onCircle(10), await onCircle(-44))
    expect(await headline()).toBe('$Q$ turns all of space by −45° about one axis')
    const [x, y] = await onPage(app, scale(unit([1, 1, 0]), 3.15))
    await drag(await onPage(app, [0, 3.15, 0]), [x + 3, y - 2])
    expect(await cells()).toEqual(['1', '1', '0', '-45°'])
    await press(app, 'ControlOrMeta+z')
    expect((await app.scene()).map).toEqual(turn([0, 1, 0], -45))
    await press(app, 'ControlOrMeta+z')
    expect((await app.scene()).map).toEqual(turn([0, 1, 0], 60))
  })

  test('a cell is typed key by key, refuses a slip by its name, and the PNG keeps what was typed', async () => {
    await choose('view', 'axis')
    await choose('form', 'quaternion')
    await cell('w').click()
    await app.page.keyboard.type('1/sqrt(2')
    await press(app, 'Tab')
    expect(await app.control('cells').getByRole('alert').textContent()).toContain('w: type a number')
    expect((await app.scene()).map.angle).toBe(60)
    await cell('w').click()
    await press(app, '1', 'Tab', '0', 'Tab', '0', 'Tab', '1', 'Enter')
    expect(await headline()).toContain('by 90°')
    const saved = extractScene((await app.savePng()).bytes)
    await app.reset()
    await app.show(saved)
    expect(await cells()).toEqual(['1', '0', '0', '1'])
  })

  test('the path to a mirror can be stopped half-way, where it is flat', async () => {
    await choose('view', 'axis')
    await app.control('reflects').locator('input').check()
    await app.page.locator('[data-grip="path"]').focus()
    await press(app, ...Array(10).fill('ArrowLeft'))
    expect(await headline()).toContain('without going flat')
    expect(await app.texts()).toContain('exact $L=0.400$')
    await app.control('play-path').click()
    await expect.poll(headline, { timeout: 20_000 }).toContain('then reflects')
  })

  test('a move’s axis passes through zero in its cells, and never in the saved scene', async () => {
    await choose('view', 'compose')
    const before = await app.scene()
    await cell('u1').click()
    await press(app, '0', 'Tab')
    expect(await cells()).toEqual(['0', '0', '0', '90°'])
    expect(await app.control('cells').getByRole('status').textContent()).toContain('no direction')
    expect(extractScene((await app.savePng()).bytes).settings.rotation).toEqual(before.settings.rotation)
    await cell('u3').click()
    await press(app, '1', 'Enter')
    expect((await app.scene()).settings.rotation.moves[0].axis).toEqual([0, 0, 1])

    await cell('u3').click()
    await press(app, '0', 'Enter')
    await choose('example', 'coaxial')
    expect(await cells()).toEqual(['0', '1', '0', '30°'])
  })

  test('cards are dragged into another order, and a mirror is tilted to change the turn', async () => {
    await choose('view', 'compose')
    const middleOf = async (grip) => {
      const { x, y, width, height } = await app.page.locator(`[data-grip="${grip}"]`).boundingBox()
      return [x + width / 2, y + height / 2]
    }
    expect(await app.texts()).toContain('$Q_2Q_1$: 120° about (1, 1, −1)')
    await drag(await middleOf('move-1'), await middleOf('move-2'))
    expect(await app.texts()).toContain('$Q_2Q_1$: 120° about (1, 1, 1)')

    await choose('example', 'mirrors')
    expect(await headline()).toBe('Two mirrors that meet at 45° make a turn by 90°')
    await app.page.locator('[data-grip="plane"]').focus()
    await press(app, 'ArrowRight', 'ArrowRight')
    const [meeting, turned] = (await headline()).match(/[\d.]+(?=°)/g).map(Number)
    expect(meeting).not.toBe(45)
    expect(turned).toBeCloseTo(2 * meeting, 0)
  })

  test('a pasted matrix is shown and pressed to the nearest Q, and a bad one loses nothing', async () => {
    await choose('view', 'matrix')
    await paste(cell('entry-22'), 'array([[2., 0., 0.],\n       [0., 0., -1.],\n       [0., 0.5, 0.]])')
    expect(await headline()).toContain('by $0.50$ to $2.00$')
    for (const [text, cause] of [
      ['[1 2 3; 4 5 6]', '2 × 3'],
      ['[[1, nan], [0, 1]]', 'nan'],
    ]) {
      await paste(cell('entry-11'), text)
      expect((await app.control('cells').getByRole('alert').textContent()).toLowerCase()).toContain(cause)
    }
    expect((await cells()).join()).toBe('2,0,0,0,0,-1,0,0.5,0')
    await app.control('press').click()
    await expect.poll(headline, { timeout: 20_000 }).toContain('the nearest rotation')
    await cell('entry-11').fill('0')
    await press(app, 'Enter')
    expect(await headline()).toBe('$A$ is singular: it flattens the cloud to a plane')
  })

  test('a click on a dot of the ball applies its Q', async () => {
    await choose('view', 'ball')
    const { seed } = await app.scene()
    const [{ axis, angle }] = scatteredTurns(seed)
    await app.page.mouse.click(...(await onPage(app, scale(axis, (angle * Math.PI) / 180))))
    const { map } = await app.scene()
    expect([map.angle, angleBetween(map.axis, axis)]).toEqual([expect.closeTo(angle, 6), expect.closeTo(0, 6)])
  })

  test('the lag works for a typed formula, through the workers', async () => {
    await app.show({ map: { kind: 'formula', text: 'z1 + z2^2 - 1; z2' } })
    await choose('view', 'degrees')
    await app.control('lag').locator('input.number').fill('10')
    await press(app, 'Enter')
    expect(await headline()).toContain('at lag 10.0, degree 1 is 74%')
    const [z1, z2, h1] = await app.page.evaluate(() => {
      const [{ positions, paint }] = mehlerLab.shown().marks.find(({ type }) => type === 'cloud').layers
      return [paint.of.from[0], paint.of.from[1], positions.from[0]]
    })
    expect(h1).toBeCloseTo(z1 + 0.9 ** 10 * (z2 ** 2 - 1), 4)
  })

  test.each(['light', 'dark'])('a carried cube passes in front of the dots and behind them: %s', async (theme) => {
    if (theme === 'dark') await press(app, 't')
    await app.show({ points: 30_000, settings: { rotation: { shape: 'cube' } } })
    const shot = picture(await app.page.screenshot({ scale: 'css' }))
    const isInk = ([r, g, b]) => (theme === 'dark' ? Math.min(r, g, b) > 205 : Math.max(r, g, b) < 90)
    async function inkedShare(sign) {
      const edge = range(0, 19).map((i) => scale([1.6 - 0.03 * i, 1.6, 1.6], sign))
      const places = await Promise.all(edge.map((point) => onPage(app, point)))
      return places.filter((place) => isInk(shot.at(...place))).length / places.length
    }
    expect(await inkedShare(1)).toBeGreaterThan(0.6)
    expect(await inkedShare(-1)).toBeLessThan(0.1)
  })
})
