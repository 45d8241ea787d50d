import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import type { Figure } from '../chapter'
import type { Words } from '../marks'
import type { Panel } from '../panel'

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

/** The footer's facts as they stand, and as they will be once every sample is in. */
export function factsOf(figure: Figure, panels: Panel[], finalSamples: number) {
  const given = figure.facts.filter((fact): fact is Words => !!fact)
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
  return { facts: [...given, ...samplingFacts(soFar)], expected: [...given, ...samplingFacts(final)] }
}
