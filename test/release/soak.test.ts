import { expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { launchForTest } from '../support/fresh-app'
import { installProbes, megabytes, pretendGpu, watchMain } from '../support/probes'
import { withoutElectron } from '../support/runtime'
import { EXPORTS } from '../support/soak/exporting'
import { randomUser } from '../support/soak/random-user'

const MINUTES = Number(process.env.MEHLER_SOAK_MINUTES ?? 1)
const SEED = Number(process.env.MEHLER_SOAK_SEED ?? 7)
const TURNS_A_ROUND = 25

/** Runs in the page. */
function visibleFaults() {
  const { marks } = mehlerLab.shown()
  const words = [
    ...marks.map(({ source, path }) => source ?? path ?? ''),
    ...[...document.querySelectorAll('input, [role=alert]')].map((element) => element.value ?? element.textContent),
  ]
  return words
    .filter((text) => /NaN|Infinity|undefined|TeX:|Cannot read|is not a function|Invalid /.test(text))
    .map((text) => text.slice(0, 200))
}

/** Runs in the page: the figure's words and a few coordinates of each cloud, once it has settled within ten seconds. */
async function settledContents() {
  for (let waited = 0; waited < 200; waited++) {
    await new Promise(requestAnimationFrame)
    await new Promise((resolve) => setTimeout(resolve, 50))
    const { marks, settled } = mehlerLab.shown()
    if (settled)
      return marks.flatMap(
        ({ source, layers }) => source ?? layers?.map(({ positions }) => positions.from.slice(0, 3).join()) ?? [],
      )
  }
}

test.skipIf(withoutElectron)(
  `${MINUTES} min of exploring, editing, presenting and exporting leave no error, no NaN, no stale result and level memory`,
  { timeout: (MINUTES + 6) * 60_000 },
  async () => {
    const app = await launchForTest({ init: [installProbes, pretendGpu] })
    await watchMain(app)
    const user = randomUser(app, SEED)
    const memory = []
    const exported = Object.fromEntries(Object.keys(EXPORTS).map((kind) => [kind, 0]))
    const isCovered = () => compared > 0 && Object.values(exported).every((count) => count > 0)
    let [turns, compared] = [0, 0]

    for (const end = Date.now() + MINUTES * 60_000; Date.now() < end || !isCovered();) {
      for (let i = 0; i < TURNS_A_ROUND; i++, turns++) {
        const action = await user.act()
        const faults = [...(await app.page.evaluate(visibleFaults)), ...app.errors.splice(0)]
        expect
          .soft(
            faults,
            faults.length ? `turn ${turns}, ${action}: ${JSON.stringify(await app.scene()).slice(0, 900)}` : '',
          )
          .toEqual([])
      }

      await user.finishUp()

      // What is left on show must be what the same scene gives when it is reached afresh.
      await app.page.mouse.move(0, 0)
      await app.page.evaluate(() => mehlerLab.open({}))
      const scene = await app.scene()
      const lingering = await app.page.evaluate(settledContents)
      await app.show({ ...openingScene, chapter: 'proof', samples: 1000, settings: { proof: { view: 'lean' } } })
      memory.push(await megabytes(app))
      if (lingering) {
        await app.show(scene)
        expect.soft(lingering, JSON.stringify(scene).slice(0, 900)).toEqual(await app.page.evaluate(settledContents))
        compared++
      }
      // A million points would slow every later turn.
      await app.page.evaluate((scene) => mehlerLab.open(scene), {
        ...scene,
        points: 3000,
        samples: 20_000,
        ...(!lingering && { settings: {} }),
      })

      // Not every scene has a table or a motion, so the rarest export that it allows is made.
      for (const kind of Object.keys(exported).sort((a, b) => exported[a] - exported[b]))
        if (await user.exportAs(kind)) {
          exported[kind]++
          break
        }
    }

    const [early, late] = [
      memory.slice(memory.length / 4, Math.ceil(memory.length / 2)),
      memory.slice(-Math.ceil(memory.length / 4)),
    ].map((part) => Math.min(...part))
    console.log(
      `${turns} actions, ${compared} comparisons, exports ${JSON.stringify(exported)}; least memory ${early.toFixed(0)} MB in the second quarter, ${late.toFixed(0)} MB in the last`,
    )
    // A short run is still filling its caches and loading its chapters.
    expect(late / early).toBeLessThan(MINUTES >= 10 ? 1.1 : 1.5)
  },
)
