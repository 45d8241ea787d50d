import { describe, expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { rotationMatrix } from '@shared/maps/rotation'
import { product, times, transpose } from '@shared/math/matrix'
import { axisAngleOf, rotationAbout } from '@shared/math/orthogonal'
import { freshApp } from '../support/fresh-app'
import { installProbes, screenDigest, tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'

const angleBetween = (a, b) => axisAngleOf(product(a, transpose(b))).angle
const cameraOf = ({ camera }) => rotationAbout(camera.axis, camera.angle)

describe.skipIf(withoutElectron)('the Rotation chapter', () => {
  const app = freshApp({
    scene: { ...openingScene, points: 2000, samples: 4000 },
    init: installProbes,
    afterLaunch: watchMain,
  })

  async function centreOf(grip) {
    const { x, y, width, height } = await app.page.locator(`[data-grip="${grip}"]`).boundingBox()
    return [x + width / 2, y + height / 2]
  }

  async function drag(grip, dx, dy) {
    const [x, y] = await centreOf(grip)
    await app.page.mouse.move(x, y)
    await app.page.mouse.down()
    await app.page.mouse.move(x + dx, y + dy, { steps: 3 })
    await app.page.mouse.up()
    await app.settled()
  }

  const unfoldMore = () => app.control('more').locator('summary').click()

  const type = async (id, text) => {
    await app.control(id).locator('input.number').fill(text)
    await app.page.keyboard.press('Enter')
  }

  test('opens playing, and glides between whole steps', async () => {
    await app.reset()
    await expect.poll(async () => (await app.scene()).step).toBeGreaterThan(1)
    await app.control('play').click()
    await app.settled()
    const { step } = await app.scene()
    expect(Number.isInteger(step)).toBe(false)
    expect(await app.texts()).toContain('The best encoder only rotates the latent space')
    await app.control('step').click()
    await expect.poll(async () => (await app.scene()).step).toBe(Math.floor(step) + 1)
    await app.control('reset').click()
    expect((await app.scene()).step).toBe(0)
  })

  describe('paused', () => {
    test('draws no frame and runs no task once converged', async () => {
      await app.page.waitForTimeout(300)
      const counts = async () => [await app.page.evaluate(() => probes.frames), await tasksRun(app)]
      const before = await counts()
      await app.page.waitForTimeout(1500)
      expect(await counts()).toEqual(before)
    })

    test('the h cloud turns Q and the z cloud moves the camera; one drag is one undo', async () => {
      await drag('h', 60, 20)
      const turned = await app.scene()
      expect(angleBetween(rotationMatrix(turned.map), rotationMatrix(openingScene.map))).toBeGreaterThan(20)
      expect(turned.camera).toEqual(openingScene.camera)
      expect(await app.texts()).toContain('Drag to turn $Q$')

      await drag('z', 60, 20)
      const orbited = await app.scene()
      expect(orbited.map).toEqual(turned.map)
      expect(angleBetween(cameraOf(orbited), cameraOf(turned))).toBeGreaterThan(20)

      await app.page.keyboard.press('ControlOrMeta+z')
      expect(await app.scene()).toEqual(turned)
      await app.menu('undo')
      await expect.poll(async () => (await app.scene()).map).toEqual(openingScene.map)
      await app.page.keyboard.press('ControlOrMeta+Shift+z')
      expect(await app.scene()).toEqual(turned)
    })

    test('a 720° vertical drag of either cloud moves at every step', async () => {
      for (const [grip, matrixOf] of [
        ['z', cameraOf],
        ['h', ({ map }) => rotationMatrix(map)],
      ]) {
        const [x, y] = await centreOf(grip)
        await app.page.mouse.move(x, y)
        await app.page.mouse.down()
        let [before, total] = [matrixOf(await app.scene()), 0]
        for (let i = 1; total < 720; i++) {
          await app.page.mouse.move(x, y + 60 * i)
          const after = matrixOf(await app.scene())
          expect(angleBetween(after, before), grip).toBeCloseTo(36, 0)
          total += angleBetween(after, before)
          before = after
        }
        await app.page.mouse.up()
      }
    })

    test('the keyboard turns Q, moves the camera, zooms and changes ρ', async () => {
      await app.page.locator('[data-grip="h"]').focus()
      for (const key of ['ArrowLeft', 'Shift+ArrowUp', 'Equal', 'BracketLeft']) await app.page.keyboard.press(key)
      const { map, camera, rho } = await app.scene()
      expect(map.angle).not.toBe(110)
      expect(camera.angle).not.toBe(openingScene.camera.angle)
      expect([camera.zoom, rho]).toEqual([1.15, 0.89])

      // Shortcuts follow the key’s place, whatever the input method makes of it.
      await app.page.evaluate(() =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '】', code: 'BracketRight', bubbles: true })),
      )
      expect((await app.scene()).rho).toBe(0.9)
    })

    test('align back fits a random mirror, and lays h over z', async () => {
      await app.control('random').click()
      await app.page.waitForTimeout(1500)
      await unfoldMore()
      await app.control('mirror').locator('input').check()
      await app.control('align').click()
      await expect.poll(app.texts).toContain('Undo one fitted mirror, and every point is home')
      await app.settled()
      expect(await app.texts()).toContain('$\\det \\hat Q=-1.00$')
      const matrix = await app.page.evaluate(
        () => mehlerLab.shown().marks.findLast(({ type }) => type === 'cloud').layers[0].matrix,
      )
      expect(matrix.flat()).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 1].map((entry) => expect.closeTo(entry, 5)))
    })

    test('pointing at a dot rings its twin', async () => {
      const [x, y] = await centreOf('z')
      await app.page.mouse.click(x + 40, y - 30)
      await app.settled()
      const index = (await app.scene()).settings.rotation.marked
      const { z, view, rings } = await app.page.evaluate((index) => {
        const { marks } = mehlerLab.shown()
        const { view, layers } = marks.findLast(({ type }) => type === 'cloud')
        const rings = marks
          .filter(({ path }) => path?.includes('a17 17'))
          .map(({ path }) => /^M(\S+) (\S+?)a/.exec(path).slice(1).map(Number))
        return { view, rings, z: [...layers[0].positions.from.subarray(3 * index, 3 * index + 3)] }
      }, index)
      const [across, up] = times(cameraOf(openingScene), times(rotationMatrix(openingScene.map), z))
      expect(rings).toHaveLength(2)
      expect(rings[1]).toEqual([
        expect.closeTo(view.origin[0] + view.unit * across - 17, 1),
        expect.closeTo(view.origin[1] - view.unit * up, 1),
      ])
    })

    test('the triangle can be dragged on either side, and measures the same on both until the map is twisted', async () => {
      await unfoldMore()
      await app.control('showTriangle').locator('input').check()
      await app.settled()
      const columns = async () => {
        const texts = await app.texts()
        return ['$z$', '$h$'].map((head) => texts.slice(texts.indexOf(head) + 1, texts.indexOf(head) + 7))
      }
      const [before] = await columns()
      await drag('z-A', 30, 25)
      await drag('h-B', 20, -25)
      const [inZ, inH] = await columns()
      expect(inZ).not.toEqual(before)
      expect(inH).toEqual(inZ)
      await app.control('map').locator('select').selectOption('Twist')
      await app.settled()
      expect((await columns())[1]).not.toEqual(inZ)
    })

    test('typed numbers: Chinese input is read, and a bad one gets a message and changes nothing', async () => {
      await type('rho', '０。５')
      expect((await app.scene()).rho).toBe(0.5)
      await type('rho', '1.5')
      await app.page.getByText('Type a number from 0 to 1.').waitFor()
      expect((await app.scene()).rho).toBe(0.5)
      await app.page.keyboard.press('Escape')
      await unfoldMore()
      await type('points', '１，０００')
      expect((await app.scene()).points).toBe(1000)
    })

    test('says so when ρ is at either end, and when it is flat', async () => {
      for (const rho of [0, 1]) {
        await app.show({ rho })
        expect((await app.texts())[0]).toContain('every admissible map ties')
      }
      await unfoldMore()
      await app.control('dimension').locator('[value="2"]').check()
      await type('rho', '0.9')
      await app.settled()
      expect(await app.texts()).toContain('floor $2(1-\\rho)n=0.400$')
    })

    test('the twist keeps every lamp green above the floor, and lands on it at a = 0', async () => {
      const lamps = () =>
        app.page.evaluate(() =>
          mehlerLab
            .shown()
            .marks.filter(({ source }) => /^(mean|covariance|Gaussian shape)$/.test(source))
            .map(({ ink }) => ink),
        )
      await app.show({ map: { kind: 'twist', a: 1 } })
      expect(await lamps()).toEqual(['good', 'good', 'good'])
      expect(await app.texts()).toEqual(
        expect.arrayContaining(['Alignment loss is above its floor', 'exact $L=0.943$']),
      )
      await app.control('untwist').click()
      await expect.poll(app.texts).toContain('exact $L=0.600$')
      await app.control('map').locator('select').selectOption('Scale and shear')
      await expect.poll(lamps).toEqual(['good', 'bad', 'good'])
    })

    test('a syntax error points at its place, and a formula with no variance gets a message; both keep the picture', async () => {
      await app.control('map').locator('select').selectOption('Formula')
      const box = app.control('formula').locator('textarea')
      await box.fill('Z1 + 0.3z₂**2；z2; z3')
      await app.settled()
      const good = await screenDigest(app)
      await box.fill('z1 + ) ; z2; z3')
      await expect.poll(() => app.control('formula').locator('mark').textContent()).toBe(')')
      expect(await screenDigest(app)).toBe(good)
      for (const [formula, message] of [
        ['1/z1; z2; z3', 'not square-integrable'],
        ['log(z1); z2; z3', 'no real value'],
        ['sin(200*z1*z2); z2; z3', 'varies too sharply'],
      ]) {
        await box.fill(formula)
        await box.press('Enter')
        await app.settled()
        expect(await app.control('formula').getByRole('alert').textContent()).toContain(message)
        expect([await box.inputValue(), await screenDigest(app)]).toEqual([formula, good])
      }
    })

    test('the menu and the window follow the language and the theme', async () => {
      const menus = () => app.inMain(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))
      await app.menu('language')
      await app.menu('theme')
      await expect.poll(menus).toContain('文件')
      await expect.poll(app.texts).toContain('最优编码器只是把潜空间旋转了一下')
      expect(await app.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
        'rgb(17, 20, 29)',
      )
      await app.page.keyboard.press('l')
      await app.page.keyboard.press('t')
      await expect.poll(menus).toContain('File')
    })
  })
})
