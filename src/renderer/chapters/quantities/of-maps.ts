import type { MapSpec } from '@shared/document/map-spec'
import { mixtureOf } from '@shared/maps/mixture'
import { sum } from '@shared/base/numbers'
import { determinant, embed } from '@shared/math/matrix'
import { type BoundedValue, exactCorrelation } from '@shared/math/spectrum'
import type { FigureContext } from '../../figure/context'
import { type MapStudy, studyMap } from '../common/map-study'
import { inFigures, type Known, type Quantity, type Unknown } from './kinds'
import { finishedComposition } from './of-moves'
import { chosenSpec, specOf } from '../rotation/chosen-q'
import { linearSpec } from '../rotation/matrix-view'
import type { Context as RotationContext } from '../rotation/settings'
import type { Settings as SpectrumSettings } from '../spectrum/settings'

const unknowns = {
  partWay: { unknown: { en: 'Play the path to its end first.', zh: '请先把路径播放到终点。' } },
  pressed: { unknown: { en: 'Go back to your own matrix A first.', zh: '请先回到你自己的矩阵 A。' } },
  noFloor: {
    unknown: {
      en: 'There is no floor unless the mean is 0 and the covariance I.',
      zh: '只有均值为 0、协方差为 I 时才有下界。',
    },
  },
  nonlinear: { unknown: { en: 'This map is not linear.', zh: '这个映射不是线性的。' } },
  constant: { unknown: { en: 'This function is constant.', zh: '这个函数是常数。' } },
}

/** The map that each figure shows. Part of the way through an animation, it is not the student's own. */
const shownMaps: Record<string, (context: never) => MapSpec | Unknown> = {
  'basics/loss': ({ scene }: FigureContext) => scene.map,
  'basics/theorem': ({ scene }: FigureContext) => scene.map,
  rotation: ({ scene }: FigureContext) => scene.map,
  'rotation/axis': ({ scene, settings }: RotationContext) =>
    settings.travelled === 1 ? chosenSpec(scene) : unknowns.partWay,
  'rotation/matrix': ({ scene, settings }: RotationContext) =>
    settings.pressed === 0 ? linearSpec(scene) : unknowns.pressed,
  'rotation/compose'({ settings }: RotationContext) {
    const composition = finishedComposition(settings)
    return 'unknown' in composition ? composition : specOf(composition.listed.matrix)
  },
  'spectrum/map': ({ scene }: FigureContext) => scene.map,
  'spectrum/beat': ({ settings }: FigureContext<SpectrumSettings>) => mixtureOf(settings.weights, 1),
}

const showsMap = (figure: string) => Object.hasOwn(shownMaps, figure)

/** A quiz shows the lamps alone. */
const tellsOfMap: Quantity['appliesTo'] = (figure, context) =>
  showsMap(figure) && !(figure === 'rotation' && (context as RotationContext).settings.quiz)

const tellsOfMatrix: Quantity['appliesTo'] = (figure, context) =>
  figure.startsWith('rotation') && tellsOfMap(figure, context)

type Finished = MapStudy & { [Key in 'spectrum' | 'assessment' | 'loss']: NonNullable<MapStudy[Key]> }

const ofStudy =
  (read: (study: Finished, context: FigureContext) => ReturnType<Quantity['read']>): Quantity['read'] =>
  (figure, context) => {
    const spec = shownMaps[figure](context as never)
    if ('unknown' in spec) return spec
    const study = studyMap(context, spec)
    return study.spectrum && read(study as Finished, context)
  }

/** Bounds that are closer than the last digit on show are the quadrature's error, and no doubt about the value. */
const bounded = ({ value, low, high }: BoundedValue, less = 0): Known => ({
  value: value - less,
  ...(high - low > 1e-3 && { bounds: { low: low - less, high: high - less } }),
})

const ofMatrix = (read: (rows: number[][]) => number) =>
  ofStudy(({ assessment, spectrum }) => (assessment.linear ? read(spectrum.linear) : unknowns.nonlinear))

const shownComponent = ({ spectrum: { components } }: Finished, { settings }: FigureContext) =>
  components[Math.min((settings as SpectrumSettings).component, components.length) - 1]

export const mapQuantities: Quantity[] = [
  {
    id: 'checks',
    label: { en: 'All three checks are green', zh: '三项检查全部为绿' },
    denial: { en: 'At least one check fails', zh: '至少一项检查不通过' },
    short: { en: 'checks', zh: '检查项' },
    kind: 'yes-no',
    appliesTo: showsMap,
    read: ofStudy(({ assessment }) => assessment.whitened && assessment.checks.shape),
  },
  {
    id: 'loss',
    label: { en: 'The loss L', zh: '损失 L' },
    short: { en: 'L', zh: 'L' },
    kind: 'number',
    appliesTo: tellsOfMap,
    read: ofStudy(({ loss }) => bounded(loss)),
  },
  {
    id: 'excess-loss',
    label: { en: 'The loss minus its floor', zh: '损失与下界之差' },
    short: { en: 'L − floor', zh: 'L − 下界' },
    kind: 'number',
    appliesTo: tellsOfMap,
    read: ofStudy(({ assessment, loss, floor }) => {
      if (!assessment.floor) return unknowns.noFloor
      return assessment.floor === 'on' ? 0 : bounded(loss, floor)
    }),
  },
  {
    id: 'rotation',
    label: { en: 'The map is a rotation or a mirror', zh: '映射是旋转或镜像' },
    denial: { en: 'The map is neither a rotation nor a mirror', zh: '映射既不是旋转也不是镜像' },
    short: { en: 'orthogonal', zh: '正交' },
    kind: 'yes-no',
    appliesTo: tellsOfMap,
    read: ofStudy(({ assessment }) => !!assessment.orthogonal),
  },
  {
    id: 'determinant',
    label: { en: 'The determinant', zh: '行列式' },
    short: { en: 'det', zh: '行列式' },
    kind: 'number',
    appliesTo: tellsOfMatrix,
    read: ofMatrix((rows) => determinant(embed(rows))),
  },
  {
    id: 'trace',
    label: { en: 'The trace', zh: '迹' },
    short: { en: 'trace', zh: '迹' },
    kind: 'number',
    appliesTo: tellsOfMatrix,
    read: ofMatrix((rows) => sum(rows.map((row, i) => row[i]))),
  },
  {
    id: 'correlation',
    label: { en: 'The correlation', zh: '相关系数' },
    short: { en: 'correlation', zh: '相关系数' },
    kind: 'number',
    appliesTo: inFigures('spectrum/map', 'spectrum/beat'),
    read: ofStudy((study, context) => {
      const correlation = exactCorrelation(shownComponent(study, context), context.scene.rho)
      return correlation ? bounded(correlation) : unknowns.constant
    }),
  },
  {
    id: 'linear-weight',
    label: { en: 'The linear weight w₁', zh: '线性权重 w₁' },
    short: { en: 'w₁', zh: 'w₁' },
    kind: 'number',
    appliesTo: inFigures('spectrum/map', 'spectrum/beat'),
    read: ofStudy((study, context) => {
      const { variance, weights } = shownComponent(study, context)
      return variance > 0 ? weights[1] : unknowns.constant
    }),
  },
]
