import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { isRoot } from './programs.js'
import { SetupError } from './report.js'

/**
 * Chromium refuses to run as root with its sandbox, so it is turned off for root. Other users keep it unless they opt
 * out.
 */
export const sandboxSwitches = (asRoot = isRoot) => (asRoot ? ['--no-sandbox'] : [])

/**
 * Returns advice for the user if Electron's log shows that it found no way to make its sandbox. The log decides, not
 * the kernel's settings, because an AppArmor profile can make an exception to those.
 * @param {string} log
 * @param {string} executable
 */
export function sandboxAdvice(log, executable) {
  if (!/SUID sandbox helper binary|No usable sandbox|Failed to move to new namespace/.test(log)) return undefined
  const helper = `'${join(dirname(executable), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  return [
    'this system does not let Electron make its sandbox, as is usual from Ubuntu 24.04 on. Choose one:',
    `  1. Keep the sandbox by giving its helper the right, once: sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    `  2. Keep it by an AppArmor profile that grants "userns" to ${executable}`,
    '  3. Run without it, opening only files that you trust: set ELECTRON_DISABLE_SANDBOX=1',
  ].join('\n')
}

/**
 * Starts Electron once to test its sandbox, for when another program will launch it and hide its log.
 * @param {string} executable
 * @param {NodeJS.ProcessEnv} env
 */
export function checkSandbox(executable, env) {
  if (process.platform !== 'linux' || isRoot) return
  const advice = sandboxAdvice(spawnSync(executable, ['--version'], { env, encoding: 'utf8' }).stderr, executable)
  if (advice) throw new SetupError(advice)
}
