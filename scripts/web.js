// Builds the app as one page for a browser, prints its path and opens it.
import { spawn } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ensureBuild } from './setup/build.js'
import { root } from './setup/project.js'
import { main, say } from './setup/report.js'

/** @type {Record<string, string>} */
const openers = { darwin: 'open', win32: 'explorer' }

await main(async () => {
  ensureBuild()
  const { assembleHandout } = await import(pathToFileURL(join(root, 'out/main/handout.js')).href)
  const page = join(root, 'dist/mehler-lab.html')
  mkdirSync(join(root, 'dist'), { recursive: true })
  writeFileSync(page, await assembleHandout(join(root, 'out')))
  process.stdout.write(`${page}\n`)
  const opener = process.env.BROWSER || (openers[process.platform] ?? 'xdg-open')
  spawn(opener, [page], { detached: true, stdio: 'ignore' })
    .on('error', () => say(`${opener} could not be started, so open that file in a browser yourself`))
    .unref()
})
