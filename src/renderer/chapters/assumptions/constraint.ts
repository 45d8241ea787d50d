import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import type { MapSpec } from '@shared/document/map-spec'
import { together } from '@shared/document/scene'
import { type CloudContent, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { keyedHeading, plot } from '../../figure/charts/plot'
import type { FigureContext } from '../../figure/context'
import { buttons, tween } from '../../figure/controls'
import type { Panel } from '../../figure/panel'
import { pointsControl, rhoControl, samplingControls, settingSlider, settingToggle } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { lossPanel, lossTable } from '../common/loss-panel'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { constraintFinding } from './constraint-finding'
import { brokenAssumption, chartShape, gaussianCloud, streamOnce } from './layout'
import { type Settings, unit } from './settings'

const collapsing = ({ change }: FigureContext<Settings>) => ({
  label: { en: 'Let the loss fall', zh: '任由损失下降' },
  ...tween(3, 1, 0, (size) => change({ size, copy: false })),
})

export const constraint: ChapterView<Settings> = {
  label: { en: 'No constraint', zh: '没有约束' },

  figure(context) {
    const { scene, settings } = context
    const { size, copy } = settings
    const spec: MapSpec = { kind: 'collapse', dimension: 3, s: size, copy }
    const study = studyMap(context, spec)
    const finding = constraintFinding(scene.rho, settings)
    const frames = streamOnce(context, 3, spec)
    const chart: Panel = {
      id: 'curve',
      name: { en: 'Loss against size', zh: '损失随尺度的变化' },
      shape: chartShape,
      draw(box) {
        const key = [
          lineEntry({ en: 'a rotation', zh: '旋转' }),
          lineEntry(undefined, { stroke: 'outline' }),
          dotEntry(),
        ]
        const [title, body] = keyedHeading('$L=2(1-\\rho)n\\,s^2$', box, key, 640)
        const graph = plot(
          body,
          { domain: [0, 1], ticks: 5, label: { en: 'size $s$', zh: '尺度 $s$' } },
          { domain: [0, Math.max(0.05, 1.2 * study.floor)], ticks: 3 },
          { left: 60 },
        )
        return [
          title,
          graph.axes,
          graph.curve(() => study.floor),
          graph.curve((s) => study.floor * s * s, { stroke: 'outline' }),
          study.measured && measuredDot(graph, size, study.measured.loss, { radius: 8 }),
        ]
      },
      tables: () => [
        {
          name: 'loss by size',
          columns: ['size', 'loss', 'rotationLoss'],
          rows: range(0, 100).map((i) => [i / 100, study.floor * (i / 100) ** 2, study.floor]),
        },
        lossTable(study),
      ],
      ...study.sampling,
    }
    function h(): CloudContent {
      const clouds = frames()
      return {
        heading: `$h(z)=${readoutTex(size)}\\,${copy ? '(z_1,z_1,z_1)' : 'z'}$`,
        dots: clouds && colouredBy(clouds.z, clouds.z, clouds.matrix),
      }
    }
    return {
      finding: () => finding,
      panels: brokenAssumption(context, 3, { z: () => gaussianCloud(3, frames()), h }, chart, lossPanel(study)),
      facts: [rhoFact(scene), { en: 'constructed map', zh: '构造的映射' }, seedFact(scene)],
      explanation: {
        en: 'Unless ρ is 1, shrinking h brings every pair closer, so alignment alone ends at a single point that says nothing about z. Copying one axis into all three, at full size, has a rotation’s loss and unit variances; only the full covariance forbids it.',
        zh: '只要 ρ 不是 1，缩小 h 就会让每个样本对都靠得更近，所以只做对齐的结局是一个点，不含任何关于 z 的信息。把一条轴原样复制三份，损失与旋转相同，方差也都是 1；只有完整的协方差约束才能禁止它。',
      },
      films: finding.id === 'tie' ? [] : [collapsing(context)],
    }
  },

  controls(context) {
    const { scene, change } = context
    const action = collapsing(context)
    const isTie = constraintFinding(scene.rho, context.settings).id === 'tie'
    const copy = settingToggle(context, 'copy', { en: 'Copy z₁ to every axis', zh: '把 z₁ 复制到每条轴' })
    return {
      key: 'size',
      main: [
        settingSlider(context, 'size', { en: 'Size s', zh: '尺度 s' }, { ...unit, decimals: 2 }),
        { ...copy, set: (on: boolean) => together(copy.set(on), change(on ? { size: 1 } : {})) },
        buttons({ id: 'collapse', label: action.label, key: 'KeyA', action, disabled: isTie }),
        rhoControl(scene),
      ],
      more: [pointsControl(scene), samplingControls(scene)],
    }
  },
}
