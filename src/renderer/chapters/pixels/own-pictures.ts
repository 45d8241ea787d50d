import { range } from '@shared/base/numbers'
import { type OwnResult, sampleSizes } from '@shared/data/observations/result'
import { TILE_SPACING } from '@shared/data/observations/sample'
import { rowAt } from '@shared/math/rows'
import { belowCloudHeading, cloudNames, cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { backdrop, cloudHeading } from '../../figure/charts/landmarks'
import { belowHeading, heading } from '../../figure/charts/plot'
import { cameraGrip, viewOf } from '../../figure/charts/view'
import { type Box, centre, centredIn, grid, inset, type Point } from '../../figure/geometry'
import { type Marks, math, rect, still, text } from '../../figure/marks'
import { atLeast, type Panel, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { mosaicMarks, pictureMarks } from '../common/mosaic'
import { unpackOwn } from './own-sample'
import type { Context } from './settings'

const emptyFrame = (box: Box) => rect(box, { stroke: 'outline', dashed: true }, 10)

const LABEL_ROOM = 44
const GAP = 10

/** A square for x and one for x′ of each pair. The pairs run across or down, whichever lets them be larger. */
function pairCells(room: Box) {
  const [wide, tall] = [true, false].map((isWide) => {
    const rest = inset(room, isWide ? { left: LABEL_ROOM } : { top: LABEL_ROOM })
    const [across, down] = isWide ? [sampleSizes.pairs, 2] : [2, sampleSizes.pairs]
    const pitch = Math.min((rest.width + GAP) / across, (rest.height + GAP) / down)
    const cells = grid({ ...rest, width: across * pitch - GAP, height: down * pitch - GAP }, across, down, GAP)
    const inOrder = isWide ? cells.map((_, i) => cells[Math.floor(i / 2) + across * (i % 2)]) : cells
    const labels = inOrder.slice(0, 2).map((cell): Point => {
      const [x, y] = centre(cell)
      return isWide ? [room.x + 16, y] : [x, room.y + 16]
    })
    return { pitch, cells: inOrder, labels }
  })
  return wide.pitch > tall.pitch ? wide : tall
}

function pairMarks(box: Box, result: OwnResult | null): Marks {
  const { cells, labels } = pairCells(belowHeading(box))
  const pictures = result && unpackOwn(result.sample).pairs
  const title =
    result?.sample.thumbnails.lines === 1
      ? { en: 'Three pairs, as bars', zh: '三个样本对（条形图）' }
      : { en: 'Three of your pairs', zh: '你的三个样本对' }
  return [
    heading(title, box),
    ['x', "x'"].map((tex, i) => math(tex, labels[i], { size: sizes.formula, align: 'centre' })),
    cells.map((cell, i) => (pictures ? pictureMarks(pictures[i], cell) : emptyFrame(cell))),
  ]
}

export const pairsPanel = ({ settings: { own } }: Context): Panel => ({
  id: 'pairs',
  name: { en: 'Your pairs', zh: '你的样本对' },
  shape: {
    least: [
      { width: 270, height: 400 },
      { width: 380, height: 270 },
    ],
  },
  draw: (box) => pairMarks(box, own),
})

function invitation(box: Box): Marks {
  const [x, y] = centre(box)
  const style = { align: 'centre', width: box.width - 48 } as const
  const what = {
    en: 'Pictures or vectors, one a row. Each row of x_next is that row of x, a step later.',
    zh: '图片或向量，每行一个。x_next 的每一行是 x 的同一行在一步之后的样子。',
  }
  return [
    emptyFrame(box),
    text({ en: 'Drop a file of pairs here', zh: '把样本对文件拖到这里' }, [x, y - 120], {
      ...style,
      size: sizes.formula,
      bold: true,
    }),
    text(what, [x, y - 60], { ...style, lines: 3, ink: 'muted' }),
    text('np.savez("pairs.npz", x=x, x_next=x_next)', [x, y + 70], { ...style, lines: 2, ink: 'accent' }),
  ]
}

/** Half the mosaic's side, in standard deviations: to its outermost cells, and a little beyond. */
const MOSAIC_REACH = (TILE_SPACING * (Math.sqrt(sampleSizes.tiles) + 0.6)) / 2

function mosaicOf({ scene }: Context, box: Box, { sample, dimension }: OwnResult): Marks {
  const view = viewOf(belowCloudHeading(box), scene.camera, 2, MOSAIC_REACH)
  const by = dimension > 2 ? '$h_1$, $h_2$' : '$h$'
  return [
    cloudHeading({ en: `Held-out rows, laid out by ${by}`, zh: `留出的行，按 ${by} 排列` }, view),
    backdrop(view),
    mosaicMarks(view, unpackOwn(sample).tiles, 0.82 * TILE_SPACING),
    cameraGrip('mosaic', view),
  ]
}

/** The rows count from 0, as in NumPy. */
function tableOf({ sample }: OwnResult): Table {
  const { h } = unpackOwn(sample)
  return {
    name: 'h',
    columns: ['row', ...range(1, h.width).map((axis) => `h${axis}`)],
    rows: sample.rows.map((row, i) => [row, ...Array.from(rowAt(h, i), (value) => +value.toFixed(4))]),
  }
}

export function mosaicPanel(context: Context): Panel {
  const { own } = context.settings
  return {
    id: 'mosaic',
    name: { en: 'Mosaic', zh: '拼图' },
    shape: atLeast(460, 506, { maxHeightPerWidth: 1.2 }),
    draw: (box) => (own ? mosaicOf(context, box, own) : invitation(centredIn(box, { height: 1.1 * box.width }))),
  }
}

function cloudTitle(own: OwnResult | null) {
  const h = own && own.dimension > 3 ? '$h_1$, $h_2$, $h_3$' : '$h$'
  return own?.sample.z ? { en: `${h}, coloured by $z$`, zh: `${h}，按 $z$ 着色` } : h
}

export function ownCloudPanel({ scene: { camera }, settings: { own } }: Context): Panel {
  const dimension = own && own.dimension > 2 ? 3 : 2
  const panel = cloudPanel({ id: 'h', name: cloudNames.h, camera, dimension }, () => {
    const sample = own && unpackOwn(own.sample)
    return {
      heading: cloudTitle(own),
      dots: sample ? colouredBy(still(sample.colours), still(sample.points)) : undefined,
    }
  })
  return { ...panel, tables: () => [own ? tableOf(own) : undefined] }
}
