import { lazy, memoize } from '@shared/base/memoize'
import type { Phrase } from '@shared/base/phrase'
import { buildMap } from '@shared/document/map-spec'
import { rivals } from '@shared/engine/jobs/ties'
import { linearMap } from '@shared/maps/linear'
import type { LatentMap } from '@shared/maps/map'
import { type Change, type Invariants, measureInvariants } from '@shared/math/invariants'
import type { Matrix3 } from '@shared/math/matrix'
import { normals } from '@shared/math/random'
import { numberTex } from '../../figure/charts/format'
import { lampMark } from '../../figure/charts/lamps'
import { heading } from '../../figure/charts/plot'
import { bottom, type Box, centre, columns, inset, type Point, right, rows, units } from '../../figure/geometry'
import { circlePath, line, type Marks, math, rect, shape, text, type Words } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'

/** Few enough to measure again at every frame of a drag. */
const POINTS = 200
/** A change smaller than this is rounding. */
const UNCHANGED = 1e-9
const LARGEST_THUMBNAIL = 120

export const rivalNames = { shear: { en: 'shear', zh: '错切' }, twist: { en: 'twist', zh: '扭转' } }

const titles: [Phrase, Phrase][] = [
  [
    { en: 'lengths', zh: '长度' },
    { en: 'most change', zh: '最大变化' },
  ],
  [
    { en: 'inner products', zh: '内积' },
    { en: 'most change', zh: '最大变化' },
  ],
  [
    { en: 'neighbours', zh: '最近邻' },
    { en: 'share kept', zh: '不变的比例' },
  ],
]

function measured(seed: number, { apply }: LatentMap): Invariants {
  const z = Float64Array.from(normals([seed, 'invariants'], 3 * POINTS))
  const h = new Float64Array(z.length)
  apply(z, h)
  return measureInvariants(z, h)
}

const ofRivals = memoize((seed: number) => Object.values(rivals).map((spec) => measured(seed, buildMap(spec))), 2)

/** A small square picture, with its verdict and its number beside it. */
function cell(box: Box, isKept: boolean, tex: string, picture: (square: Box) => Marks): Marks {
  const side = Math.min(box.height - 8, box.width - 74, LARGEST_THUMBNAIL)
  const [x, y] = centre(box)
  const square = { x: x - (side + 66) / 2, y: y - side / 2, width: side, height: side }
  return [
    rect(square, { fill: 'panel' }),
    picture(square),
    lampMark([right(square) + 36, y - 16], isKept),
    math(tex, [right(square) + 36, y + 17], { size: sizes.small, align: 'centre' }),
  ]
}

/** After against before, on equal axes: what is kept lies on the diagonal. */
const changeCell = (box: Box, { pairs, largest }: Change, [low, high]: Point) =>
  cell(box, largest < UNCHANGED, numberTex(largest, largest < 10 ? 2 : 1), (square) => {
    const place = ([before, after]: Point): Point => [
      square.x + (square.width * (before - low)) / (high - low),
      bottom(square) - (square.height * (after - low)) / (high - low),
    ]
    const inside = pairs.filter((pair) => pair.every((value) => value > low && value < high))
    return [
      line([place([low, low]), place([high, high])], { stroke: 'accent', width: 1.5 }),
      shape(inside.map((pair) => circlePath(place(pair), 1.3)).join(''), { fill: 'ink' }),
    ]
  })

const shareCell = (box: Box, kept: number) =>
  cell(box, kept === 1, `${Math.floor(100 * kept + 1e-9)}\\%`, (square) =>
    rect(inset(square, { top: (1 - kept) * square.height }), { fill: 'dust' }),
  )

/** Lengths, inner products and nearest neighbours, measured before and after Q, a shear and a twist. */
export function keptPanel({ scene: { seed } }: Context, q: Matrix3): Panel {
  const all = lazy(() => [measured(seed, linearMap(q, 3)), ...ofRivals(seed)])
  const names: Words[] = ['$Q$', rivalNames.shear, rivalNames.twist]
  return {
    id: 'kept',
    name: { en: 'What each map keeps', zh: '各映射保持什么' },
    shape: atLeast(NARROW, 350, { maxWidth: 800, maxHeight: 560 }),
    draw(box) {
      const [header, ...lines] = rows(inset(box, { top: 40 }), [units(56), 1, 1, 1], 2)
      const cellsOf = (row: Box) => columns(row, [units(62), 1, 1, 1], 4)
      return [
        heading({ en: `After against before, on ${POINTS} points`, zh: `${POINTS} 个点：映射前后的对比` }, box),
        cellsOf(header)
          .slice(1)
          .map((place, i) =>
            titles[i].map((words, j) =>
              text(words, [centre(place)[0], place.y + 14 + 26 * j], {
                size: j ? sizes.least : sizes.small,
                ink: j ? 'muted' : 'ink',
                align: 'centre',
              }),
            ),
          ),
        all().map(({ lengths, innerProducts, neighboursKept }, i) => {
          const [name, ...places] = cellsOf(lines[i])
          return [
            text(names[i], [name.x, centre(name)[1]], { ink: i ? 'ink' : 'accent' }),
            changeCell(places[0], lengths, [0, 4]),
            changeCell(places[1], innerProducts, [-6, 6]),
            shareCell(places[2], neighboursKept),
          ]
        }),
      ]
    },
    tables: () => [
      {
        name: 'kept',
        columns: ['map', 'largestChangeOfLength', 'largestChangeOfInnerProduct', 'shareOfNeighboursKept'],
        rows: all().map(({ lengths, innerProducts, neighboursKept }, i) => [
          ['Q', 'shear', 'twist'][i],
          lengths.largest,
          innerProducts.largest,
          neighboursKept,
        ]),
      },
    ],
  }
}
