import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright-core'
import { electronLaunchOptions } from '../test/support/runtime'
import { peerOptions, rest } from './electron'
import { median, report } from './report'

const ROUNDS = 7
const profiles = mkdtempSync(join(tmpdir(), 'mehler-bench-'))

/** Words that minifying leaves in each library that must wait for its first use. */
const ON_DEMAND = { PDF: 'InvalidPDFException', Markdown: 'atxHeadingSequence' }
const loadedEarly = new Set<string>()

/** A debugger that attaches is told of every script that the page has run. */
async function noteLibraries(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page)
  const ids: string[] = []
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => url.startsWith('app:') && ids.push(scriptId))
  await session.send('Debugger.enable')
  if (ids.length === 0) throw new Error('The debugger listed none of the scripts')
  for (const scriptId of ids) {
    const { scriptSource } = await session.send('Debugger.getScriptSource', { scriptId })
    for (const [name, word] of Object.entries(ON_DEMAND)) if (scriptSource.includes(word)) loadedEarly.add(name)
  }
}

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
  if (mark === 'first cloud') await noteLibraries(page)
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
report('PDF and Markdown code at launch', [...loadedEarly].join(' and ') || 'none', 'none', loadedEarly.size === 0)
process.exit()
