import { range } from '@shared/base/numbers'
import { openingScene } from '@shared/document/scene'
import { armTrainJob, PIXEL_CHECKPOINTS } from '@shared/engine/jobs/learning/arm'
import { armPlanJob } from '@shared/engine/jobs/learning/arm-views'
import { flatten, pointAt } from '@shared/math/points'
import { normals } from '@shared/math/random'
import { launch } from '../test/support/app'
import { median, quantile, report } from './report'
import { enoughSeeds, seeds, timeJob, warmPool } from './threads'

const PLANS = 200
const FRAME_MS = 1000 / 60
const arm = { links: 2, spread: 0.6 } as const
const ways = ['learned', 'pixels', 'untrained'] as const

const pool = await warmPool()
const medians = []
for (const seed of seeds) {
  const { result } = await timeJob(pool, armTrainJob, { arm, rhos: [0.9, 0.9], objective: 'sigreg', seed })
  const [untrained, learned] = [0, PIXEL_CHECKPOINTS - 1].map((i) => ({
    projection: result.projection,
    network: result.checkpoints[i].network,
  }))
  const ends = flatten(normals([seed, 'benchmark ends'], 6 * PLANS), 2)
  const plans = []
  for (const i of range(0, PLANS - 1)) {
    const [start, goal] = [pointAt(ends, 2 * i), pointAt(ends, 2 * i + 1)]
    plans.push((await timeJob(pool, armPlanJob, { arm, seed, start, goal, untrained, learned })).result)
  }
  const ratio = (way, measure) => median(plans.map((plan) => plan[way][measure] / plan.shortest[measure]))
  medians.push(Object.fromEntries(ways.map((way) => [way, { cost: ratio(way, 'cost'), length: ratio(way, 'length') }])))
}
pool.close()

for (const way of ways) {
  const [costs, lengths] = ['cost', 'length'].map((measure) => medians.map((each) => each[way][measure]))
  const good = costs.filter((cost) => cost <= 1.05).length
  const span = `${Math.min(...costs).toFixed(3)} to ${Math.max(...costs).toFixed(3)}`
  const result = `cost ${median(costs).toFixed(3)}× the least (${span}), length ${median(lengths).toFixed(3)}×`
  if (way !== 'learned') report(`plans: ${way}`, result)
  else report(`plans: ${way}`, `${good} of ${seeds.length} seeds; ${result}`, 'within 1.05× on 9', good >= enoughSeeds)
}

/** Runs in the page. Nudges the goal, and times each nudge until the frame that shows its plans. */
async function nudgeGoal(times: number) {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)))
  const goal = document.querySelector('[aria-label^="Goal: arrow"]')
  const results = []
  for (let i = 0; i < times; i++) {
    await nextFrame()
    const [start, before] = [performance.now(), mehlerLab.shown()]
    goal.dispatchEvent(new KeyboardEvent('keydown', { key: i % 20 < 10 ? 'ArrowLeft' : 'ArrowRight' }))
    let frames = 0
    do {
      await nextFrame()
      frames++
    } while (mehlerLab.shown() === before || !mehlerLab.shown().settled)
    results.push({ frames, ms: performance.now() - start })
  }
  return results
}

const app = await launch({
  scene: { ...openingScene, chapter: 'pixels', settings: { pixels: { view: 'plan' } } },
  size: [1600, 900],
})
await app.settled()
const nudges = await app.page.evaluate(nudgeGoal, 100)
await app.close()
const [frames, times] = ['frames', 'ms'].map((key) => nudges.map((nudge) => nudge[key]))
report(
  'a new goal in the window',
  `${median(frames)} drawn frames (95%: ${quantile(frames, 0.95)}), in ${(median(times) / FRAME_MS).toFixed(1)} frames of 60 Hz`,
  'a frame or two',
  median(frames) <= 2,
)
