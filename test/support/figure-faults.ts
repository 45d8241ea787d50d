const overlap = (a, b, start, length) =>
  Math.min(a[start] + a[length], b[start] + b[length]) - Math.max(a[start], b[start])
const overlaps = (a, b, slack) => overlap(a, b, 'x', 'width') > 2 && overlap(a, b, 'y', 'height') > slack
const isWithin = (inner, outer, slack) =>
  overlap(inner, outer, 'x', 'width') > inner.width - slack &&
  overlap(inner, outer, 'y', 'height') > inner.height - slack

/** A label may hang this far out of its panel, into the gap beside it. */
const OVERHANG = 14

/** Everything that is wrong with a drawn figure. `leastType` is in the pixels of its picture. */
export function figureFaults({ layers, cells, framing }, leastType) {
  const faults = []
  const page = { x: 4, y: 4, width: framing.width - 8, height: framing.height - 8 }
  const texts = []
  for (const { id, marks } of layers) {
    const cell = cells.find((candidate) => candidate.id === id)
    for (const mark of marks) {
      if (/NaN|Infinity/.test(mark.path)) faults.push(`broken path: ${mark.path.slice(0, 60)}`)
      const box = mark.view?.box ?? mark.box
      if (box && !(box.width >= 0 && box.height > 0)) faults.push(`no room: ${mark.type} in ${id}`)
      if (box && cell && !isWithin(box, cell.box, OVERHANG * cell.zoom))
        faults.push(`outside ${id}: ${mark.source ?? mark.type}`)
      if (mark.type !== 'text' || !mark.source) continue
      const { source, size, runs, halo } = mark
      if (size * framing.scale < leastType) faults.push(`small (${(size * framing.scale).toFixed(1)}): ${source}`)
      if (/NaN|Infinity|undefined|\[object/.test(source)) faults.push(`not a value: ${source}`)
      if (/\\[a-z]|[_^]\{|\$/.test(runs.map(({ run }) => run.text ?? '').join(''))) faults.push(`raw TeX: ${source}`)
      if (runs.some(({ run }) => run.text === '…')) faults.push(`cut short: ${source}`)
      if (!isWithin(box, page, 0.01)) faults.push(`off the page: ${source}`)
      for (const other of texts)
        if (overlaps(box, other.box, (halo ? 6 : 2) * (cell?.zoom ?? 1)))
          faults.push(`overlap: ${source} | ${other.source}`)
      texts.push(mark)
    }
  }
  for (const [i, { id, box }] of cells.entries()) {
    if (!isWithin(box, page, 0.01)) faults.push(`off the page: ${id}`)
    for (const other of cells.slice(0, i)) if (overlaps(box, other.box, 2)) faults.push(`overlap: ${id} | ${other.id}`)
  }
  return faults
}

/** The stretch of the page that a mark's ink covers, from top to bottom. A cloud reaches three deviations. */
function heightsOf({ type, box, view, path }) {
  if (type === 'cloud') return [-3, 3].map((reach) => view.origin[1] + reach * view.unit)
  if (type === 'grip') return undefined
  if (type !== 'shape') return [box.y, box.y + box.height]
  const heights = [...path.matchAll(/[ML][-\d.]+ ([-\d.]+)/g)].map(([, y]) => +y)
  const side = +(/v([-\d.]+)/.exec(path)?.[1] ?? 0)
  return heights.length ? [Math.min(...heights), Math.max(...heights) + side] : undefined
}

/** The tallest band across the whole page that has nothing in it, as a share of the page's height. */
export function tallestEmptyBand({ marks, framing }) {
  let [reached, tallest] = [0, 0]
  const spans = marks.map(heightsOf).filter(Boolean)
  for (const [top, bottom] of [...spans.sort((a, b) => a[0] - b[0]), [framing.height, 0]]) {
    tallest = Math.max(tallest, top - reached)
    reached = Math.max(reached, bottom)
  }
  return tallest / framing.height
}
