import { openingScene } from '@shared/document/scene'
import { launch } from '../test/support/app'
import { megabytes } from '../test/support/probes'
import { rest } from './electron'
import { median, report } from './report'

/** Plays for five minutes, and returns the memory of all the app's processes, every two seconds, by minute. */
async function minutesOf(points: number): Promise<number[][]> {
  const app = await launch({ size: [1600, 900] })
  await app.page.evaluate((scene) => mehlerLab.open(scene, true), { ...openingScene, points })
  const minutes: number[][] = [[], [], [], [], []]
  const start = Date.now()
  for (let minute = 0; minute < 5; minute = Math.floor((Date.now() - start) / 60_000)) {
    minutes[minute].push(await megabytes(app))
    await rest(2000)
  }
  await app.close()
  return minutes
}

const [usual, million] = await Promise.all([openingScene.points, 1e6].map(minutesOf))
for (const [name, minutes] of [
  ['the opening scene', usual],
  ['a million points', million],
] as const) {
  const medians = minutes.map(median)
  report(
    `memory by minute, ${name}`,
    `${medians.map(Math.round).join(', ')} MB`,
    'the fifth within 5% of the second',
    medians[4] <= 1.05 * medians[1],
  )
}
const excess = Math.max(...million.flat()) - median(usual.slice(1).flat())
report(
  'peak memory at a million points',
  `${excess.toFixed(0)} MB above the opening scene`,
  'under 400 MB',
  excess < 400,
)
process.exit()
