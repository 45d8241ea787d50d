import { lazy } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { mapFamily, type MapSpec, parameterValue, withParameter } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { familyLossJob } from '@shared/engine/jobs/spectrum'
import { isTie } from '@shared/maps/assessment'
import { strength } from '@shared/maps/swirl'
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
import { mapFact, originFact, rhoFact, seedFact } from '../common/facts'
import { tieFinding } from '../common/findings'
import { lossPanel } from '../common/loss-panel'
import { dimensionSwitch, mapSettings, type SetMap, untwistButtons, untwisting } from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Context, Settings } from './settings'

const PROBES = range(0, 8).map((i) => i / 2)
const PROBE_SAMPLES = 32_000

/** This figure needs a family. For a map that has none it shows a stand-in, and leaves the scene's map alone. */
function familyOnShow({ scene, settings, change }: Context): { scene: Scene; choose?: SetMap } {
  if (mapFamily(scene.map)) return { scene }
  return {
    scene: { ...scene, map: settings.standIn },
    choose: (standIn) => change(standIn.kind === 'twist' || standIn.kind === 'spiral' ? { standIn } : {}),
  }
}

const touchesOnce = {
  id: 'touchesOnce',
  headline: { en: 'The loss touches its floor only where the map is linear', zh: '只有映射为线性时，损失才触及下界' },
  reason: {
    en: 'The loss is least at a = 0, where the map is linear.',
    zh: '损失在 a = 0 处最小，此时映射是线性的。',
  },
}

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
    const top = Math.min(roundUp(Math.max(0.1, ...curve().map(({ loss }) => 1.05 * loss))), 2.2 * study.map.dimension)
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
        { en: 'no admissible map goes below $2(1-\\rho)n$', zh: '任何合规映射都不会低于 $2(1-\\rho)n$' },
        [right(chart.area) - 12, bottom(chart.area) - floorY < 42 ? floorY - 24 : floorY + 26],
        { ink: 'accent', align: 'right', width: chart.area.width - 24 },
      ),
      chart.trace(
        curve().map(({ value, loss }) => [value, loss]),
        { stroke: 'outline' },
      ),
      probes().map((probe, i) => probe && measuredDot(chart, PROBES[i], probe.loss)),
      // The loss is even in a, and a file may hold a strength beyond the slider's.
      study.loss &&
        Math.abs(a) <= strength.max &&
        circle(chart.at(Math.abs(a), study.loss.value), 14, { stroke: 'accent', width: 4 }),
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
    finalSamples: probing.scene.samples,
  }
}

export const floor: ChapterView<Settings> = {
  label: { en: 'Loss against its floor', zh: '损失与下界' },

  figure(given) {
    const { scene, choose } = familyOnShow(given)
    const context = { ...given, scene }
    const family = mapFamily(scene.map)
    const a = family ? parameterValue(scene.map, family) : 0
    const study = studyMap(context)
    const { dimension } = study.map
    const cloud = cloudPanel({ id: 'h', name: cloudNames.h, camera: scene.camera, dimension }, () => {
      const frames = streamClouds(context, dimension, scene.map)
      return { heading: `$h(z),\\ a=${readoutTex(a)}$`, dots: frames && colouredBy(frames.z, frames.h, frames.matrix) }
    })

    return {
      finding: () => (isTie(scene.rho) ? tieFinding(scene.rho) : touchesOnce),
      panels: rowOf([curvePanel(context, study, a), columnOf([cloud, lossPanel(study)], [1, 'fit'], 16)], [1.6, 1]),
      facts: [rhoFact(scene), mapFact(scene), originFact(scene), seedFact(scene)],
      explanation: {
        en: 'Every map on this curve has exactly Gaussian output, so the constraint cannot choose among them. The figure always shows the twist or the spiral; any other map waits unchanged in the other figures.',
        zh: '这条曲线上的每个映射，输出都严格服从高斯分布，约束无法在它们之间做出选择。这张图总是显示扭转或螺旋；其他映射原样保留在别的图中。',
      },
      films: [untwisting(scene, 5, choose)].filter((film) => !!film),
    }
  },

  controls(context) {
    const { scene, choose } = familyOnShow(context)
    return {
      key: 'a',
      main: [
        rhoControl(scene),
        mapSettings(scene, choose),
        dimensionSwitch(scene, choose),
        buttons(...untwistButtons(scene, choose)),
      ],
      more: samplingControls(scene),
    }
  },
}
