import { type Phrase, verbatim } from '@shared/base/phrase'
import type { EmbeddingReport, LatentReport } from '@shared/data/report'
import { embed, type Matrix3, transformPoints } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { belowCloudHeading, cloudMarks, mapArrow } from '../../figure/charts/cloud'
import { dotEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { viewOf } from '../../figure/charts/view'
import { bottom, type Box, centre, inset } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks, math, type Paint, still, text } from '../../figure/marks'
import type { Placement } from '../../figure/panel'
import { sharedMax } from '../../figure/shared-ranges'
import { categoryInks, signedInks, sizes } from '../../figure/theme'
import { type DrawnPoints, drawnPoints, type Framed } from './drawn-points'
import { type Context, judgedFit, turnOf } from './settings'

const LISTED = 4
const KEY_LINE = 31

function colouring({ settings: { colour } }: Context, points: DrawnPoints): { paint: Paint; key: LegendEntry[] } {
  if (colour === 'residual') {
    const large = sharedMax('residual', points.largeResidual)
    const size = `$\\ge ${numberTex(large, 2)}$`
    const key = [
      dotEntry({ en: 'no residual', zh: '无残差' }, 'grid'),
      dotEntry({ en: `residual ${size}`, zh: `残差 ${size}` }, signedInks.positive),
    ]
    return { paint: { by: 'value', values: points.residual, extent: large || 1 }, key }
  }
  const label = colour === 'z' ? undefined : points.labels.at(colour)
  if (!label || colour === 'z') return { paint: { by: 'direction', of: still(points.z.points) }, key: [] }
  const key: LegendEntry[] = label.categories
    .slice(0, LISTED)
    .map((name, i) => ({ ...dotEntry(name, categoryInks[i]), literal: true }))
  const others = label.categories.length - LISTED
  return {
    paint: { by: 'category', values: points.categories[colour] },
    key: others > 0 ? [...key, { words: { en: `and ${others} more`, zh: `另有 ${others} 类` } }] : key,
  }
}

const cloudView = ({ scene }: Context, box: Box, dimension: number, spread: number) =>
  viewOf(belowCloudHeading(box), scene.camera, Math.min(3, dimension), 3.55 * spread)

const axesName = (symbol: string, axes: number[]) => verbatim(`$(${axes.map((axis) => `${symbol}_{${axis + 1}}`)})$`)

const embeddings = { en: 'embeddings $h$', zh: '嵌入 $h$' }
const alignedNames = {
  full: { en: '$h$, aligned to $z$', zh: '对齐到 $z$ 的 $h$' },
  short: { en: 'aligned $h$', zh: '对齐的 $h$' },
}
const changes = {
  standardised: { en: 'standardised', zh: '已标准化' },
  centred: { en: 'centred', zh: '已中心化' },
  zoomed: { en: 'shrunk', zh: '已缩小' },
}

/** A cloud's name, with all that was done to it. */
function headingOf(name: Phrase, { isCentred, zoom }: Omit<Framed, 'points'>, isStandardised = false): Phrase {
  const done = [
    isStandardised ? changes.standardised : isCentred && changes.centred,
    zoom > 1.01 && changes.zoomed,
  ].filter((change) => !!change)
  const inChinese = done.length > 0 ? `（${done.map(({ zh }) => zh).join('，')}）` : ''
  return { en: [name, ...done].map(({ en }) => en).join(', '), zh: name.zh + inChinese }
}

const turnedForward = new WeakMap<Float32Array, Float32Array>()

/** Q times the aligned points. Turning back by Q on the way to them ends at each row's own held-out alignment. */
function beforeTurning(aligned: Float32Array, q: Matrix3): Float32Array {
  const known = turnedForward.get(aligned)
  if (known) return known
  const points = new Float32Array(aligned.length)
  transformPoints(q, aligned, points)
  turnedForward.set(aligned, points)
  return points
}

/** The user's z, or their h. */
export function dataCloud(context: Context, id: 'z' | 'h', box: Box, report: LatentReport): Marks {
  const { settings } = context
  const points = drawnPoints(report.sample, settings.axes)
  const { paint } = colouring(context, points)
  const spread = sharedMax('spread', points.spread)
  const viewAt = (zoom: number) => cloudView(context, box, report.dimension, zoom * spread)
  const { z, h, aligned } = points
  if (id === 'z') {
    const { centred = false, standardised } = report.heldOut ?? {}
    const name = report.dimension > 3 ? axesName('z', settings.axes) : { en: 'true $z$', zh: '真实的 $z$' }
    const heading = headingOf(name, { isCentred: centred || z.isCentred, zoom: 1 }, standardised)
    return cloudMarks(id, viewAt(1), heading, { positions: still(z.points), paint })
  }
  const q = turnOf(report)
  const share = q ? settings.aligned : 1
  const zoom = sharedMax('zoom', (1 - share) * h.zoom + share * aligned.zoom)
  // The full name leaves no room to say what else was done.
  const name = zoom > 1.01 || aligned.isCentred ? alignedNames.short : alignedNames.full
  const heading = share === 0 ? headingOf(embeddings, { ...h, zoom }) : headingOf(name, { ...aligned, zoom })
  const dots = q
    ? {
        positions: {
          from: h.points,
          to: beforeTurning(aligned.points, embed(q)),
          weights: [1 - share, share] as const,
        },
        paint,
        matrix: partialInverse(embed(q), share),
      }
    : { positions: still(aligned.points), paint }
  return cloudMarks(id, viewAt(zoom), heading, dots)
}

const keyMarks = (key: LegendEntry[], x: number, y: number): Marks =>
  key.map((entry, i) => legend([entry], [x, y + KEY_LINE * i], { width: 235 }))

/** The h of data with no z, above the key to its colours. */
export function embeddingCloud(context: Context, box: Box, { sample, embeddingDimension }: EmbeddingReport): Marks {
  const { axes } = context.settings
  const points = drawnPoints(sample, axes)
  const { paint, key } = colouring(context, points)
  const room = inset(box, { bottom: KEY_LINE * sharedMax('key', key.length) })
  const name = headingOf(embeddingDimension > 3 ? axesName('h', axes) : embeddings, { ...points.h, zoom: 1 })
  return [
    cloudMarks('h', cloudView(context, room, embeddingDimension, points.spread), name, {
      positions: still(points.h.points),
      paint,
    }),
    keyMarks(key, box.x, bottom(room) + 16),
  ]
}

/** The height that the fitted Q and the longest key to the colours need. */
export const fitHeight = ({ settings }: Context): number => (settings.colour === 'z' ? 220 : 390)

/** The fitted Q, and the key to the clouds' colours. */
export function fittedMap(context: Context, box: Box, report: LatentReport, placement: Placement): Marks {
  const { key } = colouring(context, drawnPoints(report.sample, context.settings.axes))
  const [q, { determinant }] = [turnOf(report), judgedFit(report)]
  const [x, middle] = centre(box)
  const y = middle + Math.max(key.length > 0 ? -50 : 23, 132 - box.height / 2)
  return [
    q
      ? matrixMarks('\\hat Q', q, [x, y - 78])
      : math(`\\mathbb R^{${report.dimension}}\\to\\mathbb R^{${report.embeddingDimension}}`, [x, y - 38], {
          align: 'centre',
          size: sizes.heading,
        }),
    mapArrow(box, y, placement),
    determinant === null
      ? text({ en: '$\\det Q$ is not defined', zh: '$\\det Q$ 无定义' }, [x, y + 36], { align: 'centre', ink: 'muted' })
      : math(`\\det\\hat Q=${determinant > 0 ? '+1' : '-1'}`, [x, y + 36], { align: 'centre' }),
    keyMarks(key, x - 100, y + 92),
  ]
}
