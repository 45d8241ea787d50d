import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'npyjs'
import { describe, expect, test } from 'vitest'
import { armPictures } from '@shared/learning/worlds/arm'
import { recovery } from '@shared/math/recovery'
import { rowsOf } from '@shared/math/rows'
import { axeViolations } from '../support/axe'
import { cliInProcess, cliJson } from '../support/cli'
import { freshApp } from '../support/fresh-app'
import { scratch } from '../support/lectures'
import { ouPairs, shaped, spot, spotArchive } from '../support/own-worlds'
import { withoutElectron } from '../support/runtime'
import { savedIn } from '../support/saved-points'
import { npy, npz } from '../unit/data/fixtures'

const ROWS = 3000
const { z, next } = ouPairs(ROWS, 2)
const arrayIn = (path) => parse(new Uint8Array(readFileSync(path)).buffer)
const r2Of = ({ data, shape }) => recovery(rowsOf(z), { values: data, width: shape[1] }).r2

describe('train', () => {
  const file = scratch()

  test('--data writes h for every row, in order, and the learner takes no notice of z', async () => {
    const run = (name, withZ, workers) =>
      cliJson([
        'train',
        '--data',
        file(`${name}.npz`, spotArchive(ROWS, { withZ })),
        '--dim',
        '2',
        '--steps',
        '300',
        '--save',
        file(name),
        '--workers',
        workers,
      ])
    const [blind, scored] = [await run('blind', false, '1'), await run('scored', true, '2')]
    const [h, hNext] = ['h', 'h_next'].map((name) => arrayIn(file(`blind/${name}.npy`)))
    expect([h.shape, hNext.shape]).toEqual(Array(2).fill([ROWS, 2]))
    expect(r2Of(h)).toBeGreaterThan(0.95)
    expect(recovery(rowsOf(next), { values: hNext.data, width: 2 }).r2).toBeGreaterThan(0.95)
    expect(readFileSync(file('scored/h.npy')).equals(readFileSync(file('blind/h.npy')))).toBe(true)
    expect(blind).toMatchObject({ r2: null, rho: expect.closeTo(0.9, 1), rows: ROWS })
    expect(scored.r2).toBeCloseTo(r2Of(h), 1.5)
  })

  test('--data says that shuffled pairs teach nothing', async () => {
    const paths = [z, next.toReversed()].map((rows, i) => file(`${i}.npy`, shaped(rows.map(spot), [8, 8])))
    const { stdout } = await cliInProcess(['train', '--data', ...paths, '--dim', '2', '--steps', '100'])
    expect(stdout).toMatch(/^Nothing was learned/m)
  })

  test('--world arm saves the pictures of the very poses that it scores', async () => {
    const result = await cliJson(['train', '--world', 'arm', '--rho', '0.9,0.85', '--save', file('arm')])
    expect(result).toMatchObject({ bound: null, noBound: expect.stringMatching(/one ρ/), rhoByLatent: [0.9, 0.85] })
    expect((await savedIn(file('arm'))).r2).toBeCloseTo(result.r2, 6)
    expect(Math.min(...result.r2ByLatent)).toBeGreaterThan(Math.max(0.95, result.r2Baseline))
    for (const step of ['', '_next']) {
      const [x, poses] = ['x', 'z'].map((name) => arrayIn(file(`arm/${name}${step}.npy`)))
      expect(x.shape).toEqual([10_000, 32, 32])
      const last = armPictures({ links: 2, spread: 0.6 }, Float32Array.of(...poses.data.slice(-2), 0))
      expect([...x.data.slice(-1024)]).toEqual([...last])
    }
  }, 120_000)

  const data = ['--data', 'PAIRS']
  test.each([
    [data, /give --dim/],
    [[...data, '--dim', '33'], /--dim must be from 1 to 32/],
    [[...data, '--dim', '2'], /x_next: row 8, column 1 is not a number/],
    [[...data, '--dim', '2', '--rho', '0.9'], /--rho does not apply to --data/],
    [[...data, '--dim', '2', '--world', 'arm'], /--world does not apply to --data/],
    [['--data', 'missing.npz', '--dim', '2'], /missing.npz: there is no such file/],
    [['--world', 'arm', '--dim', '2'], /--dim does not apply to --world arm/],
    [['--world', 'arm', '--links', '4'], /--links.*from 2 to 3/],
    [['--world', 'arm', '--rho', '0.9,0.8,0.7'], /each of the 2 joints/],
    [['--mixing', 'spiral', '--spread', '1'], /--spread does not apply to --mixing/],
  ])('%j exits 2, names the cause and leaves no files', async (args, cause) => {
    const path = file('nan.npz', npz({ x: npy(z), x_next: npy(next.with(7, [NaN, 0])) }, 0))
    const given = args.map((arg) => (arg === 'PAIRS' ? path : arg))
    const { status, stdout, stderr } = await cliInProcess(['train', ...given, '--save', file('refused')])
    expect([status, stdout, stderr.trim().split('\n').length, existsSync(file('refused'))]).toEqual([2, '', 1, false])
    expect(stderr).toMatch(cause)
  })
})

describe.skipIf(withoutElectron)('Pairs in the window', () => {
  const app = freshApp()
  const own = async () => (await app.scene()).settings.pixels?.own
  const box = () => app.page.locator('dialog [data-control="latents"]')

  async function drop(bytes) {
    writeFileSync(join(app.folder, 'pairs.npz'), bytes)
    await app.dropPaths([join(app.folder, 'pairs.npz')])
  }

  test('a dropped file is learned from, h is saved, and neither a bad file nor Undo and Redo lose it', async () => {
    await drop(spotArchive(ROWS))
    await box().fill('33')
    await app.page.getByText('from 1 to 32').waitFor()
    expect(await axeViolations(app.page, { within: 'dialog' })).toEqual([])
    await box().fill('2')
    await box().press('Enter')
    await expect.poll(own, { timeout: 90_000 }).toMatchObject({ rows: ROWS, dimension: 2, scores: { r2: null } })
    const learned = await app.scene()
    expect([learned.chapter, learned.settings.pixels.view]).toEqual(['pixels', 'own'])

    const path = join(app.folder, 'h.npy')
    await app.answerDialogs(path)
    await app.control('save-h').click()
    await app.page.getByText('Saved h.npy').waitFor()
    expect(r2Of(arrayIn(path))).toBeGreaterThan(0.95)

    await drop(npz({ x: npy(z), x_next: npy(next.with(7, [NaN, 0])) }))
    await box().press('Enter')
    await app.page.getByText('row 8, column 1 is not a number').waitFor()
    await app.menu('undo')
    await expect.poll(own).toBeFalsy()
    await app.menu('redo')
    await expect.poll(own).toEqual(learned.settings.pixels.own)
  }, 120_000)

  test('a run can be cancelled, and the file can be judged as z and h instead', async () => {
    const before = await app.scene()
    await drop(spotArchive(ROWS))
    await box().press('Enter')
    await app.page.getByText('Learning from your pairs').waitFor()
    await app.page.getByRole('button', { name: 'Cancel' }).click()
    await app.page.getByText('Learning from your pairs').waitFor({ state: 'hidden' })
    expect({ ...(await app.scene()), step: 0 }).toEqual({ ...before, step: 0 })

    await drop(npz({ x: npy(z), x_next: npy(next), z: npy(z) }))
    await app.control('judge').click()
    await app.page.locator('[data-role="h"]').waitFor()
    await app.page.keyboard.press('Escape')
  })
})
