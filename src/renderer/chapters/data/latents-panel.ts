import { range } from '@shared/base/numbers'
import type { LatentReport } from '@shared/data/report'
import { dotEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { belowHeading, caption, heading, keyedHeading, plot } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import { bottom, type Box, centredIn, inset } from '../../figure/geometry'
import { circlePath, type Marks, shape, text } from '../../figure/marks'
import type { Table } from '../../figure/panel'
import { type Ink, signedInks, sizes } from '../../figure/theme'

const MOST_LISTED = 6
const ROW_HEIGHT = 54
const title = { en: 'Each latent, held out', zh: '各潜变量（留出）' }

type Scores = (number | null)[]

export const valueTex = (value?: number | null): string => (typeof value === 'number' ? `$${numberTex(value)}$` : '–')

function latentList(box: Box, { heldOut, pairs }: LatentReport, r2: Scores): Marks {
  const columns = [r2, heldOut?.mccByLatent, pairs?.rhoByLatent].filter((column) => !!column)
  const header = ['', '$R^2$', { en: 'MCC', zh: 'MCC' }, '$\\rho$'].slice(0, columns.length + 1)
  const rows = r2.map((_, j) => ({
    cells: [`$z_{${j + 1}}$`, ...columns.map((column) => valueTex(column[j]))],
    ink: heldOut?.lost.includes(j + 1) ? ('bad' as const) : undefined,
  }))
  const used = centredIn(box, { height: 52 + ROW_HEIGHT * (rows.length + 1) })
  return [heading(title, used), table(belowHeading(used), [0.5, ...columns.map(() => 1)], header, rows, sizes.small)]
}

function latentChart(box: Box, { heldOut, pairs }: LatentReport, r2: Scores): Marks {
  const rho = pairs?.rhoByLatent
  const key = [dotEntry('$R^2$', 'accent'), ...(rho ? [dotEntry('$\\rho$', signedInks.positive)] : [])]
  const [top, rest] = keyedHeading(title, box, key, 470)
  const least = Math.min(...r2.filter((value) => value !== null))
  const low = Math.min(least, ...(rho ?? []).filter((value) => value !== null)) < -0.1 ? -1 : -0.1
  const chart = plot(
    inset(rest, { bottom: 44 }),
    { domain: [0.5 - r2.length / 50, r2.length * 1.02 + 0.5], ticks: [1, r2.length], discrete: true },
    { domain: [low, 1.05], ticks: low === -1 ? [-1, 0, 1] : [0, 0.5, 1] },
  )
  const dots = (values: Scores, fill: Ink, radius = r2.length > 64 ? 2.5 : 5.5) =>
    shape(values.map((value, j) => (value === null ? '' : circlePath(chart.at(j + 1, value), radius))).join(''), {
      fill,
    })
  const lost = new Set(heldOut?.lost)
  const weakest = `$z_{${r2.indexOf(least) + 1}}$`
  const score = `$R^2=${numberTex(least)}$`
  return [
    top,
    chart.axes,
    rho && dots(rho, signedInks.positive),
    dots(r2, 'accent'),
    lost.size > 0 &&
      dots(
        r2.map((value, j) => (lost.has(j + 1) ? value : null)),
        'bad',
        6,
      ),
    text({ en: `Weakest: ${weakest}, with ${score}`, zh: `最弱的是 ${weakest}，${score}` }, [box.x, bottom(box) - 24], {
      size: sizes.small,
      ink: lost.size > 0 ? 'bad' : 'muted',
      width: box.width,
    }),
  ]
}

/** Each latent's held-out R², its part of the MCC, and its own ρ. */
export function eachLatent(box: Box, report: LatentReport): Marks {
  const { r2ByLatent } = report
  if (r2ByLatent) return (r2ByLatent.length > MOST_LISTED ? latentChart : latentList)(box, report, r2ByLatent)
  const advice = { en: 'Open the files again to score each latent.', zh: '重新打开文件，即可为每个潜变量评分。' }
  return [heading(title, box), caption(advice, belowHeading(box))]
}

export const latentTable = ({ dimension, r2ByLatent, heldOut, pairs }: LatentReport): Table | undefined =>
  r2ByLatent && {
    name: 'latents',
    columns: ['latent', 'r2HeldOut', 'mcc', 'rho'],
    rows: range(0, dimension - 1).map((j) => [
      j + 1,
      ...[r2ByLatent, heldOut?.mccByLatent, pairs?.rhoByLatent].map((column) => column?.[j] ?? ''),
    ]),
  }
