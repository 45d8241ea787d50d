import { anchorsFor } from '@renderer/features/ink/anchoring'
import { placeStrokes } from '@renderer/figure/layout/ink'
import { regionsOf } from '@renderer/figure/layout/ink-regions'
import { range } from '@shared/base/numbers'
import { encodePoints } from '@shared/document/ink'

export const ring = ([x, y], radius = 20) =>
  range(0, 24).map((i) => [x + radius * Math.cos((i * Math.PI) / 12), y + radius * Math.sin((i * Math.PI) / 12)])

export const segment = (from, to) =>
  range(0, 20).map((i) => from.map((start, axis) => start + ((to[axis] - start) * i) / 20))

const regionsIn = ({ framing: { width, height }, parts, layers }) =>
  regionsOf([{ id: 'page', box: { x: 0, y: 0, width, height } }, ...parts], layers)

/** Where strokes lie on a drawn figure. */
export const placedOn = (drawn, ink) => placeStrokes(ink, regionsIn(drawn))

/** The ink that these lines make, one after another, on a drawn figure. */
export function inkOn(drawn, lines, style = {}) {
  const [ink, regions] = [[], regionsIn(drawn)]
  for (const line of lines) {
    const anchors = anchorsFor(line, regions, placeStrokes(ink, regions))
    ink.push({ tool: 'pen', colour: 'red', ...style, points: encodePoints(line), ...anchors })
  }
  return ink
}
