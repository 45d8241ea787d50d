import { memoize } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import { type Box, centredIn, scaleBox, type Size } from '../geometry'
import type { Arrangement } from '../panel'
import { type Cell, cellsOf, stack, usefulHeight } from './arrange'
import { type Candidate, candidatesFor, pruned } from './candidates'

/** Beyond this, a figure's type would outgrow the article's. */
const MOST_ZOOM = 1.3
/** Panels grow to this many times their least height while they stay in view, and to the second once they cannot. */
const GROWTH = { inView: 1.7, scrolling: 1.15 }
/** A lone panel is no wider than this many times its least width, or a chart would be a ribbon. */
const MOST_WIDENING = 2.2

function layOut(whole: Arrangement, ids: string[], room: Box): Cell[] {
  const shown = pruned(whole, ids)
  if (!shown) return []
  const narrowEnough = candidatesFor(shown).filter(({ width }) => width <= room.width)
  if (narrowEnough.length === 0) return stack(whole, ids, room)
  const score = ({ merit, height }: Candidate) => merit * Math.min(1, room.height / height)
  const best = narrowEnough.reduce((a, b) => (score(b) > score(a) ? b : a))

  const fit = ({ width, height }: Size) => Math.min(room.width / width, room.height / height)
  // The room to spare goes half to the type and half to the pictures.
  const zoom = clamp(Math.sqrt(fit(best)), 1, MOST_ZOOM)
  const inView = scaleBox(room, 1 / zoom)
  const { x, y, width } = centredIn(inView, { width: 'panel' in best ? MOST_WIDENING * best.width : undefined })
  const isFarTooTall = best.height > GROWTH.scrolling * inView.height
  const grown = isFarTooTall ? GROWTH.scrolling * best.height : Math.min(GROWTH.inView * best.height, inView.height)
  const height = Math.max(best.height, Math.min(grown, usefulHeight(best, width)))
  return cellsOf(best, { x, y, width, height }, zoom, { direction: 'row' })
}

const layOutOnce = memoize((key: string) => layOut(...(JSON.parse(key) as Parameters<typeof layOut>)), 64)

/**
 * Places the panels from the top of the room, and never shrinks them. They keep within its height if some arrangement
 * can, and go on below it if none can.
 */
export const flow = (whole: Arrangement, ids: string[], room: Box): Cell[] =>
  layOutOnce(JSON.stringify([whole, ids, room]))
