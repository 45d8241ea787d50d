import { execFile } from 'node:child_process'
import { statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { range } from '@shared/base/numbers'
import { launch } from '../test/support/app'
import { deck } from '../test/support/decks'
import { light } from '../test/support/scenes'
import { median, report } from './report'

const PAGES = 100
const CANCELS = 5
const LONG_MS = 900_000

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

const app = await launch({ scene: light() })
const { page, folder } = app
await app.settled()
const path = join(folder, 'deck.pdf')
writeFileSync(path, await deck(range(1, PAGES).map((number) => `Frame ${number}`)))

const cancels: number[] = []
for (let round = 0; round < CANCELS; round++) {
  await app.dropPaths([path])
  await page.waitForFunction(() => (document.querySelector('progress')?.position ?? 0) > 0.03, null, { polling: 50 })
  cancels.push(
    await timed(async () => {
      await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click')
      await page.waitForFunction(() => !document.querySelector('progress'), null, { polling: 5 })
    }),
  )
}

const ours = await timed(async () => {
  await app.dropPaths([path])
  await page.getByText(`Added ${PAGES} slides`).waitFor({ timeout: LONG_MS })
})
const saved = join(folder, 'deck.json')
await app.answerDialogs(saved)
await app.menu('save-lecture')
await page.getByText('deck.json').first().waitFor({ timeout: LONG_MS })
const kilobytes = statSync(saved).size / 1000 / PAGES

// The peer does the same work: every page as a PNG of 3840 × 2160 pixels.
const size = ['-scale-to-x', '3840', '-scale-to-y', '2160']
const peer = await timed(() => promisify(execFile)('pdftoppm', ['-png', ...size, path, join(folder, 'page')])).catch(
  (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)),
)
await app.close()

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`
const what = `importing a ${PAGES}-page PDF at 4K`
if (peer)
  report(
    what,
    `${(ours / peer).toFixed(2)}× pdftoppm (${seconds(ours)} against ${seconds(peer)})`,
    'at most 1×',
    ours <= peer,
  )
else report(what, `${seconds(ours)}; install pdftoppm, from Poppler, to compare`)
report('a page in the lecture file', `${kilobytes.toFixed(0)} kB`)
report('cancelling the import', `${median(cancels).toFixed(0)} ms`, 'at most 500 ms', median(cancels) <= 500)
process.exit()
