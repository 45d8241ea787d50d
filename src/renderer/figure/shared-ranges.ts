// Two sides of a comparison must not each fit their axes to their own numbers. While `drawAlike` runs, a chart offers
// the range that it would take, and gets back one that also holds the range of its counterpart on the other side.

/** What one drawing offered under each key, in the order of its charts. */
type Offers = Map<string, unknown[]>

interface Drawing {
  offers: Offers
  /** What each side offered, once both have been drawn. */
  known?: Offers[]
}

let drawing: Drawing | undefined

/**
 * Returns `own`, or in a comparison what `merge` makes of both sides' values. They are matched by `key`, and then in
 * order. Values must be equal as JSON where no merging is needed.
 */
export function sharedRange<Value>(key: string, own: Value, merge: (a: Value, b: Value) => Value): Value {
  if (!drawing) return own
  const earlier = drawing.offers.get(key) ?? []
  drawing.offers.set(key, [...earlier, own])
  const [a, b] = (drawing.known ?? []).map((offers) => offers.get(key)?.[earlier.length] as Value | undefined)
  return a === undefined || b === undefined || JSON.stringify(a) === JSON.stringify(b) ? own : merge(a, b)
}

/** Returns `own`, or in a comparison the larger of the two sides' values. */
export const sharedMax = (key: string, own: number): number => sharedRange(key, own, Math.max)

function recording<Result>(draw: () => Result, known?: Offers[]) {
  const offers: Offers = new Map()
  drawing = { offers, known }
  try {
    return { result: draw(), offers }
  } finally {
    drawing = undefined
  }
}

/** Draws one panel for each side, and draws them again if their ranges have turned out to differ. */
export function drawAlike<Result>(draws: (() => Result)[]): Result[] {
  const first = draws.map((draw) => recording(draw))
  const known = first.map(({ offers }) => offers)
  const agree = new Set(known.map((offers) => JSON.stringify([...offers]))).size === 1
  return (agree ? first : draws.map((draw) => recording(draw, known))).map(({ result }) => result)
}
