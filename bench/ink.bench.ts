// What 500 strokes of handwriting cost a figure that is playing.
import { range } from '@shared/base/numbers'
import { encodePoints } from '@shared/document/ink'
import { openingScene } from '@shared/document/scene'
import { launch } from '../test/support/app'
import { installProbes } from '../test/support/probes'
import { report } from './report'

const app = await launch({ init: installProbes, size: [1600, 900] })

const anchor = { part: 'page', box: [0, 0, 1920, 1080], at: [960, 540] }
const ink = range(0, 499).map((i) => {
  const [x, y] = [60 + 72 * (i % 25), 60 + 50 * Math.floor(i / 25)]
  const points = range(0, 59).map((t) => [x + t + 12 * Math.cos(t / 4), y + 16 * Math.sin(t / 4)] as const)
  return { tool: 'pen', colour: 'red', points: encodePoints(points), anchor }
})

const session = await app.page.context().newCDPSession(app.page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })

/** The frames drawn so far, the clock, and the time that the page's thread has worked, in milliseconds. */
async function read(): Promise<number[]> {
  const { metrics } = await session.send('Performance.getMetrics')
  const worked = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)
  return [...(await app.page.evaluate(() => [probes.frames, performance.now()])), worked]
}

async function whilePlaying(scene: object): Promise<string> {
  await app.show(scene)
  await app.page.evaluate(() => mehlerLab.open({}, true))
  await app.page.waitForTimeout(1500)
  const before = await read()
  await app.page.waitForTimeout(4000)
  const [frames, time, worked] = (await read()).map((count, i) => count - before[i])
  return `${((1000 * frames) / time).toFixed(0)} frames/s, ${(worked / frames).toFixed(1)} ms of work a frame`
}

report('the opening scene', await whilePlaying(openingScene))
report('under 500 strokes', await whilePlaying({ ...openingScene, ink }))
await app.close()
