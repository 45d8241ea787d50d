import { onArc } from '@renderer/chapters/rotation/move-marks'
import { range } from '@shared/base/numbers'
import { openingScene } from '@shared/document/scene'
import { launch } from '../test/support/app'
import { onPage } from '../test/support/space'
import { rest } from './electron'
import { median, quantile, report } from './report'

const FRAME_MS = 1000 / 60
const MOVES = 60

const turn = { kind: 'rotation', dimension: 3, axis: [0, 1, 0], angle: 60, mirror: false }
const mirror = { ...turn, axis: [0, 0, 1], angle: 0, mirror: true }
const stretch = { kind: 'shear', dimension: 3, scale: 1.3, shear: 0.7 }

/** Runs in the page. Notes the time from each move of the pointer to the end of the next frame, if that drew anew. */
function watchMoves() {
  const probe = (globalThis.probe = { times: [] as number[], missed: 0 })
  const clouds = () => mehlerLab.shown().marks.filter(({ type }) => type === 'cloud')
  const look = () =>
    JSON.stringify(clouds().map(({ view, layers }) => [view.rotation, layers.map(({ matrix }) => matrix)]))
  addEventListener(
    'pointermove',
    ({ timeStamp, buttons }) => {
      const [scene, before] = [mehlerLab.scene(), look()]
      // Asked for from a later listener, this frame callback runs after the app's own.
      addEventListener(
        'pointermove',
        () => {
          // A move that snaps to the same value changes nothing.
          if (!buttons || mehlerLab.scene() === scene) return
          const record = () => (look() === before ? probe.missed++ : probe.times.push(performance.now() - timeStamp))
          requestAnimationFrame(() => scheduler.postTask(record, { priority: 'user-blocking' }))
        },
        { once: true },
      )
    },
    true,
  )
}

/** Runs in the main process. Holds every task back from the workers, until it is called again. */
function holdWorkers(_: unknown, hold: boolean) {
  const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
  const held = (globalThis.held ??= { post: prototype.postMessage, tasks: [] })
  prototype.postMessage = hold
    ? function (...args) {
        held.tasks.push([this, args])
      }
    : held.post
  for (const [worker, args] of held.tasks.splice(0)) worker.postMessage(...args)
}

const app = await launch({ scene: openingScene, size: [1600, 900] })
const { page } = app
await page.evaluate(watchMoves)

type Place = [number, number]
const circling = ([x, y]: Place) =>
  range(1, MOVES).map((i): Place => [x + 70 * Math.sin(i / 5), y + 70 - 70 * Math.cos(i / 5)])

async function fromPoint(point: number[], cloud = 0) {
  const start = await onPage(app, point, cloud)
  return [start, ...circling(start)]
}

async function along(selector: string) {
  const { x, y, width, height } = await page.locator(selector).boundingBox()
  return range(0, MOVES).map((i): Place => [x + width * (0.5 + 0.45 * Math.sin(i / 5)), y + height / 2])
}

const roundTheArc = () => Promise.all(range(0, MOVES).map((i) => onPage(app, onArc(turn.axis, turn.angle + 4 * i))))

const drags = [
  ['Q in the opening figure', {}, turn, () => fromPoint([0, 0, 0], 1)],
  ['the axis', { view: 'axis' }, turn, () => fromPoint([0, 3.15, 0])],
  ['the arc', { view: 'axis' }, turn, roundTheArc],
  ['the mirror plane', { view: 'axis' }, mirror, () => fromPoint([0, 1.2, -0.9])],
  ['the path from I', { view: 'axis' }, mirror, () => along('[data-grip="path"]')],
  ['a composed move', { view: 'compose' }, turn, () => fromPoint([3.15, 0, 0])],
  ['the camera on the ellipsoid', { view: 'matrix' }, stretch, () => fromPoint([0, 0, 0])],
  ['the camera on the ball', { view: 'ball' }, turn, () => fromPoint([0, 0, 0])],
] as const

let peer: number | undefined
for (const [what, settings, map, pathOf] of drags) {
  await app.show({ ...openingScene, map, settings: { rotation: settings } })
  await rest(500)
  const [start, ...stops] = await pathOf()
  await app.inMain(holdWorkers, true)
  await page.evaluate(() => Object.assign(probe, { times: [], missed: 0 }))
  await page.mouse.move(...start)
  await page.mouse.down()
  for (const stop of stops) {
    await page.mouse.move(...stop)
    await rest(50)
  }
  await page.mouse.up()
  const { times, missed } = await page.evaluate(() => probe)
  await app.inMain(holdWorkers, false)
  peer ??= median(times)
  const result =
    `${times.length} of ${times.length + missed} moves drawn in the next frame; ` +
    `${(median(times) / peer).toFixed(2)}× the opening figure's time, ${(quantile(times, 0.95) / FRAME_MS).toFixed(1)} frames at the 95th percentile`
  report(
    `dragging ${what}, with the workers held`,
    result,
    'no worker round trip',
    missed === 0 && times.length > MOVES / 2,
  )
}
await app.close()
process.exit()
