import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Figure } from '../chapter'
import type { Words } from '../marks'
import { type Panel, panelsIn } from '../panel'
import { saidOfBoth } from '../sides'

const measuredFrom = (samples: number): Phrase => ({
  en: `measured from ${grouped(samples)} pairs, 95% intervals`,
  zh: `实测自 ${grouped(samples)} 个样本对，95% 区间`,
})

const pairsOf = (panels: Panel[], samples: number): Phrase => ({
  en: `${panels.map(({ name }) => name.en).join(', ')}: ${grouped(samples)} pairs`,
  zh: `${panels.map(({ name }) => name.zh).join('、')}：${grouped(samples)} 个样本对`,
})

/** Panels that end with different numbers of pairs each say their own. */
function samplingFacts(groups: [count: number, panels: Panel[]][]): Phrase[] {
  if (groups.length < 2) return groups.map(([count]) => measuredFrom(count))
  return [...groups.map(([count, panels]) => pairsOf(panels, count)), { en: '95% intervals', zh: '95% 区间' }]
}

function samplingOf(panels: Panel[], finalSamples: number): { soFar: Words[]; final: Words[] } {
  const measuring = panels.filter((panel) => panel.samples)
  const finalOf = (panel: Panel) => panel.finalSamples ?? finalSamples
  const final = [...new Set(measuring.map(finalOf))].map((count): [number, Panel[]] => [
    count,
    measuring.filter((panel) => finalOf(panel) === count),
  ])
  const soFar = final.flatMap(([, group]): typeof final => {
    const counts = group.flatMap((panel) => panel.samples?.() ?? [])
    return counts.length > 0 ? [[Math.min(...counts), group]] : []
  })
  return { soFar: samplingFacts(soFar), final: samplingFacts(final) }
}

const givenBy = (figure: Figure) => figure.facts.filter((fact): fact is Words => !!fact)

/** The footer's facts as they stand, and as they will be once every sample is in. */
export function factsOf(figure: Figure, panels: Panel[], finalSamples: number) {
  let given = givenBy(figure)
  let sampling = samplingOf(panels, finalSamples)
  if (figure.sides) {
    const [a, b] = figure.sides.map(({ figure: side }) => {
      const shown = panelsIn(side.panels).filter(({ id }) => panels.some((panel) => panel.id === id))
      return { given: givenBy(side), ...samplingOf(shown, finalSamples) }
    })
    given = saidOfBoth(a.given, b.given)
    // Sides that end with as many pairs share one count on the way, which is the lesser.
    const final = saidOfBoth(a.final, b.final)
    if (final.length > b.final.length) sampling = { soFar: saidOfBoth(a.soFar, b.soFar), final }
  }
  return { facts: [...given, ...sampling.soFar], expected: [...given, ...sampling.final] }
}
