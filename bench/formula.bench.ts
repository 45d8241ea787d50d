import { openingScene } from '@shared/document/scene'
import { launch } from '../test/support/app'
import { rest } from './electron'
import { median, quantile, report } from './report'

const [MOST_FRAMES, MOST_MS] = [3, 300]
const [NUDGES, DRAGS, FRAMES_PER_DRAG] = [20, 5, 45]

const formulas = {
  'two variables': 'z1 + a*z2^2; z2; z3',
  'three variables': 'z1*cos(a*z3) - z2*sin(a*z3); z1*sin(a*z3) + z2*cos(a*z3); z3 + tanh(z1*z2)',
  'three variables and a kink': 'relu(z1 + a*z2 - z3); z2; z3',
  linear: 'cos(a)*z1 - sin(a)*z2; sin(a)*z1 + cos(a)*z2; a*z3',
}

/** Runs in the page: ways to move a slider, and to see which of its values the cloud and the exact loss have reached. */
function installWatch() {
  const nextFrame = async () => {
    await new Promise(requestAnimationFrame)
    // Only once the frame is over, since the app's callback may come after this one.
    await scheduler.postTask(() => {}, { priority: 'user-blocking' })
  }
  const marks = () => mehlerLab.shown().marks
  const cloud = () => {
    const [{ positions, matrix }] = marks().findLast(({ type }) => type === 'cloud').layers
    return String([positions.from.subarray(0, 30), matrix])
  }
  const loss = () => marks().find(({ source }) => source?.startsWith('exact $L'))?.source
  const slide = (control, value) => {
    const slider = document.querySelector(`[data-control="${control}"] [type=range]`)
    slider.value = String(value)
    slider.dispatchEvent(new Event('input'))
  }

  /** After `act`, the frames until the cloud has changed, and the time until the loss, read off the spectrum, has. */
  async function follow(act) {
    const [cloudBefore, lossBefore, start] = [cloud(), loss(), performance.now()]
    act()
    let [frames, ms] = [0, 0]
    for (let frame = 1; !frames || !ms; frame++) {
      await nextFrame()
      if (cloud() !== cloudBefore) frames ||= frame
      if (loss() && loss() !== lossBefore) ms ||= performance.now() - start
    }
    return { frames, ms }
  }

  /** Moves the slider at every frame. Gives the frames between changes of the cloud, and how long the loss runs on. */
  async function drag(control, from, count) {
    const gaps = []
    let [seen, waited] = [cloud(), 0]
    for (let i = 1; i <= count; i++) {
      slide(control, from + i / 50)
      await nextFrame()
      waited++
      if (cloud() === seen) continue
      gaps.push(waited)
      ;[seen, waited] = [cloud(), 0]
    }
    const released = performance.now()
    let [shown, ms] = [loss(), 0]
    while (!mehlerLab.shown().settled) {
      await nextFrame()
      if (loss() !== shown) [shown, ms] = [loss(), performance.now() - released]
    }
    return { gaps, ms }
  }
  globalThis.watch = { slide, follow, drag }
}

/** Nudges and drags a slider in the Rotation chapter, where the cloud, the spectrum and the samples all want workers. */
async function exercise(app, control: string) {
  const nudges = []
  for (let i = 0; i < NUDGES; i++) {
    const move = ([control, value]) => watch.follow(() => watch.slide(control, value))
    nudges.push(await app.page.evaluate(move, [control, 0.3 + 0.07 * i]))
    // The pauses differ, so that a nudge meets every stage of the sampling that the last one began.
    await rest(40 + 80 * i)
  }
  const drags = []
  for (let i = 0; i < DRAGS; i++)
    drags.push(await app.page.evaluate((args) => watch.drag(...args), [control, 0.2 + 0.11 * i, FRAMES_PER_DRAG]))
  return {
    frames: quantile([...nudges.map(({ frames }) => frames), ...drags.flatMap(({ gaps }) => gaps)], 0.95),
    nudgeFrames: Math.max(...nudges.map(({ frames }) => frames)),
    first: nudges[0].ms,
    usual: median(nudges.map(({ ms }) => ms)),
    longest: Math.max(...[...nudges, ...drags].map(({ ms }) => ms)),
  }
}

/** A new app, so that its workers have never seen a formula. */
async function freshWindow(map) {
  const app = await launch({ size: [1600, 900], scene: openingScene })
  await app.settled()
  await app.page.evaluate(installWatch)
  await app.show({ map })
  return app
}

const ms = (value: number) => `${value.toFixed(0)} ms`

// The peer is the built-in twist, whose spectrum is a closed form: it shows what the window and the messages cost.
const twistApp = await freshWindow({ kind: 'twist', a: 1.5 })
const twist = await exercise(twistApp, 'a')
await twistApp.close()
report('the built-in twist', `cloud within ${twist.frames} frames; spectrum in ${ms(twist.usual)} (median)`)

for (const [name, text] of Object.entries(formulas)) {
  const app = await freshWindow({ kind: 'formula', text: '2*z1; z2; z3' })
  await app.control('formula').locator('textarea').fill(text)
  const typed = await app.page.evaluate(() =>
    watch.follow(() => document.querySelector('[data-control=offer]').click()),
  )
  await app.settled()
  const { frames, nudgeFrames, first, usual, longest } = await exercise(app, 'slider-a')
  await app.close()

  report(
    `${name}, slider to cloud`,
    `95% within ${frames} frames (the twist: ${twist.frames}); a nudge at most ${nudgeFrames}`,
    `${MOST_FRAMES} frames`,
    frames <= MOST_FRAMES,
  )
  report(
    `${name}, the first spectrum`,
    `${ms(typed.ms)} from adding the slider, ${ms(first)} from its first move`,
    ms(MOST_MS),
    Math.max(typed.ms, first) <= MOST_MS,
  )
  report(
    `${name}, slider to spectrum`,
    `at most ${ms(longest)}; median ${ms(usual)}, ${(usual / twist.usual).toFixed(1)}× the twist`,
    ms(MOST_MS),
    longest <= MOST_MS,
  )
}
process.exit()
