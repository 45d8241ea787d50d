import { lazy } from '@shared/base/memoize'
import { set } from '@shared/document/scene'
import { decayLags } from '@shared/engine/jobs/decay'
import { paintJob } from '@shared/engine/jobs/hermite'
import { cloudMarks } from '../../figure/charts/cloud'
import { dotEntry } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import type { FigureContext } from '../../figure/context'
import { bottom, centre, inset } from '../../figure/geometry'
import { legend, text } from '../../figure/marks'
import { atLeast, columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { signedInks } from '../../figure/theme'
import { pointsControl, rhoControl, samplingControls, settingToggle, speedControl } from '../common/controls'
import { pointsFact, rhoFact, seedFact, stepFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { decayPanels, PAINTED } from './decay-panels'
import { assessDecay, type DecayAssessment } from './finding'
import type { Settings } from './settings'

function paintedPanels(context: FigureContext<Settings>, { step, left: leftOf }: DecayAssessment): Panel[] {
  const { scene, ask } = context
  const { seed, points } = scene
  const frames = lazy(() => streamClouds({ ...context, scene: { ...scene, step } }, 3))
  return PAINTED.map(({ degree }) => ({
    id: `degree-${degree}`,
    name: { en: `Cloud of degree ${degree}`, zh: `${degree} 阶的点云` },
    shape: atLeast(300, 370, { maxHeightPerWidth: 1.2 }),
    draw(box) {
      const place = inset(box, { top: 44, bottom: 36 })
      const [positions, values] = [frames()?.z, ask(paintJob, { seed, points, degree }, `degree ${degree}`).value]
      const dots =
        positions && values && 3 * values.length === positions.from.length
          ? { positions, paint: { by: 'value', values, extent: 0.55 } as const }
          : undefined
      const left = share(leftOf(degree), 2)
      return [
        cloudMarks(`degree-${degree}`, viewOf(place, scene.camera, 3, 3.3), `$\\mathrm{he}_${degree}$`, dots),
        text({ en: `${left} of the pattern is left`, zh: `图案还剩 ${left}` }, [centre(place)[0], bottom(place) + 18], {
          align: 'centre',
        }),
      ]
    },
  }))
}

const colourKey: Panel = {
  id: 'key',
  name: { en: 'Key to the colours', zh: '颜色说明' },
  shape: foldable(820, 30, 64, { maxHeight: 64 }),
  draw: (box) =>
    legend(
      [
        {
          words: {
            en: 'Each dot keeps the colour of $\\mathrm{he}_d(z_2)$ at step 0:',
            zh: '每个点保持第 0 步时 $\\mathrm{he}_d(z_2)$ 的颜色：',
          },
        },
        dotEntry({ en: 'positive', zh: '正' }, signedInks.positive),
        dotEntry({ en: 'negative', zh: '负' }, signedInks.negative),
      ],
      [centre(box)[0], box.y + 16],
      { align: 'centre', width: box.width },
    ),
}

export const overTime: ChapterView<Settings> = {
  label: { en: 'Over time', zh: '随时间' },
  enter: set({ step: 0 }),

  figure(context) {
    const { scene } = context
    const step = Math.min(scene.step, decayLags.max)
    const assessment = assessDecay(scene.rho, step)
    return {
      finding: () => assessment.finding,
      panels: columnOf(
        [
          columnOf([rowOf(paintedPanels(context, assessment), [], 0), colourKey], [1, 'fit'], 8),
          rowOf(decayPanels(context, assessment), [1, 1.25]),
        ],
        [1, 'fit'],
        20,
      ),
      facts: [rhoFact(scene), pointsFact(scene.points), seedFact(scene), stepFact({ ...scene, step })],
      explanation: {
        en: 'Three copies of one cloud are painted with a Hermite polynomial of the starting height. Press Play: each step keeps ρ of the two halves of degree 1, and ρ⁶ of the narrow bands of degree 6, so the bands lose as much in one step as the halves do in six.',
        zh: '同一团点云的三份副本，按起始高度的 Hermite 多项式着色。点击播放：每走一步，一阶的上下两半保留 ρ，六阶的细条纹保留 ρ⁶，所以细条纹一步的衰减，抵得上一阶的六步。',
      },
      clock: { stepsPerSecond: 0.7, end: decayLags.max },
    }
  },

  controls: (context) => ({
    key: 'rho',
    main: [
      rhoControl(context.scene),
      settingToggle(context, 'logAxis', { en: 'Log axis', zh: '对数坐标' }),
      pointsControl(context.scene),
    ],
    more: [speedControl(context.scene), samplingControls(context.scene)],
  }),
}
