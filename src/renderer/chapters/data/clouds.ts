import type { Phrase } from '@shared/base/phrase'
import type { EmbeddingReport, LatentReport, Report } from '@shared/data/report'
import { unpackSample } from '@shared/data/sample'
import { embed, type Matrix3, transformPoints } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { inner } from '@shared/math/products'
import { belowCloudHeading, cloudMarks, mapArrow } from '../../figure/charts/cloud'
import { dotEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { viewOf } from '../../figure/charts/view'
import { bottom, type Box, centre, inset } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks, math, type Paint, still, text } from '../../figure/marks'
import type { Placement } from '../../figure/panel'
import { categoryInks, signedInks, sizes } from '../../figure/theme'
import { type Context, judgedFit, turnOf } from './settings'

const LISTED = 4
const KEY_LINE = 31
/** A cloud this many times the size of z would fall outside its panel, so the view draws back. */
const OUT_OF_VIEW = 2.2

type Sample = Report['sample']

function unpack(sample: Sample, axes: number[]) {
  const unpacked = unpackSample(sample, axes)
  const residual = Float32Array.from(unpacked.residual)
  const width = Math.min(3, ('z' in sample ? sample.z : sample.h).width)
  const sizeOf = (points: Float32Array) => Math.sqrt(inner(points, points) / (sample.rows * width))
  const spread = sizeOf(unpacked.z)
  const zoomFor = (points: Float32Array) => (sizeOf(points) > OUT_OF_VIEW * spread ? sizeOf(points) / spread : 1)
  return {
    ...unpacked,
    axes,
    residual,
    largeResidual: Math.max(0.05 * spread, residual.toSorted()[Math.floor(0.95 * residual.length)]),
    categories: unpacked.labels.map(({ indices }) => Float32Array.from(indices)),
    // Both clouds keep the scale of z, whatever its units.
    spread: spread > 0 && Math.abs(Math.log(spread)) > 0.3 ? spread : 1,
    zooms: { h: zoomFor(unpacked.h), aligned: zoomFor(unpacked.aligned) },
  }
}

const unpacked = new WeakMap<Sample, ReturnType<typeof unpack>>()

function unpackedOf(sample: Sample, axes: number[]) {
  const known = unpacked.get(sample)
  if (known?.axes === axes) return known
  const fresh = unpack(sample, axes)
  unpacked.set(sample, fresh)
  return fresh
}

function colouring(
  { settings: { colour } }: Context,
  points: ReturnType<typeof unpack>,
): { paint: Paint; key: LegendEntry[] } {
  if (colour === 'residual') {
    const size = `$\\ge ${numberTex(points.largeResidual, 2)}$`
    const key = [
      dotEntry({ en: 'no residual', zh: '无残差' }, 'grid'),
      dotEntry({ en: `residual ${size}`, zh: `残差 ${size}` }, signedInks.positive),
    ]
    return { paint: { by: 'value', values: points.residual, extent: points.largeResidual || 1 }, key }
  }
  const label = colour === 'z' ? undefined : points.labels.at(colour)
  if (!label || colour === 'z') return { paint: { by: 'direction', of: still(points.z) }, key: [] }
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

const axesTex = (symbol: string, axes: number[]) => `$(${axes.map((axis) => `${symbol}_{${axis + 1}}`)})$`

const embeddings = { en: 'embeddings $h$', zh: '嵌入 $h$' }

function nameOfZ({ heldOut }: LatentReport): Phrase {
  if (heldOut?.standardised) return { en: 'true $z$, standardised', zh: '真实的 $z$（已标准化）' }
  return heldOut?.centred
    ? { en: 'true $z$, centred', zh: '真实的 $z$（已中心化）' }
    : { en: 'true $z$', zh: '真实的 $z$' }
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
  const points = unpackedOf(report.sample, settings.axes)
  const { paint } = colouring(context, points)
  const viewAt = (zoom: number) => cloudView(context, box, report.dimension, zoom * points.spread)
  if (id === 'z') {
    const name = report.dimension > 3 ? axesTex('z', settings.axes) : nameOfZ(report)
    return cloudMarks(id, viewAt(1), name, { positions: still(points.z), paint })
  }
  const q = turnOf(report)
  const share = q ? settings.aligned : 1
  const zoom = (1 - share) * points.zooms.h + share * points.zooms.aligned
  const { en, zh } = share === 0 ? embeddings : { en: '$h$, aligned to $z$', zh: '对齐到 $z$ 的 $h$' }
  const name = zoom > 1.01 ? { en: `${en}, zoomed out`, zh: `${zh}（已缩小）` } : { en, zh }
  const dots = q
    ? {
        positions: {
          from: points.h,
          to: beforeTurning(points.aligned, embed(q)),
          weights: [1 - share, share] as const,
        },
        paint,
        matrix: partialInverse(embed(q), share),
      }
    : { positions: still(points.aligned), paint }
  return cloudMarks(id, viewAt(zoom), name, dots)
}

const keyMarks = (key: LegendEntry[], x: number, y: number): Marks =>
  key.map((entry, i) => legend([entry], [x, y + KEY_LINE * i], { width: 235 }))

/** The h of data with no z, above the key to its colours. */
export function embeddingCloud(context: Context, box: Box, { sample, embeddingDimension }: EmbeddingReport): Marks {
  const { axes } = context.settings
  const points = unpackedOf(sample, axes)
  const { paint, key } = colouring(context, points)
  const room = inset(box, { bottom: KEY_LINE * key.length })
  const name = embeddingDimension > 3 ? axesTex('h', axes) : embeddings
  return [
    cloudMarks('h', cloudView(context, room, embeddingDimension, points.spread), name, {
      positions: still(points.h),
      paint,
    }),
    keyMarks(key, box.x, bottom(room) + 16),
  ]
}

/** The height that the fitted Q and the longest key to the colours need. */
export const fitHeight = ({ settings }: Context): number => (settings.colour === 'z' ? 220 : 390)

/** The fitted Q, and the key to the clouds' colours. */
export function fittedMap(context: Context, box: Box, report: LatentReport, placement: Placement): Marks {
  const { key } = colouring(context, unpackedOf(report.sample, context.settings.axes))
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
