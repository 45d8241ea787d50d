import { type MapSpec, mapTex } from '@shared/document/map-spec'
import { boundCurveJob, twistStrengths } from '@shared/engine/jobs/assumptions'
import { colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredFrom } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { carryBy, lattice } from '../../figure/charts/landmarks'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { streamClouds } from '../../figure/charts/stream'
import { table } from '../../figure/charts/table'
import { right } from '../../figure/geometry'
import { circle, legend } from '../../figure/marks'
import { pointsControl, rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact, tieAt } from '../common/facts'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { brokenLayout } from './layout'
import type { Settings } from './settings'

const boundWord = { en: 'bound', zh: '上界' }
const errorWord = { en: 'true error', zh: '真实误差' }

export const optimum: ChapterView<Settings> = {
  label: { en: 'A non-optimal map', zh: '非最优的映射' },

  figure(context) {
    const { scene, settings, ask } = context
    const a = settings.strength
    const spec: MapSpec = { kind: 'twist', a }
    const { measured, map } = studyMap(context, spec)
    const curve = ask(boundCurveJob, { rho: scene.rho }).value ?? []
    const frames = streamClouds(context, 3, spec)
    const { chartBox, numberBox, clouds, zView, hView } = brokenLayout(context, 3)
    const chart = plot(
      belowHeading(chartBox),
      { domain: [0, twistStrengths.max], label: { en: 'twist $a$', zh: '扭转强度 $a$' } },
      { domain: [0.005, 200], log: true, ticks: [0.01, 1, 100] },
      { left: 60 },
    )
    const bound = measured?.bound ?? undefined
    const value = (tex: string | undefined) => tex && `$${tex}$`

    return {
      title: tieAt(scene.rho) ?? { en: 'Nearly optimal means nearly a rotation', zh: '接近最优，就接近一个旋转' },
      marks: [
        clouds(
          ['$z\\sim\\mathcal N(0,I_3)$', frames && colouredBy(frames.z)],
          [`$h(z)=${mapTex(spec).short}$`, frames && colouredBy(frames.z, frames.h)],
        ),
        lattice(zView),
        lattice(hView, carryBy(map)),
        heading('$\\mathbb E\\|h-Qz\\|^2$', chartBox),
        legend(
          [lineEntry(boundWord), lineEntry(errorWord, { stroke: 'outline' }), dotEntry()],
          [right(chartBox), chartBox.y + 16],
          { align: 'right' },
        ),
        chart.axes,
        chart.trace(curve.flatMap((point) => (point.bound === undefined ? [] : [[point.a, point.bound] as const]))),
        chart.trace(
          curve.map((point) => [point.a, point.error]),
          { stroke: 'outline' },
        ),
        bound !== undefined && circle(chart.at(a, bound), 7, { fill: 'accent' }),
        measured && circle(chart.at(a, measured.procrustesError), 7, { fill: 'ink' }),
        heading({ en: 'Tight when small, useless when large', zh: '误差小时很紧，误差大时无用' }, numberBox),
        table(belowHeading(numberBox), [1.6, 1], undefined, [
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
      ],
      facts: [
        rhoFact(scene),
        '$D=\\delta/(2\\rho(1-\\rho))$',
        seedFact(scene),
        measured && measuredFrom(measured.samples),
      ],
      explanation: {
        en: 'Real training never reaches the exact optimum. The approximate theorem turns the excess loss and the covariance error into a limit on the distance from the nearest rotation. It needs no knowledge of z.',
        zh: '真实的训练永远到不了严格的最优。近似版定理把多出的损失和协方差误差，换算成与最近旋转之间距离的上界，而且不需要知道 z。',
      },
      tables: [
        {
          name: 'bound',
          columns: ['a', 'error', 'bound'],
          rows: curve.map((point) => [point.a, point.error, point.bound ?? '']),
        },
      ],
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
