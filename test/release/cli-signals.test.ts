import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { setTimeout as rest } from 'node:timers/promises'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { bin } from '../support/cli'
import { lectureText, scratch } from '../support/lectures'
import { electronLaunchOptions, withoutElectron } from '../support/runtime'

const file = scratch()
const filesIn = (folder) => readdirSync(file(folder), { recursive: true })

function groupLives(pid) {
  try {
    return process.kill(-pid, 0)
  } catch {
    return false
  }
}

/** Starts a program in a process group of its own, signals it once it is `busy`, and checks that it leaves nothing. */
async function interrupt([program, ...args], { signal, group, busy, env = { DISPLAY: '', WAYLAND_DISPLAY: '' } }) {
  const before = filesIn('out')
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env, TMPDIR: file('temporary') } })
  onTestFinished(() => void (groupLives(child.pid) && process.kill(-child.pid, 'SIGKILL')))
  const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
  await busy(child.pid)
  process.kill(group ? -child.pid : child.pid, signal)
  const [[status], stdout, stderr] = await ended
  expect([filesIn('temporary'), filesIn('out'), stdout]).toEqual([[], before, ''])
  // The system takes a moment to clear away helpers that outlived their parent.
  await expect.poll(() => groupLives(child.pid), { timeout: 5000 }).toBe(false)
  return { status, stderr }
}

const made = (pattern) => () => expect.poll(() => String(filesIn('temporary')), { interval: 5 }).toMatch(pattern)
const drawing = () => made(/mehler-render/)().then(() => rest(1500))

const draftHasPages = () =>
  expect
    .poll(() => filesIn('out').some((name) => name.endsWith('.part') && statSync(file(`out/${name}`)).size > 0))
    .toBe(true)

/** The lowest bit of the mask is SIGHUP, which a command catches only while it works. */
const computing = (pid) =>
  expect.poll(() => readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/SigCgt:\s+\w+[13579bdf]\n/)

const render = () => ['render', file('slow.json', lectureText([{ samples: 1e9 }])), '--out', file('out/a.png')]
const longLecture = () => file('long.json', lectureText(Array.from({ length: 400 }, (_, seed) => ({ seed }))))
const exportPdf = () => ['export', longLecture(), '--width', '480', '--out', file('out/old.pdf')]
const decay = () => ['decay', '--rho', '0.9', '--samples', '1e9']
const train = () => ['train', '--mixing', 'spiral', '--steps', '50000', '--save', file('out/runs/1')]

describe.skipIf(withoutElectron || process.platform !== 'linux')('a signal', () => {
  beforeEach(() => {
    for (const folder of ['out', 'temporary']) mkdirSync(file(folder))
    file('out/old.pdf', 'older')
  })

  test.each([
    ['SIGTERM', 'render', false, 143, render, drawing],
    ['SIGINT', 'render', true, 130, render, drawing],
    ['SIGTERM', 'render, while it starts', true, 143, render, made(/mehler-display/)],
    ['SIGTERM', 'export', true, 143, exportPdf, draftHasPages],
    ['SIGINT', 'export', false, 130, exportPdf, draftHasPages],
    ['SIGTERM', 'decay', false, 143, decay, computing],
    ['SIGINT', 'train', true, 130, train, (pid) => computing(pid).then(() => rest(500))],
  ])('%s to %s (its whole group: %s) exits %i in silence', async (signal, _, group, status, args, busy) => {
    expect(await interrupt([process.execPath, bin, ...args()], { signal, group, busy })).toEqual({ status, stderr: '' })
    expect(readFileSync(file('out/old.pdf'), 'utf8')).toBe('older')
  })

  test.each([
    ['SIGTERM', 'export', false, 143, exportPdf, draftHasPages],
    ['SIGINT', 'render', true, 130, render, drawing],
    ['SIGINT', 'decay', false, 130, decay, drawing],
  ])('%s to %s with no launcher (its whole group: %s) exits %i', async (signal, _, group, status, own, busy) => {
    const { executablePath, args, env } = electronLaunchOptions()
    expect(await interrupt([executablePath, ...args, ...own()], { signal, group, busy, env })).toMatchObject({ status })
  })
})
