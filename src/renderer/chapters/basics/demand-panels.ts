// The two things that LeJEPA asks of h, and what a user of h wants from it.
import { range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import { histogramRange } from '@shared/math/cloud-sums'
import { pointAt, type Vector } from '@shared/math/points'
import { binWidth } from '@shared/math/tally'
import { filledBar } from '../../figure/charts/estimates'
import { lampMark, lampRow } from '../../figure/charts/lamps'
import { segment, spacePath, spacePaths } from '../../figure/charts/landmarks'
import { heading, plot } from '../../figure/charts/plot'
import { project, viewOf } from '../../figure/charts/view'
import { type Box, centre, centredIn, columns, inset, right, rows, units } from '../../figure/geometry'
import { arrow, circle, line, type Marks, math, rect, text, type View, type Words } from '../../figure/marks'
import { type Panel, type PanelShape, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { jointsIn, pictureOf } from '../common/arm-marks'
import { pictureMarks } from '../common/mosaic'
import { armDrawing, squareIn } from './arm-drawing'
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

/** A small plane of h. It does not follow the camera, since it is a sketch beside the clouds. */
function planeOfH({ scene }: Context, box: Box): [Marks, View] {
  const square = squareIn(box)
  const view = viewOf(square, { ...scene.camera, zoom: 1.2 }, SIMPLE_ARM.links)
  return [[rect(square, { fill: 'panel' }, 10), math('h', [square.x + 12, square.y + 20], { ink: 'muted' })], view]
}

const dotIn = (view: View, at: Vector, radius: number) =>
  circle(project(view, at), radius, { fill: 'accent', clip: view.box })

const arrowAfter = (box: Box): Marks =>
  arrow([right(box) + 6, centre(box)[1]], [right(box) + ARROW_ROOM - 6, centre(box)[1]], { stroke: 'outline' })

function pairMarks(context: Context, box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card({ en: 'Demand 1: pairs land close', zh: '要求一：一对图片落得近' }, box)
  const side = Math.min(body.height, (body.width - ARROW_ROOM) / 1.5)
  const [pictures, room] = columns(
    centredIn(body, { width: 1.5 * side + ARROW_ROOM, height: side }),
    [units(side / 2), units(side)],
    ARROW_ROOM,
  )
  const pair = pairFrom(context.settings.pose, context.scene.rho, SIMPLE_ARM.links)
  const [plane, view] = planeOfH(context, room)
  const others = ({ h, next }: Encoded) => range(0, SEGMENTS - 1).map((i) => [pointAt(h, i), pointAt(next, i)])
  return [
    title,
    rows(pictures, [1, 1], 6).map((cell, i) => pictureMarks(pictureOf(SIMPLE_ARM, pair[i]), cell)),
    arrowAfter(pictures),
    plane,
    encoded && [
      spacePaths(view, others(encoded), { stroke: 'outline' }),
      spacePath(view, pair.map(encoded.encode), { stroke: 'accent', width: 4 }),
      pair.map((z) => dotIn(view, encoded.encode(z), 6)),
      footnote(closenessWords(encoded), foot),
    ],
  ]
}

const binCentre = (bin: number) => histogramRange.min + (bin + 0.5) * binWidth(histogramRange)
const bell = (x: number) => Math.exp((-x * x) / 2) / Math.sqrt(2 * Math.PI)

function gaussianMarks(box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card({ en: 'Demand 2: a standard Gaussian', zh: '要求二：整体是标准高斯' }, box)
  return [
    title,
    columns(body, [1, 1], 8).map((half, axis) => {
      const chart = plot(half, { domain: [-3.6, 3.6], ticks: [-2, 0, 2] }, { domain: [0, 0.6], ticks: [] }, { left: 0 })
      return [
        encoded?.histograms[axis].density.map(
          (density, bin) =>
            density > 0 && filledBar(chart, binCentre(bin), density, binWidth(histogramRange), { fill: 'dust' }),
        ),
        chart.axes,
        chart.curve(bell),
        math(`h_${axis + 1}`, [half.x + 4, half.y + 26], { ink: 'muted' }),
      ]
    }),
    lampRow(encoded?.checks, [foot.x, foot.y + 14], foot.width),
  ]
}

/** The plan seldom takes the arm below its shoulder, so the drawing leaves that part of the square out. */
const SHOWN_HEIGHT = 0.56

function planMarks(context: Context, box: Box, encoded?: Encoded): Marks {
  const [title, body, foot] = card({ en: 'Why: planning in a straight line', zh: '为什么重要：沿直线规划' }, box)
  const [left, room] = columns(body, [0.4, 0.6], ARROW_ROOM)
  const [plane, view] = planeOfH(context, left)
  if (!encoded) return [title, plane]
  const { route, shortest } = encoded
  const side = Math.min(1.3 * room.width, room.height / SHOWN_HEIGHT)
  const square = {
    x: centre(room)[0] - side / 2,
    y: centre(room)[1] - (SHOWN_HEIGHT * side) / 2,
    width: side,
    height: side,
  }
  const clip = inset(room, { left: -8, right: -8, bottom: -8 })
  const trail = (poses: Vector[]) =>
    poses.slice(1).flatMap((to, i) => segment(poses[i], to, 8).map((z) => jointsIn(square, SIMPLE_ARM, z)[2]))
  const last = route.poses.length - 1
  const { isDirect, words } = assessPlan(encoded)
  return [
    title,
    plane,
    spacePath(view, encoded.line, { stroke: 'accent', width: 3 }),
    segment(encoded.line[0], encoded.line[1], last).map((at) => dotIn(view, at, 4.5)),
    arrowAfter(left),
    route.poses.slice(1, last).map((z) => armDrawing(square, z, { stroke: 'dust', width: 3.5, clip })),
    [0, last].map((i) => armDrawing(square, route.poses[i], { width: 6 })),
    line(trail(shortest.poses), { stroke: 'outline', dashed: true }),
    line(trail(route.poses), { stroke: 'accent', width: 4, clip }),
    lampMark([foot.x + 13, foot.y + 14], isDirect),
    footnote(words, inset(foot, { left: 34 })),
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
        rows: first.density.map((density, bin) => [binCentre(bin), density, second.density[bin]]),
      }),
    ),
    panel(
      'plan',
      { en: 'Why it matters', zh: '为什么重要' },
      (box) => planMarks(context, box, encoded()),
      ({ route }) => ({ columns: ['point', 'z1', 'z2'], rows: route.poses.map(([a, b], i) => [i + 1, a, b]) }),
    ),
  ]
}
