import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readdirSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { bin, cliInProcess } from '../support/cli'
import { lectureText, scratch } from '../support/lectures'
import { withoutElectron } from '../support/runtime'

const file = scratch()
const decay = ['decay', '--rho', '0.9', '--samples', '1000']

/** Runs a command whose standard output is this file, or else a pipe that nobody reads. */
async function runInto(args, output = 'pipe') {
  const child = spawn(process.execPath, [bin, ...args], { stdio: ['ignore', output, 'pipe'] })
  child.stdout?.destroy()
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')])
  return { status, stderr }
}

describe.skipIf(withoutElectron)('the command line in a script', () => {
  test('a reader that has gone ends it in silence', async () =>
    expect(await runInto(decay)).toEqual({ status: 141, stderr: '' }))

  test.runIf(existsSync('/dev/full')).each([[[...decay, '--json']], [['--help']]])(
    '%j to a full disk fails with one line',
    async (args) => {
      const full = openSync('/dev/full', 'w')
      expect(await runInto(args, full).finally(() => closeSync(full))).toEqual({
        status: 1,
        stderr: expect.stringMatching(/^mehler-lab: .*no space left.*\n$/),
      })
    },
  )

  // This training would take minutes, and in this process Electron cannot start, so only a refusal can pass.
  const train = ['train', '--mixing', 'spiral', '--steps', '50000', '--width', '64', '--save']
  test.each([
    ['render to a missing folder', () => ['render', '--out', file('missing/a.png')], 'does not exist'],
    ['render to a folder', () => ['render', '--out', file('taken.pdf')], 'belongs to a folder'],
    ['export to a folder', () => ['export', file('talk.json'), '--out', file('taken.pdf')], 'belongs to a folder'],
    ['export into a file', () => ['export', file('talk.json'), '--out', file('talk.json/a.pdf')], 'does not exist'],
    ['train into a file', () => [...train, file('talk.json/runs/1')], 'does not exist'],
    ['train onto a folder', () => [...train, file('taken.pdf')], 'h.npy: that name belongs to a folder'],
  ])('%s is refused before the work, and leaves nothing', async (_, args, cause) => {
    file('talk.json', lectureText([{}]))
    mkdirSync(file('taken.pdf/h.npy'), { recursive: true })
    const { status, stderr } = await cliInProcess(args())
    expect([status, stderr.split('\n')]).toEqual([2, [expect.stringContaining(cause), '']])
    expect(readdirSync(file(''), { recursive: true })).toHaveLength(3)
  })

  // Permissions bind neither root nor, in this form, Windows.
  test.runIf(process.getuid?.() > 0)('a folder that cannot be written is refused before the work', async () => {
    mkdirSync(file('locked'), { mode: 0o555 })
    const { status, stderr } = await cliInProcess(['render', '--out', file('locked/a.png')])
    expect([status, stderr]).toEqual([2, expect.stringContaining('permission is denied')])
  })
})
