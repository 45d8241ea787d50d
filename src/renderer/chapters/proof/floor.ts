import { range } from '@shared/base/numbers'
import { mapFamily, type MapSpec, parameterValue, withParameter } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { familyLossJob } from '@shared/engine/jobs/spectrum'
import { cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredDot, measuredFrom } from '../../figure/charts/estimates'
import { belowHeading, heading, plot, roundUp } from '../../figure/charts/plot'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { buttons } from '../../figure/controls'
import { bottom, columns, inset, right, rows } from '../../figure/geometry'
import { circle, legend, rect, text } from '../../figure/marks'
import { rhoControl, samplingControls } from '../common/controls'
import { mapFact, originFact, rhoFact, seedFact, tieAt } from '../common/facts'
import { lossPanel } from '../common/loss-panel'
import { dimensionSwitch, mapSettings, untwistButtons, untwisting } from '../common/map-controls'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const PROBES = range(0, 8).map((i) => i / 2)
const PROBE_SAMPLES = 32_000

/** This figure needs a family, so any other map gives way to the twist. */
const withFamily = (scene: Scene): Scene =>
  mapFamily(scene.map) ? scene : { ...scene, map: { kind: 'twist', a: 1.5 } }

export const floor: ChapterView<Settings> = {
  label: { en: 'Loss against its floor', zh: '损失与下界' },
  enter: withFamily,

  figure(given) {
    const scene = withFamily(given.scene)
    const context = { ...given, scene }
    const { rho } = scene
    const family = mapFamily(scene.map)
    const at = (a: number): MapSpec => (family ? withParameter(scene.map, family, a) : scene.map)
    const a = family ? parameterValue(scene.map, family) : 0
    const study = studyMap(context)
    const curve = context.ask(familyLossJob, { map: at(0), rho }).value ?? []
    const probing = { ...context, scene: { ...scene, samples: Math.min(scene.samples, PROBE_SAMPLES) } }
    const probes = PROBES.map((value) => studyMap(probing, at(value), `a = ${value}`).measured)

    const [chartBox, side] = columns(context.box, [1.6, 1], 48)
    const [cloudBox, panel] = rows(side, [1, 318], 16)
    const top = Math.min(roundUp(Math.max(0.1, ...curve.map(({ loss }) => loss))), 2.2 * study.map.dimension)
    const chart = plot(
      belowHeading(chartBox),
      { domain: [-0.06, 4.06], label: { en: 'strength $a$', zh: '强度 $a$' } },
      { domain: [0, top], ticks: 5 },
    )
    const frames = streamClouds(context, study.map.dimension, scene.map)
    const floorY = chart.y(study.floor)

    return {
      title: tieAt(rho) ?? {
        en: 'The loss touches its floor only where the map is linear',
        zh: '只有映射为线性时，损失才触及下界',
      },
      marks: [
        heading({ en: 'Alignment loss $L$', zh: '对齐损失 $L$' }, chartBox),
        legend([lineEntry(undefined, { stroke: 'outline' }), dotEntry()], [right(chartBox), chartBox.y + 16], {
          align: 'right',
        }),
        rect({ ...chart.area, y: floorY, height: bottom(chart.area) - floorY }, { fill: 'accentSoft' }),
        chart.axes,
        chart.curve(() => study.floor, { width: 4 }),
        text(
          { en: 'no Gaussian map goes below $2(1-\\rho)n$', zh: '任何高斯映射都不会低于 $2(1-\\rho)n$' },
          [right(chart.area) - 12, rho > 0.96 ? floorY - 24 : floorY + 26],
          { ink: 'accent', align: 'right' },
        ),
        chart.trace(
          curve.map(({ value, loss }) => [value, loss]),
          { stroke: 'outline' },
        ),
        probes.map((probe, i) => probe && measuredDot(chart, PROBES[i], probe.loss)),
        study.loss && circle(chart.at(a, study.loss.value), 14, { stroke: 'accent', width: 4 }),
        cloudPanel(
          'h',
          viewOf(inset(cloudBox, { top: 44 }), scene.camera, study.map.dimension),
          `$h(z),\\ a=${a.toFixed(2)}$`,
          frames && colouredBy(frames.z, frames.h, frames.matrix),
        ),
        lossPanel(panel, study),
      ],
      facts: [
        rhoFact(scene),
        mapFact(scene),
        originFact(scene),
        seedFact(scene),
        probes[0] && measuredFrom(probes[0].samples),
      ],
      explanation: {
        en: 'Every map on this curve has exactly Gaussian output, so the constraint cannot choose among them. Alignment can: its minimum is at a = 0, where the map is linear.',
        zh: '这条曲线上的每个映射，输出都严格服从高斯分布，约束无法在它们之间做出选择。对齐可以：最小值位于 a = 0，此时映射是线性的。',
      },
      tables: [
        {
          name: 'loss against a',
          columns: ['a', 'exact', 'floor'],
          rows: curve.map(({ value, loss }) => [value, loss, study.floor]),
        },
      ],
      films: [untwisting(scene, 5)].filter((film) => !!film),
    }
  },

  controls(context) {
    const scene = withFamily(context.scene)
    return {
      key: 'a',
      main: [rhoControl(scene), mapSettings(scene), dimensionSwitch(scene), buttons(...untwistButtons(scene))],
      more: samplingControls(scene),
    }
  },
}
