import { _electron, type Page } from 'playwright-core'
import { radiusFor } from '@renderer/figure/marks'
import { openingScene } from '@shared/document/scene'
import { launch } from '../test/support/app'
import { evaluateInMain } from '../test/support/main-process'
import { installProbes, pretendGpu, tasksRun, watchMain } from '../test/support/probes'
import { peerOptions, rest } from './electron'
import { median, quantile, report } from './report'

const POINTS = 50_000
const app = await launch({ init: installProbes, size: [1600, 900] })
await watchMain(app)

async function framesPerSecond(page: Page): Promise<number> {
  await rest(700)
  const read = () => page.evaluate(() => [probes.frames, performance.now()])
  const [frames, time] = await read()
  await rest(4000)
  const [laterFrames, laterTime] = await read()
  return (1000 * (laterFrames - frames)) / (laterTime - time)
}

async function whilePlaying(): Promise<number> {
  await app.page.evaluate(() => mehlerLab.open({}, true))
  const rate = await framesPerSecond(app.page)
  await app.show({})
  return rate
}

await app.show(openingScene)
await rest(1500)
const hasGpu = await app.page.evaluate(() => probes.buffers > 0)
report('the window draws', hasGpu ? 'with WebGL on a GPU' : 'in software')
report('frames/s in the opening scene', (await whilePlaying()).toFixed(0))

const counts = async () => [await app.page.evaluate(() => probes.frames), await tasksRun(app)]
await rest(500)
const before = await counts()
await rest(3000)
const [drawn, tasks] = (await counts()).map((count, i) => count - before[i])
report('paused and converged', `${drawn} frames and ${tasks} tasks in 3 s`, 'none', drawn + tasks === 0)

/** Moves a slider again and again, and counts the frames until `watched` has changed: that takes the workers' answer. */
async function latency(what: string, control: string, watched: 'cloud' | 'spectrum', most: number): Promise<void> {
  const trials = await app.page.evaluate(
    async ([control, watched]) => {
      const slider = document.querySelector(`[data-control="${control}"] [type=range]`)
      const read = () => {
        const { marks } = mehlerLab.shown()
        return watched === 'cloud'
          ? marks.find(({ type }) => type === 'cloud').layers[0].positions.from
          : marks.find(({ source }) => source?.startsWith('$w_1=')).source
      }
      const trials = []
      for (let i = 0; i < 100; i++) {
        const [seen, start] = [read(), performance.now()]
        slider.value = String(0.5 + (i % 40) / 100)
        slider.dispatchEvent(new Event('input'))
        let frames = 0
        for (; read() === seen; frames++) {
          await new Promise(requestAnimationFrame)
          // Only once the frame is over, since the app's callback may come after this one.
          await scheduler.postTask(() => {}, { priority: 'user-blocking' })
        }
        trials.push({ frames, ms: performance.now() - start })
        await new Promise((done) => setTimeout(done, 40))
      }
      return trials
    },
    [control, watched],
  )
  const [frames, ms] = [
    quantile(
      trials.map((trial) => trial.frames),
      0.95,
    ),
    quantile(
      trials.map((trial) => trial.ms),
      0.95,
    ),
  ]
  report(what, `95% within ${frames} frames, ${ms.toFixed(0)} ms`, `${most} frames`, frames <= most)
}

await app.show({ step: 5 })
await latency('ρ slider to a changed cloud', 'rho', 'cloud', 3)
await app.show({ chapter: 'spectrum', map: { kind: 'twist', a: 1.5 } })
await latency('twist slider to a changed spectrum', 'a', 'spectrum', 2)

await app.show({ ...openingScene, points: POINTS })
const peer = await _electron.launch(peerOptions('points.html'))
const peerPage = await peer.firstWindow()
await peerPage.waitForFunction(() => window.turn)
const shown = await app.page.evaluate(() => {
  const { marks, size, framing } = mehlerLab.shown()
  const clouds = marks.filter(({ type }) => type === 'cloud')
  return {
    size,
    scale: framing.scale,
    views: clouds.map(({ view }) => view),
    points: [...clouds[0].layers[0].positions.from],
  }
})
await peerPage.evaluate((setUp) => window.turn(setUp), { ...shown, dot: 2 * shown.scale * radiusFor(POINTS) })

// Each is raised for its turn, so that neither is measured behind the other.
const raise = (electron) => evaluateInMain(electron, ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].moveTop())
async function raceThePeer(what: string): Promise<void> {
  const [bare, ours]: number[][] = [[], []]
  for (let round = 0; round < 3; round++) {
    await raise(peer)
    await peerPage.evaluate(() => (window.resting = false))
    bare.push(await framesPerSecond(peerPage))
    await peerPage.evaluate(() => (window.resting = true))
    await raise(app.electron)
    ours.push(await whilePlaying())
  }
  const ratio = median(ours) / median(bare)
  report(
    what,
    `${ratio.toFixed(2)}× bare THREE.Points (${median(ours).toFixed(1)} against ${median(bare).toFixed(1)})`,
    'at least 0.8×',
    ratio >= 0.8,
  )
}

await raceThePeer('frames/s, two clouds of 50,000')
if (!hasGpu) {
  await app.page.addInitScript(pretendGpu)
  await app.page.reload()
  await app.settled()
  await app.show({ ...openingScene, points: POINTS })
  await raceThePeer('the same, made to use software WebGL as the peer does')
}

await peer.close()
await app.close()
process.exit()
