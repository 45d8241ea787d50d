// The two things that LeJEPA asks of h, and what a user of h wants from it.
import { range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import { PLAN_POINTS } from '@shared/learning/arm/planning'
import { histogramRange } from '@shared/math/cloud-sums'
import { gaussianDensity } from '@shared/math/mehler'
import { pointAt } from '@shared/math/points'
import { binCentre, binWidth } from '@shared/math/tally'
import { filledBar } from '../../figure/charts/estimates'
import { lampMark, lampRow } from '../../figure/charts/lamps'
import { spacePath, spacePaths } from '../../figure/charts/landmarks'
import { heading, plot } from '../../figure/charts/plot'
import { project, viewOf } from '../../figure/charts/view'
import {
  bottom,
  type Box,
  boxAround,
  centre,
  centredIn,
  columns,
  grid,
  inset,
  type Point,
  right,
  rows,
  units,
} from '../../figure/geometry'
import { arrow, circle, line, type Marks, math, rect, text, type Words } from '../../figure/marks'
import { type Panel, type PanelShape, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pictureOf } from '../common/arm-marks'
import { pictureMarks } from '../common/mosaic'
import { armDrawing } from './arm-drawing'
import type { Encoded, EncoderStudy } from './encoders'
import { pairFrom } from './example-pair'
import { assessPlan, closenessOf, closenessWords } from './problem-finding'
import type { Context } from './settings'

const shape: PanelShape = {
  least: [
    { width: 376, height: 340 },
    { width: 600, height: 244 },
  ],
  maxWidth: 700,
  maxHeightPerWidth: 0.9,
}
const SEGMENTS = 40
const ARROW_ROOM = 44

/** A title over a body, with room for two lines under it. */
function card(title: Words, box: Box): [Marks, Box, Box] {
  const [, body, foot] = rows(box, [units(36), 1, units(60)], 10)
  return [heading(title, box), body, foot]
}

const footnote = (words: Words, box: Box): Marks =>
  text(words, [box.x, box.y + 14], { size: sizes.small, ink: 'muted', width: box.width, lines: 2 })

function pairMarks(context: Context, box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card({ en: 'Demand 1: pairs land close', zh: '要求一：一对图片落得近' }, box)
  const side = Math.min(body.height, (body.width - ARROW_ROOM) / 1.5)
  const [pictures, room] = columns(
    centredIn(body, { width: 1.5 * side + ARROW_ROOM, height: side }),
    [units(side / 2), units(side)],
    ARROW_ROOM,
  )
  const pair = pairFrom(context.settings.pose, context.scene.rho, SIMPLE_ARM.links)
  // This small plane is a sketch beside the clouds, so it does not zoom with them.
  const view = viewOf(room, { ...context.scene.camera, zoom: 1.2 }, SIMPLE_ARM.links)
  const middle = centre(room)[1]
  const others = ({ h, next }: Encoded) => range(0, SEGMENTS - 1).map((i) => [pointAt(h, i), pointAt(next, i)])
  return [
    title,
    rows(pictures, [1, 1], 6).map((cell, i) => pictureMarks(pictureOf(SIMPLE_ARM, pair[i]), cell)),
    arrow([right(pictures) + 6, middle], [room.x - 6, middle], { stroke: 'outline' }),
    rect(room, { fill: 'panel' }, 10),
    math('h', [room.x + 12, room.y + 20], { ink: 'muted' }),
    encoded && [
      spacePaths(view, others(encoded), { stroke: 'outline' }),
      spacePath(view, pair.map(encoded.encode), { stroke: 'accent', width: 4 }),
      pair.map((z) => circle(project(view, encoded.encode(z)), 6, { fill: 'accent', clip: room })),
      footnote(closenessWords(encoded), foot),
    ],
  ]
}

function gaussianMarks(box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card({ en: 'Demand 2: a standard Gaussian', zh: '要求二：整体是标准高斯' }, box)
  return [
    title,
    columns(body, [1, 1], 8).map((half, axis) => {
      const chart = plot(half, { domain: [-3.6, 3.6], ticks: [-2, 0, 2] }, { domain: [0, 0.6], ticks: [] }, { left: 0 })
      return [
        encoded?.histograms[axis].density.map(
          (density, bin) =>
            density > 0 &&
            filledBar(chart, binCentre(histogramRange, bin), density, binWidth(histogramRange), { fill: 'dust' }),
        ),
        chart.axes,
        chart.curve(gaussianDensity),
        math(`h_${axis + 1}`, [half.x + 4, half.y + 26], { ink: 'muted' }),
      ]
    }),
    lampRow(encoded?.checks, [foot.x, foot.y + 14], foot.width),
  ]
}

/** The part of the picture's frame that an arm of the plan takes, as shares of its side. It stands on its shoulder. */
const PLANNED_ARM = { width: 0.56, height: 0.5 }
const LINE_ROOM = 24

/** Evenly spaced points of a straight line in h, each over the pose that it stands for. The direct way is in grey. */
function planMarks(box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card(
    { en: 'Why: follow a straight line in $h$', zh: '为什么重要：沿 $h$ 中的直线走' },
    box,
  )
  const down = body.width > 3.2 * body.height ? 1 : 2
  const plan = encoded && assessPlan(encoded)
  return [
    title,
    grid(body, PLAN_POINTS / down, down, 0).map((whole, i) => {
      const cell = centredIn(whole, { height: LINE_ROOM + (whole.width * PLANNED_ARM.height) / PLANNED_ARM.width })
      const [x, y] = [centre(cell)[0], cell.y + 10]
      const side = (cell.height - LINE_ROOM) / PLANNED_ARM.height
      const square = boxAround([x, bottom(cell) - 0.05 * side], side / 2)
      const ends: Point[] = [
        [i === 0 ? x : cell.x, y],
        [i === PLAN_POINTS - 1 ? x : right(cell), y],
      ]
      return [
        line(ends, { stroke: 'accent', width: 3 }),
        circle([x, y], 6, { fill: 'accent' }),
        encoded && [
          armDrawing(square, encoded.shortest.poses[i], 'dust'),
          armDrawing(square, encoded.route.poses[i], 'ink'),
        ],
      ]
    }),
    plan && [lampMark([foot.x + 13, foot.y + 14], plan.isDirect), footnote(plan.words, inset(foot, { left: 34 }))],
  ]
}

export function demandPanels(context: Context, { encoded }: EncoderStudy): Panel[] {
  const panel = (
    id: string,
    name: Phrase,
    draw: Panel['draw'],
    table: (known: Encoded) => Omit<Table, 'name'>,
  ): Panel => ({
    id,
    name,
    shape,
    draw,
    tables() {
      const known = encoded()
      return [known && { name: id, ...table(known) }]
    },
  })
  return [
    panel(
      'close',
      { en: 'Pairs land close', zh: '一对图片落得近' },
      (box) => pairMarks(context, box, encoded()),
      (known) => ({
        columns: ['loss', 'standardError', 'unrelated', 'closeness'],
        rows: [[known.loss.measured, known.loss.standardError, known.unrelated, closenessOf(known)]],
      }),
    ),
    panel(
      'gaussian',
      { en: 'A standard Gaussian', zh: '标准高斯' },
      (box) => gaussianMarks(box, encoded()),
      ({ histograms: [first, second] }) => ({
        columns: ['value', 'density1', 'density2'],
        rows: first.density.map((density, bin) => [binCentre(histogramRange, bin), density, second.density[bin]]),
      }),
    ),
    panel(
      'plan',
      { en: 'Why it matters', zh: '为什么重要' },
      (box) => planMarks(box, encoded()),
      ({ route }) => ({ columns: ['point', 'z1', 'z2'], rows: route.poses.map(([a, b], i) => [i + 1, a, b]) }),
    ),
  ]
}
