import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { hasDisplay } from '../../../scripts/setup/display.js'
import { temporaryFilesIn } from '../../../scripts/setup/launch.js'
import { onPath } from '../../../scripts/setup/programs.js'
import { root } from '../../../scripts/setup/project.js'
import { sandboxAdvice, sandboxSwitches } from '../../../scripts/setup/sandbox.js'
import { folderWith, script } from './support'

const NOISE = '[41:1225/164000.1:ERROR:dbus/bus.cc:408] Failed to connect to the bus'
const ABORT =
  '[41:1225/164000.1:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper binary was found, but is not configured correctly.'

describe('the sandbox', () => {
  test('only root runs without it', () => {
    expect(sandboxSwitches(true)).toEqual(['--no-sandbox'])
    expect(sandboxSwitches(false)).toEqual([])
  })

  test('its abort, and nothing else, brings the three choices', () => {
    expect(sandboxAdvice(NOISE, '/opt/electron')).toBeUndefined()
    expect(sandboxAdvice(ABORT, '/opt/electron')).toMatch(/1\..*4755.*\n.*2\..*AppArmor.*\n.*3\..*DISABLE_SANDBOX=1/)
  })
})

describe('by platform', () => {
  test.each([
    ['linux', false, { TMPDIR: 'here' }],
    ['darwin', true, { TMPDIR: 'here' }],
    ['win32', true, { TEMP: 'here', TMP: 'here' }],
  ])('%s: whether there is always a display, and what moves temporary files', (platform, display, variables) =>
    expect([hasDisplay(platform, {}), temporaryFilesIn('here', platform)]).toEqual([display, variables]),
  )

  test('on Windows a program is an .exe, on a path that semicolons part', () => {
    const path = `${folderWith({ plain: '' })};${folderWith({ 'pdfinfo.exe': '' })}`
    expect(['pdfinfo', 'plain'].map((program) => onPath(program, 'win32', path))).toEqual([true, false])
  })
})

describe.skipIf(process.platform === 'win32')('launching', () => {
  /** Launches a shell script in Electron's place. */
  function launch(body, env = {}) {
    const executable = join(folderWith({ electron: `#!/bin/sh\n${body}` }), 'electron')
    return script('launch', `return it.launch(${JSON.stringify(executable)}, ['render', 'a $b 图.png'])`, env)
  }

  test('the project and the arguments arrive as typed, on Electron proper', async () => {
    const { stdout } = await launch(`printf '%s\\n' "$@" $ELECTRON_RUN_AS_NODE`, { ELECTRON_RUN_AS_NODE: '1' })
    expect(stdout.split('\n')).toEqual([...sandboxSwitches(), root, '--', 'render', 'a $b 图.png'])
  })

  test("bad input gives the app's one line and its status", async () => {
    const refusal = `echo '${NOISE}' >&2; echo 'mehler-lab: no scene' >&2; exit 2`
    expect(await launch(refusal)).toEqual({ status: 2, stdout: '', stderr: 'mehler-lab: no scene\n' })
    expect((await launch(refusal, { ELECTRON_ENABLE_LOGGING: '1' })).stderr).toContain(NOISE)
  })

  test('a window that quits with status 0 when told to stop still gives the signal’s status', async () => {
    // A line too long for the pipe makes the script wait until the launcher is listening.
    const wait = `printf '%2000000s\\n' >&2`
    const { status, stderr } = await launch(`trap 'exit 0' TERM; ${wait}; kill -INT $PPID; /bin/sleep 0.1`)
    expect([status, stderr]).toEqual([130, ''])
  })

  test('a crash shows the end of the log', async () => {
    const { status, stderr } = await launch(`echo '${NOISE}' >&2; kill -KILL $$`)
    expect([status, stderr]).toEqual([137, `mehler-lab: Electron ended with status 137\n${NOISE}\n`])
  })

  test("the sandbox's abort is explained, with a command that survives spaces in the path", async () => {
    const { stderr } = await launch(`echo '${ABORT}' >&2; exit 133`)
    expect(stderr).toMatch(/sudo chmod 4755 '[^']+ 设置 [^']+\/chrome-sandbox'/)
  })
})

describe.runIf(process.platform === 'linux')('the system', () => {
  const withApt = () => folderWith({ 'apt-get': '#!/bin/sh\necho "$@" >> "$PATH/calls"' })
  const install = (asRoot, PATH) => script('system', `it.installPackages('Xvfb', 'xvfb', ${asRoot})`, { PATH })

  test('root gets what is missing; anyone else gets the command', async () => {
    const folder = withApt()
    expect((await install(false, folder)).stderr).toMatch(/lacks Xvfb. Run: sudo apt-get satisfy 'xvfb'\n$/)
    expect((await install(true, folder)).status).toBe(0)
    expect(readFileSync(join(folder, 'calls'), 'utf8')).toMatch(/^update\nsatisfy .* xvfb\n$/)
    expect((await install(true, folderWith())).stderr).toMatch(/your package manager/)
  })

  test('with no display, opening says what to do', async () => {
    expect((await script('display', 'it.requireDisplay()', {})).stderr).toMatch(
      /^mehler-lab: .*no display.*render.*\n$/,
    )
    expect((await script('display', 'it.requireDisplay()', { WAYLAND_DISPLAY: 'wayland-0' })).status).toBe(0)
  })

  test.runIf(onPath('Xvfb'))('a virtual display lasts as long as the process that started it', async () => {
    const socket = "'/tmp/.X11-unix/X' + process.env.DISPLAY.slice(1)"
    const body = `await it.ensureDisplay(); console.log((await import('node:fs')).realpathSync(${socket}))`
    const { stdout } = await script('display', body, { PATH: process.env.PATH })
    expect(stdout).toMatch(/X\d+$/)
    await expect.poll(() => existsSync(stdout), { timeout: 10_000 }).toBe(false)
  })
})
