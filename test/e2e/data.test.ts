import { describe, expect, test } from 'vitest'
import { npyBytes } from '@shared/data/npy-write'
import { normals } from '@shared/math/random'
import { freshApp } from '../support/fresh-app'
import { layoutFaults } from '../support/layout'
import { withoutElectron } from '../support/runtime'

const npy = (name, values, width) => ({ name, bytes: npyBytes({ values, width }) })
const text = (name, lines) => ({ name, bytes: new TextEncoder().encode(lines.join('\n')) })
const z = normals([1, 'data'], 2 * 600)
/** The two axes swapped: a mirror. */
const rows = Array.from({ length: 600 }, (_, i) => [z[2 * i], z[2 * i + 1], z[2 * i + 1], z[2 * i]])

describe.skipIf(withoutElectron)('Your data', () => {
  const app = freshApp()
  const report = async () => (await app.scene()).settings.data?.report
  async function open(files, rows) {
    await app.drop(files)
    await expect.poll(async () => (await report())?.rows).toBe(rows)
    await app.settled()
    expect(await app.page.evaluate(layoutFaults)).toEqual([])
  }

  test('a dropped table is measured, its labels stay text, and a PNG carries it without the file', async () => {
    await open(
      [text('run.csv', ['z1,z2,h1,h2,label', ...rows.map((row, i) => `${row},${i % 2 ? '$5 & $6' : '狗'}`)])],
      600,
    )
    expect(await app.texts()).toEqual(
      expect.arrayContaining(['This encoder recovers $z$ up to a rotation and a mirror', '$\\det\\hat Q=-1$']),
    )
    await app.control('colour').locator('select').selectOption('label')
    await app.settled()
    expect(
      await app.page.evaluate(() =>
        mehlerLab.shown().marks.flatMap(({ runs = [] }) => runs.map(({ run }) => run.text)),
      ),
    ).toContain('$5 & $6')

    // A PNG carries its own chapter's settings, and the window keeps those of the others.
    const figureScene = async () => {
      const { settings, ...scene } = await app.scene()
      return { ...scene, data: settings.data }
    }
    const saved = await figureScene()
    const { bytes } = await app.savePng()
    await app.show({ settings: {} })
    await app.drop([{ name: 'data.png', bytes }])
    await expect.poll(figureScene).toEqual(saved)
  })

  test('a bad file names its place and leaves the open data alone', async () => {
    await open([text('good.csv', ['z1,z2,h1,h2', ...rows])], 600)
    await app.drop([text('bad.csv', ['z1,z2,h1,h2', ...rows.with(40, [1, 2, 3, 'NaN'])])])
    await app.page.getByText(/line 42.*h2/).waitFor()
    expect((await report()).rows).toBe(600)
  })

  test('going back to the opening scene keeps the open data', async () => {
    await open([text('good.csv', ['z1,z2,h1,h2', ...rows])], 600)
    const before = await app.texts()
    await app.menu('start-over')
    await expect.poll(async () => (await app.scene()).chapter).toBe('rotation')
    await app.page.locator('[data-chapter="data"]').click()
    await app.settled()
    expect(await app.texts()).toEqual(before)
  })

  test('ambiguous columns are chosen in a dialog', async () => {
    await app.drop([text('what.csv', ['a,b,c,d', ...rows.slice(0, 500)])])
    await app.page.locator('[data-role="z"]').selectOption(['a', 'b'])
    await app.page.locator('[data-role="h"]').selectOption(['c', 'd'])
    await app.control('measure').click()
    await expect.poll(report).toMatchObject({ rows: 500, determinant: -1 })
  })

  test('checkpoints open as a table and a curve, with the last a click away, and undo goes back', async () => {
    const stages = [npy('h_100.npy', normals([3, 'data'], z.length), 2), npy('h_2000.npy', z, 2)]
    await open([...stages, npy('z.npy', z, 2)], 600)
    expect(await app.texts()).toEqual(
      expect.arrayContaining([expect.stringMatching(/^Over 2 checkpoints.*rises .* to 1\.00$/), 'no sign of z']),
    )
    await app.control('last-in-detail').click()
    await expect.poll(app.texts).toContain('This encoder recovers $z$ up to a rotation')
    await app.menu('undo')
    await expect.poll(app.texts).toContain('Each checkpoint')
  })

  test('h and its next step alone get the checks, and a PNG carries them', async () => {
    const noise = normals([4, 'data'], z.length)
    const next = z.map((x, i) => 0.8 * x + 0.6 * noise[i])
    await open([npy('h.npy', z, 2), npy('h_next.npy', next, 2)], 600)
    const texts = await app.texts()
    expect(texts[0]).toMatch(/could be a rotation/)
    const { bytes } = await app.savePng()
    await app.show({ settings: {} })
    await app.drop([{ name: 'data.png', bytes }])
    await expect.poll(app.texts).toEqual(texts)
  })

  test('wide data offers a choice of axes; a collapsed h and unequal widths are findings', async () => {
    const wide = normals([2, 'data'], 8 * 400)
    await open(
      [
        npy(
          'h.npy',
          wide.map((x) => -x),
          8,
        ),
        npy('z.npy', wide, 8),
      ],
      400,
    )
    await app.control('axis-2').locator('select').selectOption('z7')
    await expect.poll(app.texts).toContain('$(z_{1},z_{7},z_{3})$')
    await open([npy('z.npy', z.slice(0, 600), 2), npy('h.npy', new Float32Array(600), 2)], 300)
    expect((await app.texts())[0]).toBe('This encoder has collapsed')
    await open([npy('z.npy', z.slice(0, 200), 1), npy('h.npy', wide.slice(0, 800), 4)], 200)
    expect(await app.texts()).toContain('$\\det Q$ is not defined')
  })
})
