import { lazy } from '@shared/base/memoize'
import { mapEquation, type MapSpec } from '@shared/document/map-spec'
import { boundCurveJob, twistStrengths } from '@shared/engine/jobs/assumptions'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { lineEntry } from '../../figure/charts/estimates'
import { carryBy, lattice } from '../../figure/charts/landmarks'
import { keyedHeading, plot } from '../../figure/charts/plot'
import type { FigureContext } from '../../figure/context'
import { circle, type View } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import type { Ink } from '../../figure/theme'
import { pointsControl, rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { brokenAssumption, chartShape, type Comparison, comparisonPanel, gaussianCloud, streamOnce } from './layout'
import { assessOptimum, type OptimumAssessment } from './optimum-finding'
import type { Settings } from './settings'

const boundWord = { en: 'bound', zh: '上界' }
const errorWord = { en: 'true error', zh: '真实误差' }

const LEAST_CHARTED = 0.005

function boundPanel({ scene, ask }: FigureContext, { a, bound, error }: OptimumAssessment['terms']): Panel {
  const curve = lazy(() => ask(boundCurveJob, { rho: scene.rho }).value ?? [])
  return {
    id: 'bound',
    name: { en: 'Error and bound', zh: '误差与上界' },
    shape: chartShape,
    draw(box) {
      const key = [...(bound === undefined ? [] : [lineEntry(boundWord)]), lineEntry(errorWord, { stroke: 'outline' })]
      const [title, body] = keyedHeading('$\\mathbb E\\|h-Qz\\|^2$', box, key, 580)
      const chart = plot(
        body,
        { domain: [0, twistStrengths.max], label: { en: 'twist $a$', zh: '扭转强度 $a$' } },
        { domain: [LEAST_CHARTED, 200], log: true, ticks: [0.01, 1, 100] },
        { left: 60 },
      )
      const ring = (value: number, radius: number, stroke: Ink) =>
        value >= LEAST_CHARTED && circle(chart.at(a, value), radius, { fill: 'ground', stroke, width: 3.5 })
      return [
        title,
        chart.axes,
        chart.trace(curve().flatMap((point) => (point.bound === undefined ? [] : [[point.a, point.bound] as const]))),
        chart.trace(
          curve().map((point) => [point.a, point.error]),
          { stroke: 'outline' },
        ),
        bound !== undefined && ring(bound, 10, 'accent'),
        ring(error, 6, 'outline'),
      ]
    },
    tables: () => [
      {
        name: 'bound',
        columns: ['a', 'error', 'bound'],
        rows: curve().map((point) => [point.a, point.error, point.bound ?? '']),
      },
    ],
  }
}

export const optimum: ChapterView<Settings> = {
  label: { en: 'A non-optimal map', zh: '非最优的映射' },

  figure(context) {
    const { scene, settings } = context
    const spec: MapSpec = { kind: 'twist', a: settings.strength }
    const study = studyMap(context, spec)
    const frames = streamOnce(context, 3, spec)
    const z = (): CloudContent => ({ ...gaussianCloud(3, frames()), overlay: (view) => lattice(view) })
    function h(): CloudContent {
      const clouds = frames()
      const overlay = (view: View) => lattice(view, carryBy(study.map))
      return { heading: `$${mapEquation(spec)}$`, dots: clouds && colouredBy(clouds.z, clouds.h), overlay }
    }
    const { terms, finding, tableHeading } = assessOptimum(settings.strength, scene.rho)
    const lines = (): Comparison[] => [
      { name: { en: 'Loss $L$', zh: '损失 $L$' }, exact: terms.loss, measured: study.measured?.loss },
      { name: { en: '$\\delta$, above the floor', zh: '$\\delta$：高出下界' }, exact: terms.delta },
      { name: '$\\varepsilon=\\|\\mathrm{Cov}\\,h-I\\|_F$', exact: terms.epsilon },
      {
        name: { en: 'Bound $D+(\\varepsilon+D)^2$', zh: '上界 $D+(\\varepsilon+D)^2$' },
        exact: terms.bound ?? null,
        wins: terms.bound !== undefined,
      },
      { name: { en: 'True error', zh: '真实误差' }, exact: terms.error },
    ]
    const numbers: Panel = {
      ...comparisonPanel(tableHeading, lines, () => study.measured?.samples),
      id: 'terms',
      name: { en: 'The bound’s terms', zh: '上界的各项' },
    }

    return {
      finding: () => finding,
      panels: brokenAssumption(context, 3, { z, h }, boundPanel(context, terms), numbers),
      facts: [rhoFact(scene), '$D=\\delta/(2\\rho(1-\\rho))$', seedFact(scene)],
      explanation: {
        en: 'Real training never reaches the exact optimum. For 0 < ρ < 1 and a centred h, the approximate theorem turns the excess loss and the covariance error into a limit on the distance from the nearest rotation. It needs no knowledge of z.',
        zh: '真实的训练永远到不了严格的最优。当 0 < ρ < 1 且 h 均值为 0 时，近似版定理把多出的损失和协方差误差，换算成与最近旋转之间距离的上界，而且不需要知道 z。',
      },
    }
  },

  controls: (context) => ({
    key: 'strength',
    main: [
      settingSlider(context, 'strength', { en: 'Twist a', zh: '扭转强度 a' }, { ...twistStrengths, decimals: 2 }),
      rhoControl(context.scene),
    ],
    more: [pointsControl(context.scene), samplingControls(context.scene)],
  }),
}
