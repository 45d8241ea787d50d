import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 })
  }
}

/** A folder that lasts for one test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mehler 设置 '))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  write(folder, files)
  return folder
}

const url = (name) => JSON.stringify(new URL(`../../../scripts/setup/${name}.js`, import.meta.url).href)

/** Runs `body` as a set-up script would be run, with the module as `it`, and nothing in its environment but `env`. */
export function script(module, body, env) {
  const source = `
    import * as it from ${url(module)}
    import { main } from ${url('report')}
    await main(async () => { ${body} })`
  return new Promise((resolve) =>
    execFile(process.execPath, ['--input-type=module', '-e', source], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout: stdout.trim(), stderr }),
    ),
  )
}
