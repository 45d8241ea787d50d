import { lazy } from '@shared/base/memoize'
import { type MapSpec, mapTex } from '@shared/document/map-spec'
import { boundCurveJob, twistStrengths } from '@shared/engine/jobs/assumptions'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { carryBy, lattice } from '../../figure/charts/landmarks'
import { belowHeading, heading, keyedHeading, plot } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import type { FigureContext } from '../../figure/context'
import type { Box } from '../../figure/geometry'
import { circle, type Marks, type View } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { pointsControl, rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact, tieAt } from '../common/facts'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { brokenAssumption, chartShape, gaussianCloud, numbersShape, streamOnce } from './layout'
import type { Settings } from './settings'

const boundWord = { en: 'bound', zh: '上界' }
const errorWord = { en: 'true error', zh: '真实误差' }

function boundPanel({ scene, ask }: FigureContext, study: MapStudy, a: number): Panel {
  const curve = lazy(() => ask(boundCurveJob, { rho: scene.rho }).value ?? [])
  return {
    id: 'bound',
    name: { en: 'Error and bound', zh: '误差与上界' },
    shape: chartShape,
    draw(box) {
      const { measured } = study
      const bound = measured?.bound ?? undefined
      const key = [lineEntry(boundWord), lineEntry(errorWord, { stroke: 'outline' }), dotEntry()]
      const [title, body] = keyedHeading('$\\mathbb E\\|h-Qz\\|^2$', box, key, 580)
      const chart = plot(
        body,
        { domain: [0, twistStrengths.max], label: { en: 'twist $a$', zh: '扭转强度 $a$' } },
        { domain: [0.005, 200], log: true, ticks: [0.01, 1, 100] },
        { left: 60 },
      )
      return [
        title,
        chart.axes,
        chart.trace(curve().flatMap((point) => (point.bound === undefined ? [] : [[point.a, point.bound] as const]))),
        chart.trace(
          curve().map((point) => [point.a, point.error]),
          { stroke: 'outline' },
        ),
        bound !== undefined && circle(chart.at(a, bound), 7, { fill: 'accent' }),
        measured && circle(chart.at(a, measured.procrustesError), 7, { fill: 'ink' }),
      ]
    },
    tables: () => [
      {
        name: 'bound',
        columns: ['a', 'error', 'bound'],
        rows: curve().map((point) => [point.a, point.error, point.bound ?? '']),
      },
    ],
    samples: () => study.measured?.samples,
  }
}

function terms(box: Box, { measured }: MapStudy): Marks {
  const bound = measured?.bound ?? undefined
  const value = (tex: string | undefined) => tex && `$${tex}$`
  return [
    heading({ en: 'Tight when small, useless when large', zh: '误差小时很紧，误差大时无用' }, box),
    table(belowHeading(box), [1.6, 1], undefined, [
      { cells: [{ en: 'Loss $L$', zh: '损失 $L$' }, value(measured && intervalTex(measured.loss))] },
      {
        cells: [
          { en: '$\\delta$, above the floor', zh: '$\\delta$：高出下界' },
          value(measured && numberTex(measured.delta)),
        ],
      },
      { cells: ['$\\varepsilon=\\|\\mathrm{Cov}\\,h-I\\|_F$', value(measured && numberTex(measured.epsilon))] },
      {
        cells: [
          { en: 'Bound $D+(\\varepsilon+D)^2$', zh: '上界 $D+(\\varepsilon+D)^2$' },
          bound === undefined ? '–' : value(numberTex(bound)),
        ],
        ink: 'accent',
      },
      {
        cells: [{ en: 'True error', zh: '真实误差' }, value(measured && numberTex(measured.procrustesError))],
        bold: true,
      },
    ]),
  ]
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
      return { heading: `$h(z)=${mapTex(spec).short}$`, dots: clouds && colouredBy(clouds.z, clouds.h), overlay }
    }
    const numbers: Panel = {
      id: 'terms',
      name: { en: 'The bound’s terms', zh: '上界的各项' },
      shape: numbersShape,
      draw: (box) => terms({ ...box, height: Math.min(box.height, 440) }, study),
      samples: () => study.measured?.samples,
    }

    return {
      headline: () =>
        tieAt(scene.rho) ?? { en: 'Nearly optimal means nearly a rotation', zh: '接近最优，就接近一个旋转' },
      panels: brokenAssumption(context, 3, { z, h }, boundPanel(context, study, settings.strength), numbers),
      facts: [rhoFact(scene), '$D=\\delta/(2\\rho(1-\\rho))$', seedFact(scene)],
      explanation: {
        en: 'Real training never reaches the exact optimum. The approximate theorem turns the excess loss and the covariance error into a limit on the distance from the nearest rotation. It needs no knowledge of z.',
        zh: '真实的训练永远到不了严格的最优。近似版定理把多出的损失和协方差误差，换算成与最近旋转之间距离的上界，而且不需要知道 z。',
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
