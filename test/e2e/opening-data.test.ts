import { readFileSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { cli, cliJson } from '../support/cli'
import { freshApp, launchForTest } from '../support/fresh-app'
import { scratch } from '../support/lectures'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'
import { gaussian, npy, npz, table } from '../unit/data/fixtures'

const file = scratch()
const z = gaussian(300, 2)
const h = z.map(([a, b]) => [b, a])
const mirror = { rows: 300, determinant: -1 }
const checkpoints = () => [
  file('step_100/latents/h.npy', npy(gaussian(300, 2, 5))),
  file('step_200/latents/h.npy', npy(h)),
  file('z.npy', npy(z)),
]
const takenAs = [
  { role: 'z', file: 'z.npy' },
  { role: 'h', file: 'step_200/latents/h.npy' },
]
const reportIn = (app) => async () => (await app.scene()).settings.data?.report

describe.skipIf(withoutElectron)('data files on a disk', () => {
  const app = freshApp()
  const report = reportIn(app)

  test('are dropped as a set, and told apart by their folders', async () => {
    await app.dropPaths(checkpoints())
    await expect.poll(report).toMatchObject(mirror)
    expect((await report()).inputs).toMatchObject(takenAs)
  })

  test('stay usable while their columns are chosen, even if they are deleted', async () => {
    const path = file('what.csv', table([['a', 'b', 'c', 'd'], ...z.map((row, i) => [...row, ...h[i]])]))
    await app.answerDialogs(path)
    await app.menu('open-data')
    await app.page.locator('[data-role="z"]').selectOption(['a', 'b'])
    await app.page.locator('[data-role="h"]').selectOption(['c', 'd'])
    rmSync(path)
    await app.control('measure').click()
    await expect.poll(report).toMatchObject(mirror)
  })

  test('in a foreign format get the line that converts them, and leave the open data alone', async () => {
    await app.dropPaths([file('run.npz', npz({ z: npy(z), h: npy(h) }))])
    await expect.poll(report).toMatchObject(mirror)
    await app.dropPaths([file('z.npy', npy(z)), file('h.mat', 'MATLAB 5.0 MAT-file')])
    await app.page.getByText(/h\.mat: it is a MATLAB file.*loadmat/).waitFor()
    await app.answerDialogs(file('run.json', JSON.stringify({ z, h })))
    await app.page.keyboard.press('ControlOrMeta+o')
    await app.page.getByText(/run\.json: it is a JSON file/).waitFor()
    await app.drop([{ name: 'run.parquet', bytes: Buffer.from('PAR1\x15') }])
    await app.page.getByText(/run\.parquet: it is a Parquet file/).waitFor()
    expect(await report()).toMatchObject(mirror)
  })
})

describe.skipIf(withoutElectron)('a data file on the command line', () => {
  function safetensors() {
    const values = Buffer.from(Float32Array.from([z, h].flat(2)).buffer)
    const tensor = (start) => ({ dtype: 'F32', shape: [300, 2], data_offsets: [start, start + values.length / 2] })
    const header = Buffer.from(JSON.stringify({ z: tensor(0), h: tensor(values.length / 2) }))
    const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer)
    return file('run.safetensors', Buffer.concat([length, header, values]))
  }

  test('is told from its namesakes by its folders', async () => {
    expect(await cliJson(['analyze', ...checkpoints()])).toMatchObject({ ...mirror, inputs: takenAs })
  })

  test('opens in the window', async () => {
    const app = await launchForTest({ args: [safetensors()], scene: light() })
    await expect.poll(reportIn(app)).toMatchObject(mirror)
  })

  test('is rendered, unless its format is foreign', async () => {
    const render = (path) => cli(['render', path, '--out', file('a.png'), '--width', '640'])
    expect(await render(safetensors())).toMatchObject({ status: 0, stderr: '' })
    expect(extractScene(readFileSync(file('a.png'))).settings.data.report).toMatchObject(mirror)
    expect(await render(file('run.json', JSON.stringify({ z, h })))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^mehler-lab: run\.json: it is a JSON file.*np\.savez.*\n$/),
    })
  })
})
