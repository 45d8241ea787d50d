import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { recipePairsJob } from '@shared/engine/jobs/pair-recipes'
import { bottom, type Box, centre, centredIn, columns, inset, type Point } from '../../figure/geometry'
import { circlePath, linePath, type Marks, math, rect, shape, text, type Words } from '../../figure/marks'
import { dotEntry } from '../../figure/charts/estimates'
import { atLeast, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'
import { worked } from './worked'

const PAIRS = 16
const REACH = 3

interface Example {
  id: string
  rho: number
  note: Words
}

/** Pairs in the plane. Every ρ has the same points z and the same noise. */
function pairsAt({ ask, scene: { seed } }: Context, { id, rho }: Example): [Point, Point][] {
  const drawn = ask(recipePairsJob, { rho, seed, pairing: 'parent' }, id).value
  const point = (values: Float32Array, i: number): Point => [values[2 * i], values[2 * i + 1]]
  return drawn ? range(0, PAIRS - 1).map((i) => [point(drawn.first, i), point(drawn.second, i)]) : []
}

function exampleMarks(cell: Box, { id, rho, note }: Example, pairs: [Point, Point][]): Marks {
  const side = Math.min(cell.width, cell.height - 70)
  const box = centredIn(cell, { height: side + 70 })
  const square = centredIn(inset(box, { top: 36, bottom: 34 }), { width: side })
  const [x, y] = centre(square)
  const place = ([a, b]: Point): Point => [x + (a * side) / (2 * REACH), y - (b * side) / (2 * REACH)]
  const dots = (member: number) => pairs.map((pair) => circlePath(place(pair[member]), side > 220 ? 5 : 3.5)).join('')
  const style = { align: 'centre', width: cell.width + 8 } as const
  return [
    math(`\\rho=${readoutTex(rho)}`, [x, box.y + 14], { ...style, ink: id === 'scene' ? 'accent' : 'ink' }),
    rect(square, { fill: 'panel', stroke: id === 'scene' ? 'accent' : undefined }, 12),
    shape(pairs.map((pair) => linePath(pair.map(place))).join(''), { stroke: 'outline', clip: square }),
    shape(dots(0), { fill: 'ink', clip: square }),
    shape(dots(1), { fill: 'accent', clip: square }),
    text(note, [x, bottom(box) - 14], { ...style, size: sizes.small, ink: 'muted' }),
  ]
}

export function pairsPanel(context: Context): Panel {
  const examples: Example[] = [
    { id: 'low', rho: 0.05, note: { en: 'nearly unrelated', zh: '几乎无关' } },
    { id: 'scene', rho: context.scene.rho, note: { en: 'your choice', zh: '当前取值' } },
    { id: 'high', rho: 0.99, note: { en: 'nearly the same', zh: '几乎相同' } },
  ]
  const words = {
    title: { en: 'The larger $\\rho$, the closer the pair', zh: '$\\rho$ 越大，样本对靠得越近' },
    key: [
      dotEntry({ en: 'a point $z$', zh: '点 $z$' }),
      dotEntry({ en: "its partner $z'$", zh: "与它配对的 $z'$" }, 'accent'),
    ],
  }
  return {
    id: 'pairs',
    name: { en: 'Pairs', zh: '样本对' },
    shape: atLeast(528, 330, { maxHeightPerWidth: 0.63 }),
    draw: (box) =>
      worked(box, words, (room) =>
        columns(room, [1, 1, 1], 14).map((cell, i) => exampleMarks(cell, examples[i], pairsAt(context, examples[i]))),
      ),
    tables: () => [
      {
        name: 'pairs',
        columns: ['rho', 'z1', 'z2', 'next1', 'next2'],
        rows: examples.flatMap((example) => pairsAt(context, example).map((pair) => [example.rho, ...pair.flat()])),
      },
    ],
  }
}
