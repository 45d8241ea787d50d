import { memoize } from '@shared/base/memoize'
import { average, range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { matchedPairs } from '@shared/learning/metrics'
import { type Dimension, norm, pointAt, subtract, type Vector } from '@shared/math/points'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { numberTex } from '../../figure/charts/format'
import {
  type Carry,
  carryBy,
  outwardLabels,
  pointHandle,
  spacePath,
  spacePaths,
  unchanged,
} from '../../figure/charts/landmarks'
import { project, viewOf } from '../../figure/charts/view'
import { contains } from '../../figure/geometry'
import { circle, still } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import type { MapStudy } from '../common/map-study'
import { captionedSquare, WORDS_HEIGHT } from './captioned-square'
import { pairFrom } from './example-pair'
import type { Context } from './settings'

/** With more pairs than this, the eye cannot follow one segment. */
const DRAWN_PAIRS = 60
const REACH = 3

/**
 * So few random pairs can have a mean far from L. These have their means and covariances matched, and are the draws
 * that were most typical under the spiral and the twist, in each dimension. The measured L does not use them.
 */
const TYPICAL_SEEDS = { 1: 250, 2: 250, 3: 339 }

const drawnPairs = memoize((key: string): Vector[][] => {
  const [dimension, rho] = JSON.parse(key) as [Dimension, number]
  const views = matchedPairs(TYPICAL_SEEDS[dimension], DRAWN_PAIRS, Array<number>(dimension).fill(rho))
  return range(0, DRAWN_PAIRS - 1).map((i) => [pointAt(views, i), pointAt(views, DRAWN_PAIRS + i)])
}, 2)

const squaredLength = ([from, to]: Vector[]) => norm(subtract(to, from)) ** 2
const packed = (pairs: Vector[][]) => still(Float32Array.from(pairs.flat(2)))

interface Side {
  id: string
  name: Phrase
  title: Phrase
  /** The names of the marked pair's two ends. */
  ends: string[]
  carry: Carry
}

function segmentPanel({ scene, settings, change }: Context, dimension: Dimension, side: Side): Panel {
  const { id, name, title, ends, carry } = side
  const pairs = () => drawnPairs(JSON.stringify([dimension, scene.rho]))
  const handle = { id: 'point', label: { en: 'The marked pair: arrow keys move it', zh: '标出的样本对：方向键移动' } }
  return {
    id,
    name,
    shape: atLeast(310, 310 + WORDS_HEIGHT, { maxHeightPerWidth: 1.37 }),
    draw: (box) =>
      captionedSquare(box, title, (square) => {
        const view = viewOf(square, scene.camera, dimension, REACH)
        const images = pairs().map(carry)
        const marked = carry(pairFrom(settings.point, scene.rho, dimension))
        const places = marked.map((end) => project(view, end))
        const mean = average(images.map(squaredLength))
        const caption = {
          en: `Mean squared length of these ${DRAWN_PAIRS} segments: $${numberTex(mean, 2)}$`,
          zh: `这 ${DRAWN_PAIRS} 条线段长度平方的平均值：$${numberTex(mean, 2)}$`,
        }
        const marks = [
          cloudMarks(id, view, undefined, { ...colouredBy(packed(pairs()), packed(images)), radius: 5 }),
          spacePaths(view, images, { width: 2.2, opacity: 0.8 }),
          spacePath(view, marked, { stroke: 'accent', width: 5.5, halo: true }),
          places.map((at) => contains(view.box, at) && circle(at, 8, { fill: 'accent' })),
          carry === unchanged &&
            pointHandle(view, marked[0], handle, (shift) => change({ point: shift(settings.point) })),
          outwardLabels(
            view,
            places.map((at, i) => ({ tex: ends[i], at, from: places[1 - i], ink: 'accent' as const })),
          ),
        ]
        return [marks, Number.isFinite(mean) ? caption : undefined]
      }),
    tables: () => [
      {
        name: id,
        columns: [...[1, 2, 3].map((i) => `first${i}`), ...[1, 2, 3].map((i) => `second${i}`), 'squaredLength'],
        rows: pairs()
          .map(carry)
          .map((pair) => [...pair.flat(), squaredLength(pair)]),
      },
    ],
  }
}

/** The same pairs before and after the map, each joined by a segment. */
export const segmentPanels = (context: Context, { map }: MapStudy): Panel[] =>
  [
    {
      id: 'pairs',
      name: { en: 'Pairs', zh: '样本对' },
      title: { en: 'Pairs of states', zh: '成对的状态' },
      ends: ['z', "z'"],
      carry: unchanged,
    },
    {
      id: 'images',
      name: { en: 'Their images', zh: '它们的像' },
      title: { en: 'Their images under $h$', zh: '它们在 $h$ 下的像' },
      ends: ['h(z)', "h(z')"],
      carry: carryBy(map),
    },
  ].map((side) => segmentPanel(context, map.dimension, side))
