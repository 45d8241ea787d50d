import type { Report } from '@shared/data/report'
import { type Sample, unpackSample } from '@shared/data/sample'
import { embed } from '@shared/math/matrix'
import { partialInverse } from '@shared/math/orthogonal'
import { belowCloudHeading, cloudMarks, mapArrow } from '../../figure/charts/cloud'
import { dotEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { viewOf } from '../../figure/charts/view'
import { type Box, centre } from '../../figure/geometry'
import { legend, type LegendEntry, type Marks, math, type Paint, still, text } from '../../figure/marks'
import type { Placement } from '../../figure/panel'
import { categoryInks, signedInks, sizes } from '../../figure/theme'
import { canTurn, type Context } from './settings'

const LISTED = 4

function unpack(sample: Sample, axes: number[]) {
  const unpacked = unpackSample(sample, axes)
  const residual = Float32Array.from(unpacked.residual)
  const spread = Math.sqrt(
    unpacked.z.reduce((total, value) => total + value * value, 0) / (sample.rows * Math.min(3, sample.z.width)),
  )
  return {
    ...unpacked,
    axes,
    residual,
    largeResidual: Math.max(0.05 * spread, residual.toSorted()[Math.floor(0.95 * residual.length)]),
    categories: unpacked.labels.map(({ indices }) => Float32Array.from(indices)),
    // Both clouds keep the scale of z, whatever its units.
    spread: spread > 0 && Math.abs(Math.log(spread)) > 0.3 ? spread : 1,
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

/** The user's z, or their h. */
export function dataCloud(context: Context, id: 'z' | 'h', box: Box, report: Report): Marks {
  const { scene, settings } = context
  const points = unpackedOf(report.sample, settings.axes)
  const { paint } = colouring(context, points)
  const view = viewOf(belowCloudHeading(box), scene.camera, Math.min(3, report.dimension), 3.55 * points.spread)
  if (id === 'z') {
    const axes = settings.axes.map((axis) => `z_{${axis + 1}}`)
    const name = report.dimension > 3 ? `$(${axes})$` : { en: 'true $z$', zh: '真实的 $z$' }
    return cloudMarks(id, view, name, { positions: still(points.z), paint })
  }
  const q = canTurn(report) ? report.q : null
  const name =
    q && settings.aligned === 0
      ? { en: 'embeddings $h$', zh: '嵌入 $h$' }
      : { en: '$h$, aligned to $z$', zh: '对齐到 $z$ 的 $h$' }
  const dots = q
    ? { positions: still(points.h), paint, matrix: partialInverse(embed(q), settings.aligned) }
    : { positions: still(points.aligned), paint }
  return cloudMarks(id, view, name, dots)
}

/** The height that the fitted Q and the longest key to the colours need. */
export const fitHeight = ({ settings }: Context): number => (settings.colour === 'z' ? 220 : 390)

/** The fitted Q, and the key to the clouds' colours. */
export function fittedMap(context: Context, box: Box, report: Report, placement: Placement): Marks {
  const { key } = colouring(context, unpackedOf(report.sample, context.settings.axes))
  const q = canTurn(report) ? report.q : null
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
    report.determinant === null
      ? text({ en: '$\\det Q$ is not defined', zh: '$\\det Q$ 无定义' }, [x, y + 36], { align: 'centre', ink: 'muted' })
      : math(`\\det\\hat Q=${report.determinant > 0 ? '+1' : '-1'}`, [x, y + 36], { align: 'centre' }),
    key.map((entry, i) => legend([entry], [x - 100, y + 92 + 31 * i], { width: 235 })),
  ]
}
