import type { Phrase } from '@shared/base/phrase'
import type { PairsAssessment } from '@shared/data/analysis/floor-and-bound'
import type { LatentReport } from '@shared/data/report'
import type { Figure } from '../../figure/chapter'
import { cloudNames, cloudShape } from '../../figure/charts/cloud'
import type { Box } from '../../figure/geometry'
import type { Marks } from '../../figure/marks'
import {
  type Arrangement,
  atLeast,
  columnOf,
  type Panel,
  type PanelShape,
  type Placement,
  rowOf,
  type Table,
} from '../../figure/panel'
import { alignButton } from '../common/controls'
import { dataCloud, fitHeight, fittedMap } from './clouds'
import { assessData, pending } from './finding'
import { eachLatent, latentTable } from './latents-panel'
import { explain, factsOf } from './qualifiers'
import { constraintAndPairs, fitScores, leftOver } from './score-panels'
import { type Context, turnOf } from './settings'
import { verdictPanel } from './verdict-panel'

const fitTable = (
  { r2, r2Forward, orthogonalityError, procrustesError, determinant, singularValues, pairs, ...held }: LatentReport,
  { floor, bound }: PairsAssessment = {},
): Table => ({
  name: 'fit',
  columns: ['quantity', 'value'],
  rows: [
    ...Object.entries({
      r2,
      r2Forward,
      orthogonalityError,
      procrustesError,
      determinant,
      rho: pairs?.rho.measured,
      loss: pairs?.loss.measured,
      floor: floor === undefined ? null : pairs?.floor,
      bound: bound?.measured,
      scaledFloor: floor?.measured,
      scaledFloorStandardError: floor?.standardError,
      rhoStandardError: pairs?.rho.standardError,
      lossStandardError: pairs?.loss.standardError,
      boundStandardError: bound?.standardError,
      r2HeldOut: held.r2HeldOut,
      mcc: held.mcc,
      procrustesErrorHeldOut: held.heldOut?.procrustesError,
    }).map(([name, value]) => [name, value ?? '']),
    ...singularValues.map((value, i) => [`singularValue${i + 1}`, value]),
  ],
})

const shareTable = ({ spectrum }: LatentReport): Table => ({
  name: 'nonlinear share',
  columns: ['degree', 'measured', 'standardError'],
  rows: spectrum
    ? [{ ...spectrum.nonlinear, degree: '2 and above' }, ...spectrum.degrees].map(
        ({ degree, measured, standardError }) => [degree, measured, standardError],
      )
    : [],
})

function panelsFor(context: Context, report?: LatentReport, pairs?: PairsAssessment): Arrangement {
  const scores = (known: LatentReport) => fitTable(known, pairs)
  const panel = (
    id: string,
    name: Phrase,
    shape: PanelShape,
    draw: (box: Box, known: LatentReport, placement: Placement) => Marks,
    table?: (known: LatentReport) => Table | undefined,
  ): Panel => ({
    id,
    name,
    shape,
    draw: (box, placement) => report && draw(box, report, placement),
    tables: () => [report && table?.(report)],
  })
  const cloud = (id: 'z' | 'h') =>
    panel(id, cloudNames[id], cloudShape, (box, known) => dataCloud(context, id, box, known))
  const height = fitHeight(context)
  const map = panel(
    'map',
    { en: 'The fitted map', zh: '拟合的映射' },
    atLeast(286, height, { maxWidth: 300, maxHeight: height }),
    (box, known, placement) => fittedMap(context, box, known, placement),
  )
  const latents = panel(
    'latents',
    { en: 'Each latent', zh: '各潜变量' },
    atLeast(330, 320, { maxWidth: 620, maxHeight: 460 }),
    eachLatent,
    latentTable,
  )
  const listShape = (width: number) => atLeast(width, 320, { maxWidth: 700, maxHeight: 400 })
  const [fit, ...others] = [
    panel('fit', { en: 'How near to Qz', zh: '离 Qz 有多近' }, listShape(405), fitScores, scores),
    panel(
      'nonlinear',
      { en: 'Nonlinear share', zh: '非线性份额' },
      atLeast(365, 320, { maxHeightPerWidth: 1.1 }),
      leftOver,
      shareTable,
    ),
    panel(
      'pairs',
      { en: 'Pairs and constraint', zh: '样本对与约束' },
      listShape(365),
      (box, known) => constraintAndPairs(box, known, pairs),
      scores,
    ),
  ]
  return columnOf(
    [
      verdictPanel(report),
      rowOf([rowOf([cloud('z'), map, cloud('h')], [1, 'fit', 1], 0), latents], [2.96, 1], 24),
      rowOf([fit, rowOf(others, [], 40)], [1.12, 2.1], 40),
    ],
    ['fit', 1, 'fit'],
    10,
  )
}

/** The figure for one h against its true z. */
export function latentFigure(context: Context, report?: LatentReport): Figure {
  const explanation = explain(context.settings.report)
  if (!report) return { finding: () => pending, panels: panelsFor(context), facts: [], explanation }

  const { finding, pairs } = assessData(report)
  const { label, action } = alignButton(context)
  return {
    finding: () => finding,
    panels: panelsFor(context, report, pairs),
    facts: factsOf(context, report, report.sample.rows),
    explanation,
    films: turnOf(report) ? [{ label, ...action, seconds: 3 }] : [],
  }
}
