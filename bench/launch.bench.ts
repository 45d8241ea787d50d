import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { electronLaunchOptions } from '../test/support/runtime'
import { peerOptions, rest } from './electron'
import { median, report } from './report'

const ROUNDS = 7
const profiles = mkdtempSync(join(tmpdir(), 'mehler-bench-'))

/** From starting the process to a mark in its page. The debugger attaches only afterwards, so it costs nothing. */
async function timeTo(mark: string, { executablePath, args, env }: ReturnType<typeof peerOptions>): Promise<number> {
  const profile = join(profiles, mark)
  const start = Date.now()
  const child = spawn(executablePath, [`--user-data-dir=${profile}`, '--remote-debugging-port=0', ...args], {
    env,
    stdio: 'ignore',
  })
  await rest(4000)
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n')
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
  const [page] = browser.contexts()[0].pages()
  const marked = await page.waitForFunction(
    (name) => performance.getEntriesByName(name)[0]?.startTime + performance.timeOrigin,
    mark,
  )
  const ms = (await marked.jsonValue()) - start
  child.kill()
  await once(child, 'exit')
  return ms
}

const [empty, ours]: number[][] = [[], []]
for (let round = 0; round < ROUNDS; round++) {
  empty.push(await timeTo('first frame', peerOptions('empty.html')))
  ours.push(await timeTo('first cloud', electronLaunchOptions()))
}
rmSync(profiles, { recursive: true, force: true, maxRetries: 5 })

const ratio = median(ours) / median(empty)
report(
  'launch to first cloud',
  `${ratio.toFixed(2)}× an empty window (${median(ours).toFixed(0)} ms against ${median(empty).toFixed(0)} ms)`,
  'at most 3×',
  ratio <= 3,
)
process.exit()
