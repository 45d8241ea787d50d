import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { extractScene } from '@shared/document/png'
import { cli, cliInProcess, cliJson } from '../support/cli'
import { lectureText, scratch } from '../support/lectures'
import { isColourful, picture } from '../support/pixels'
import { withoutElectron } from '../support/runtime'

const file = scratch()

describe.skipIf(withoutElectron)('the command line', () => {
  test('decay gives the same numbers for any number of workers, and others for another seed', async () => {
    const run = (...flags) => cliJson(['decay', '--rho', '0.9', '--max-degree', '4', '--samples', '300000', ...flags])
    const one = await run('--workers', '1')
    expect(await run('--workers', '5')).toEqual(one)
    expect((await run('--seed', '8')).degrees[0].measured).not.toBe(one.degrees[0].measured)
    expect(one.degrees).toEqual(
      [0.9, 0.81, 0.729, 0.6561].map((exact, i) => ({
        degree: i + 1,
        exact: expect.closeTo(exact, 12),
        measured: expect.closeTo(exact, 2),
        standardError: expect.closeTo(0, 2),
      })),
    )
  })

  test('without --json it prints a table, and no progress where there is no terminal', async () => {
    const { status, stdout, stderr } = await cli(['decay', '--rho', '０。５'])
    expect(status).toBe(0)
    expect(stdout).toMatch(/degree +exact +measured[^]*\n +8 +0\.00391/)
    expect(stderr).toBe('')
  })

  test('render draws a scene of a lecture, with no display', async () => {
    const talk = file('talk.json', lectureText([{ rho: 0.1 }, { rho: 0.2, points: 6000 }]))
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }
    const run = await cli(['render', talk, '--scene', '2', '--out', file('图.png'), '--width', '640'], { env })
    expect(run).toEqual({ status: 0, stdout: '', stderr: '' })
    const bytes = readFileSync(file('图.png'))
    const { width, height, shareOf } = picture(bytes)
    expect([width, height, extractScene(bytes).rho]).toEqual([640, 360, 0.2])
    expect(shareOf(isColourful)).toBeGreaterThan(0.01)
  })

  // One refusal comes from a real Node process and one from Electron, so that their exit status is seen too.
  test.for([
    [['decay'], '--rho', cli],
    [['decay', '--rho', '1.5'], 'from 0 to 1'],
    [['decay', '--rho', 'high'], 'from 0 to 1'],
    [['decay', '--rho', '0.9', '--samples', '2.5'], 'whole number'],
    [['decay', '--rho', '0.9', '--sample', '1000'], 'unknown option'],
    [['decya'], 'neither a command nor a file'],
    [['render'], '--out'],
    [['render', '--out', 'a.jpg'], '.png'],
    [['render', '--out', 'a.png', '--width', '9000'], 'to 7680'],
    [['render', '--out', 'a.png', '--height', '7000'], '7680'],
    [['render', '--out', 'a.png', '--theme', 'pink'], 'light, dark'],
    [['render', 'missing.png', '--out', 'a.png'], 'no file'],
    [['render', '--out', 'a.png', '--scene', '2'], 'no scene 2', cli],
  ])('%j exits 2 with one line', async ([args, cause, run = cliInProcess]) => {
    const { status, stdout, stderr } = await run(args)
    expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
      status: 2,
      stdout: '',
      lines: [expect.stringContaining(cause)],
    })
  })
})
