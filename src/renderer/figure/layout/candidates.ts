import { sum } from '@shared/base/numbers'
import type { Size } from '../geometry'
import type { Arrangement, Direction, Group, Panel, Share } from '../panel'

/** One way to lay out an arrangement, with the least room that it needs. */
export type Candidate = Size & {
  /** What is left of its merit after each departure from the figure's own arrangement; 1 for none. */
  merit: number
} & ({ panel: Panel } | { direction: Direction; gap: number; items: [Candidate, Share][] })

const MERIT = { otherShape: 0.99, folded: 0.9, turned: 0.8 }
/** A turned group's own gap may suit only its own direction. */
const TURNED_GAP = { row: 44, column: 24 }

/** The arrangement with only these panels, or nothing if it has none of them. */
export function pruned(arrangement: Arrangement, ids: string[]): Arrangement | undefined {
  if (!('items' in arrangement)) return ids.includes(arrangement.id) ? arrangement : undefined
  const items = arrangement.items.flatMap(([item, share]): Group['items'] => {
    const kept = pruned(item, ids)
    return kept ? [[kept, share]] : []
  })
  return items.length > 1 ? { ...arrangement, items } : items.at(0)?.[0]
}

function joined(direction: Direction, gap: number, items: [Candidate, Share][], merit = 1): Candidate {
  const [along, across] = direction === 'row' ? (['width', 'height'] as const) : (['height', 'width'] as const)
  const size = { width: 0, height: 0 }
  size[along] = sum(items.map(([item]) => item[along])) + gap * (items.length - 1)
  size[across] = Math.max(...items.map(([item]) => item[across]))
  return { ...size, direction, gap, items, merit: items.reduce((product, [item]) => product * item.merit, merit) }
}

/** Items share a direction that the figure did not plan for in proportion to what they need. */
function turned(direction: Direction, items: Candidate[], merit?: number): Candidate {
  const shares = items.map((item): [Candidate, Share] => [item, direction === 'row' ? item.width : item.height])
  return joined(direction, TURNED_GAP[direction], shares, merit)
}

const combinations = <T>(choices: T[][]): T[][] =>
  choices.reduce<T[][]>((starts, next) => starts.flatMap((start) => next.map((choice) => [...start, choice])), [[]])

/** Every way to lay out an arrangement, with the figure's own first. A group stays together, but may turn or fold. */
export function candidatesFor(arrangement: Arrangement): Candidate[] {
  if (!('items' in arrangement))
    return arrangement.shape.least.map((size, i) => ({ ...size, panel: arrangement, merit: i ? MERIT.otherShape : 1 }))
  const { direction, gap, items } = arrangement
  const other = direction === 'row' ? 'column' : 'row'
  return combinations(items.map(([item]) => candidatesFor(item))).flatMap((chosen) => {
    const own = chosen.map((item, i): [Candidate, Share] => [item, items[i][1]])
    const pairs = () => [own.slice(0, 2), own.slice(2)].map((pair) => joined(direction, gap, pair))
    return [
      joined(direction, gap, own),
      turned(other, chosen, MERIT.turned),
      ...(chosen.length === 4 ? [turned(other, pairs(), MERIT.folded)] : []),
    ]
  })
}
