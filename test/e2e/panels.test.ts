import { readFileSync } from 'node:fs'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { axeViolations } from '../support/axe'
import { exportAs, lacks, pdfText, run, worstPatch } from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { lectureText, press } from '../support/lectures'
import { isDark, picture } from '../support/pixels'
import { tasksRun, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

const ALL = ['z', 'map', 'h', 'decay', 'loss']

describe.skipIf(withoutElectron)('panels', () => {
  const app = freshApp({ afterLaunch: watchMain })

  async function shown() {
    await app.settled()
    return app.page.evaluate(() => mehlerLab.shown().panels.map(({ id }) => id))
  }

  const centreOf = (id) =>
    app.page.evaluate((id) => {
      const { panels, framing } = mehlerLab.shown()
      const { x, y, width, height } = panels.find((panel) => panel.id === id).box
      const canvas = document.querySelector('.figure canvas').getBoundingClientRect()
      const scale = canvas.width / framing.width
      return [canvas.x + scale * (x + width / 2), canvas.y + scale * (y + height / 2)]
    }, id)

  const openList = () => app.control('panels').locator('summary').click()

  test('a double click enlarges with a glide and marks no dot; the panel stays live; one undo returns', async () => {
    const before = await app.scene()
    await app.page.evaluate(() => {
      const seen = (globalThis.widths = new Set())
      const look = () => (
        seen.add(mehlerLab.shown().marks.findLast(({ view }) => view)?.view.unit),
        requestAnimationFrame(look)
      )
      look()
    })
    await app.page.mouse.dblclick(...(await centreOf('h')))
    expect(await shown()).toEqual(['h'])
    expect(await app.page.evaluate(() => widths.size)).toBeGreaterThan(2)
    expect(await app.scene()).toEqual({ ...before, panels: { rotation: { enlarged: 'h' } } })

    const [x, y] = await centreOf('h')
    await app.page.mouse.move(x, y)
    await app.page.mouse.down()
    await app.page.mouse.move(x + 60, y + 20, { steps: 3 })
    await app.page.mouse.up()
    expect((await app.scene()).map).not.toEqual(before.map)
    await press(app, 'ControlOrMeta+z', 'ControlOrMeta+z')
    expect([await app.scene(), await shown()]).toEqual([before, ALL])
  })

  test('keys and buttons enlarge, return, hide and bring back', async () => {
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await app.page.mouse.move(...(await centreOf('decay')))
    await press(app, 'e')
    expect(await shown()).toEqual(['decay'])
    await press(app, 'Shift+E')
    expect(await shown()).toEqual(['loss'])
    await press(app, 'Escape')
    expect(await shown()).toEqual(ALL)
    await app.page.mouse.move(...(await centreOf('loss')))
    for (const expected of [['loss'], ALL]) {
      await app.page.locator('[data-tools=loss] [data-enlarge]').click()
      expect(await shown()).toEqual(expected)
    }
    await app.page.mouse.move(...(await centreOf('map')))
    await app.page.locator('[data-tools=map] [data-hide]').click()
    await app.page.locator('[data-grip=z]').focus()
    await press(app, 'x')
    await openList()
    for (const part of ['headline', 'footer']) await app.page.locator(`[data-panel=${part}] input`).uncheck()
    expect(await shown()).toEqual(['h', 'decay', 'loss'])
    expect((await app.texts()).join()).not.toMatch(/best encoder|seed 7/)

    await press(app, '2')
    expect(await shown()).toHaveLength(5)
    await press(app, '1', 'Space')
    expect(await shown()).toEqual(['h', 'decay', 'loss'])
    await app.control('show-all').click()
    expect([await shown(), (await app.texts())[0]]).toEqual([ALL, 'The best encoder only rotates the latent space'])
  })

  test('hiding the measured panels stops their work', async () => {
    await app.page.evaluate((scene) => mehlerLab.open(scene), light({ samples: 1e9 }))
    await openList()
    for (const id of ['decay', 'loss']) await app.page.locator(`[data-panel=${id}] input`).uncheck()
    expect(await shown()).toEqual(['z', 'map', 'h'])
    const tasks = await tasksRun(app)
    await app.page.waitForTimeout(600)
    expect(await tasksRun(app)).toBe(tasks)
  })

  test('a slide keeps its order, a clicker takes it forwards and back, and the notes show the next step', async () => {
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await app.drop([{ name: 'talk.json', bytes: Buffer.from(lectureText([{}, { chapter: 'mehler' }])) }])
    await app.page.locator('[data-slide="2"]').waitFor()
    await openList()
    await app.control('reveal').locator('input').check()
    await app.page.locator('[data-panel=decay] input').uncheck()
    await app.page.locator('[data-panel=map] [data-move=later]').click()
    expect(await axeViolations(app.page)).toEqual([])
    await app.control('update-scene').click()

    await app.control('rehearse').click()
    const state = async () => [(await shown()).join(), await app.page.locator('[data-next]').innerText()]
    const steps = [
      ['z', expect.stringMatching(/^Next step\s+The map \+ Cloud h$/)],
      ['z,map,h', expect.stringMatching(/^Next step\s+Loss and constraint$/)],
      ['z,map,h,loss', expect.stringMatching(/^Next scene\s+B$/)],
      ['formula,exact,partial,gap,slice', 'This is the last scene.'],
    ]
    expect(await state()).toEqual(steps[0])
    await app.page.locator('[data-next] canvas').waitFor()
    for (const [keys, step] of [
      [['PageDown'], 1],
      // The clicker's one button ends and resumes the talk, and a blank screen takes a click to wake.
      [['Escape', 'F5', 'v', 'b', 'PageDown'], 1],
      [['PageDown'], 2],
      [['PageDown'], 3],
      [['PageUp'], 2],
      [['PageUp'], 1],
      [['PageUp', 'PageUp'], 0],
    ]) {
      await press(app, ...keys)
      expect(await state(), String(keys)).toEqual(steps[step])
    }
  })

  test('the clicker walks through the proof with no lecture, and Esc first returns from an enlarged panel', async () => {
    await app.page.emulateMedia({ reducedMotion: 'reduce' })
    await press(app, '6')
    await app.settled()
    await press(app, 'F5', 'PageDown', 'PageDown', 'PageDown', 'PageUp', 'Shift+E')
    expect([await shown(), (await app.scene()).settings.proof.proofStep]).toEqual([['steps'], 3])
    await press(app, 'Escape')
    expect([await shown(), await app.page.locator('[data-step]').getAttribute('data-step')]).toEqual([
      ['steps', 'picture'],
      '3/6',
    ])
  })

  test('a narrow screen gets one scrolling column, with type of 12 px or more', async () => {
    const session = await app.page.context().newCDPSession(app.page)
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 360,
      height: 740,
      deviceScaleFactor: 2,
      mobile: false,
    })
    try {
      await expect.poll(() => app.page.evaluate(() => mehlerLab.shown().framing.isColumn)).toBe(true)
      await app.settled()
      const { lefts, least, width } = await app.page.evaluate(() => {
        const { panels, marks, framing } = mehlerLab.shown()
        const width = document.querySelector('.figure canvas').clientWidth
        const least = Math.min(...marks.flatMap(({ size }) => size ?? [])) * (width / framing.width)
        return { lefts: [...new Set(panels.map(({ box }) => box.x))], least, width }
      })
      expect([lefts.length, least >= 12, width > 340]).toEqual([1, true, true])
      await app.page.mouse.move(...(await centreOf('z')))
      await app.page.mouse.wheel(0, 300)
      await expect.poll(() => app.page.locator('.figure').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(100)
      expect((await app.scene()).camera.zoom).toBe(1)
    } finally {
      await session.send('Emulation.clearDeviceMetricsOverride')
    }
  })

  const oneChart = {
    ...Object.fromEntries(['z', 'map', 'h', 'loss', 'footer'].map((id) => [`export-panel-${id}`, false])),
    'picture-size': 'custom',
    pictureWidth: 600,
    pictureHeight: 600,
  }

  test('chosen panels go into a PNG in light ink on no ground, which opens as it was saved', async () => {
    const path = await exportAs(app, 'chart.png', 'png', {
      ...oneChart,
      'picture-ground': 'transparent',
      'picture-ink': 'light',
    })
    const image = picture(readFileSync(path))
    const headline = { x: 0, y: 10, width: 600, height: 40 }
    expect([image.width, image.height, image.at(1, 1)[3], image.shareOf(isDark, headline)]).toEqual([600, 600, 0, 0])
    expect(image.shareOf(([r, , , alpha]) => alpha > 200 && r > 200, headline)).toBeGreaterThan(0.03)
    expect(extractScene(readFileSync(path)).panels).toEqual({ rotation: { shown: ['decay'], footer: false } })
    expect(await shown()).toEqual(ALL)
  })

  test.skipIf(lacks('rsvg-convert'))(
    'an SVG has a group a panel, and looks like the PNG where fonts are ignored',
    async () => {
      await press(app, 'l')
      const path = await exportAs(app, 'figure.svg', 'svg', { 'export-panel-map': false, 'picture-size': '4:3' })
      const svg = readFileSync(path, 'utf8')
      expect([...svg.matchAll(/<g id="(\w+)"/g)].map(([, id]) => id)).toEqual([
        'headline',
        'z',
        'h',
        'decay',
        'loss',
        'footer',
      ])
      expect(svg).not.toMatch(/<text|font\/woff2/)
      run('rsvg-convert', path, '-o', `${path}.png`)
      const png = await exportAs(app, 'figure.png', 'png', { 'export-panel-map': false })
      const rgba = (file) => {
        const { data, channels } = decode(readFileSync(file))
        return Uint8Array.from({ length: (4 * data.length) / channels }, (_, i) =>
          i % 4 < channels ? data[channels * (i >> 2) + (i % 4)] : 255,
        )
      }
      expect(worstPatch(rgba(`${path}.png`), rgba(png), 1600)).toBeLessThan(25)
    },
  )

  test.skipIf(lacks('pdftocairo'))(
    'a PDF of one page has the chosen shape, words to search and no ground',
    async () => {
      const path = await exportAs(app, 'chart.pdf', 'page', { ...oneChart, 'picture-ground': 'transparent' })
      expect(run('pdfinfo', path)).toMatch(/Pages: +1\n[^]*450 x 450 pts/)
      expect(pdfText(path, '1')).toMatch(/^Thebestencoder.*Higherdegreeslosemore/)
      expect(pdfText(path, '1')).not.toContain('Alignment')
      run('pdftocairo', '-png', '-transp', '-singlefile', '-r', '48', path, path)
      expect(picture(readFileSync(`${path}.png`)).shareOf(([, , , alpha]) => alpha === 0)).toBeGreaterThan(0.5)
    },
  )
})
