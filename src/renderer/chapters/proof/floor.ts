import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { mapFamily, type MapSpec, parameterValue, withParameter } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { familyLossJob } from '@shared/engine/jobs/spectrum'
import { cloudNames, cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { keyedHeading, plot, roundUp } from '../../figure/charts/plot'
import { streamClouds } from '../../figure/charts/stream'
import type { FigureContext } from '../../figure/context'
import { buttons } from '../../figure/controls'
import { bottom, type Box, right } from '../../figure/geometry'
import { circle, type Marks, rect, text } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { mapFact, originFact, rhoFact, seedFact, tieAt } from '../common/facts'
import { lossPanel } from '../common/loss-panel'
import { dimensionSwitch, mapSettings, untwistButtons, untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const PROBES = range(0, 8).map((i) => i / 2)
const PROBE_SAMPLES = 32_000

/** This figure needs a family, so any other map gives way to the twist. */
const withFamily = (scene: Scene): Scene =>
  mapFamily(scene.map) ? scene : { ...scene, map: { kind: 'twist', a: 1.5 } }

/** The exact loss along the map's family, with measurements at a few strengths. */
function curvePanel(context: FigureContext, study: MapStudy, a: number): Panel {
  const { scene, ask } = context
  const { rho } = scene
  const family = mapFamily(scene.map)
  const at = (value: number): MapSpec => (family ? withParameter(scene.map, family, value) : scene.map)
  const curve = lazy(() => ask(familyLossJob, { map: at(0), rho }).value ?? [])
  const probing = { ask, scene: { ...scene, samples: Math.min(scene.samples, PROBE_SAMPLES) } }
  const probes = lazy(() => PROBES.map((value) => studyMap(probing, at(value), `a = ${value}`).measured))

  function draw(box: Box): Marks {
    const key = [lineEntry(undefined, { stroke: 'outline' }), dotEntry()]
    const [title, body] = keyedHeading({ en: 'Alignment loss $L$', zh: '对齐损失 $L$' }, box, key, 500)
    const top = Math.min(roundUp(Math.max(0.1, ...curve().map(({ loss }) => loss))), 2.2 * study.map.dimension)
    const chart = plot(
      body,
      { domain: [-0.06, 4.06], label: { en: 'strength $a$', zh: '强度 $a$' } },
      { domain: [0, top], ticks: 5 },
    )
    const floorY = chart.y(study.floor)
    return [
      title,
      rect({ ...chart.area, y: floorY, height: bottom(chart.area) - floorY }, { fill: 'accentSoft' }),
      chart.axes,
      chart.curve(() => study.floor, { width: 4 }),
      text(
        { en: 'no Gaussian map goes below $2(1-\\rho)n$', zh: '任何高斯映射都不会低于 $2(1-\\rho)n$' },
        [right(chart.area) - 12, bottom(chart.area) - floorY < 42 ? floorY - 24 : floorY + 26],
        { ink: 'accent', align: 'right', width: chart.area.width - 24 },
      ),
      chart.trace(
        curve().map(({ value, loss }) => [value, loss]),
        { stroke: 'outline' },
      ),
      probes().map((probe, i) => probe && measuredDot(chart, PROBES[i], probe.loss)),
      study.loss && circle(chart.at(a, study.loss.value), 14, { stroke: 'accent', width: 4 }),
    ]
  }

  return {
    id: 'curve',
    name: { en: 'Loss against a', zh: '损失随 a 的变化' },
    shape: atLeast(520, 440, { maxHeightPerWidth: 1.3 }),
    draw,
    tables: () => [
      {
        name: 'loss against a',
        columns: ['a', 'exact', 'floor'],
        rows: curve().map(({ value, loss }) => [value, loss, study.floor]),
      },
    ],
    samples: () => probes()[0]?.samples,
  }
}

export const floor: ChapterView<Settings> = {
  label: { en: 'Loss against its floor', zh: '损失与下界' },
  enter: withFamily,

  figure(given) {
    const scene = withFamily(given.scene)
    const context = { ...given, scene }
    const family = mapFamily(scene.map)
    const a = family ? parameterValue(scene.map, family) : 0
    const study = studyMap(context)
    const { dimension } = study.map
    const cloud = cloudPanel({ id: 'h', name: cloudNames.h, camera: scene.camera, dimension }, () => {
      const frames = streamClouds(context, dimension, scene.map)
      return { heading: `$h(z),\\ a=${a.toFixed(2)}$`, dots: frames && colouredBy(frames.z, frames.h, frames.matrix) }
    })

    return {
      headline: () =>
        tieAt(scene.rho) ?? {
          en: 'The loss touches its floor only where the map is linear',
          zh: '只有映射为线性时，损失才触及下界',
        },
      panels: rowOf([curvePanel(context, study, a), columnOf([cloud, lossPanel(study)], [1, 'fit'], 16)], [1.6, 1]),
      facts: [rhoFact(scene), mapFact(scene), originFact(scene), seedFact(scene)],
      explanation: {
        en: 'Every map on this curve has exactly Gaussian output, so the constraint cannot choose among them. Alignment can: its minimum is at a = 0, where the map is linear.',
        zh: '这条曲线上的每个映射，输出都严格服从高斯分布，约束无法在它们之间做出选择。对齐可以：最小值位于 a = 0，此时映射是线性的。',
      },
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
