import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { repeatedCloudJob, stepMomentsJob } from '@shared/engine/jobs/stationarity'
import type { Measurement } from '@shared/math/statistics'
import { binCentre } from '@shared/math/tally'
import { measuredTable } from '../../figure/charts/estimates'
import type { Point } from '../../figure/geometry'
import type { Panel, Table } from '../../figure/panel'
import type { Context } from './settings'
import type { StepAssessment } from './stationarity-finding'
import { covarianceMarks, gaussianMarks, meanMarks, POINT_VARIANCE, varianceMarks } from './stationarity-pictures'
import { bell, workedShape } from './worked'

/** The first coordinates of a few pairs (z, z′). */
function somePairs({ ask, scene: { seed } }: Context, { step }: StepAssessment, count: number): Point[] {
  const frames = ask(repeatedCloudJob, { ...step, seed }).value
  return frames ? range(0, count - 1).map((i) => [frames[0][3 * i], frames[1][3 * i]]) : []
}

const estimateTable = (name: string, rows: [quantity: string, exact: number, Measurement | undefined][]): Table => ({
  name,
  columns: ['quantity', 'exact', 'measured', 'standardError'],
  rows: rows.flatMap(([quantity, exact, found]) =>
    found ? [[quantity, exact, found.measured, found.standardError]] : [],
  ),
})

/** The four lines of the calculation, each with its picture. */
export function linePanels(context: Context, assessment: StepAssessment): Panel[] {
  const { step, variance } = assessment
  const { seed, samples } = context.scene
  const moments = lazy(() => context.ask(stepMomentsJob, { ...step, seed, samples }).value)
  const common = { shape: workedShape, samples: () => moments()?.samples }
  return [
    {
      ...common,
      id: 'mean',
      name: { en: 'Mean', zh: '均值' },
      draw: (box) => meanMarks(box, assessment, somePairs(context, assessment, 120), moments()),
      tables: () => [
        estimateTable(
          'mean',
          ['kept', 'noise', 'next'].map((term, i) => [term, 0, moments()?.means[i]]),
        ),
      ],
    },
    {
      ...common,
      id: 'variance',
      name: { en: 'Variance', zh: '方差' },
      draw: (box) => varianceMarks(box, assessment, moments()),
      tables: () => [estimateTable('variance', [['next', variance, moments()?.variance]])],
    },
    {
      ...common,
      id: 'gaussian',
      name: { en: 'Gaussian shape', zh: '高斯形状' },
      draw: (box) => gaussianMarks(box, assessment, moments()),
      tables() {
        const found = variance < POINT_VARIANCE ? undefined : moments()
        return [
          found &&
            measuredTable('histogram', 'z', found.histogram, (bin) => binCentre(found.bins, bin), bell(variance)),
        ]
      },
    },
    {
      ...common,
      id: 'covariance',
      name: { en: 'Covariance', zh: '协方差' },
      draw: (box) => covarianceMarks(box, assessment, somePairs(context, assessment, 250), moments()),
      tables: () => [
        estimateTable(
          'covariance',
          [0, 1].flatMap((i) =>
            [0, 1].map((j): [string, number, Measurement | undefined] => [
              `z'${i + 1} z${j + 1}`,
              i === j ? step.rho : 0,
              moments()?.covariance[i][j],
            ]),
          ),
        ),
      ],
    },
  ]
}
