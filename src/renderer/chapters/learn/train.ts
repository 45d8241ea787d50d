import { lazy } from '@shared/base/memoize'
import { grouped, range, sum } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { set, together } from '@shared/document/scene'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { objectiveNames } from '@shared/learning/settings'
import { SHOWN_DEGREE, type Spectrum } from '@shared/math/spectrum'
import { barEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { heading } from '../../figure/charts/plot'
import { degreeBars, degreeLabel, degreePlot, weightsOf } from '../../figure/charts/spectrum'
import { buttons } from '../../figure/controls'
import { type Box, inset } from '../../figure/geometry'
import { legend, type Marks } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf, type Table } from '../../figure/panel'
import { alignButton, pointsControl, rhoControl, seedControl, speedControl } from '../common/controls'
import { tieAt } from '../common/facts'
import type { ChapterView } from '../common/views'
import { runFacts, threeClouds } from './clouds'
import { anotherSeed, mixingControls, networkControls, objectiveControl, worldControl } from './controls'
import { cloudsOf, type History, historyOf } from './history'
import { errorOverTheRun, lossOverTheRun } from './progress'
import type { Context, Settings } from './settings'

const CHECKPOINTS_PER_SECOND = 12

/** The share of all of h's variance at each degree. */
function pooledWeights({ components }: Spectrum): number[] {
  const variance = sum(components.map((component) => component.variance)) || 1
  return range(0, SHOWN_DEGREE).map(
    (i) => sum(components.map((component) => component.variance * weightsOf(component)[i])) / variance,
  )
}

/** The title says what the numbers show, whatever was hoped for. */
function titleOf({ scene }: Context, { checkpoint, position, end, diverged }: History): Phrase {
  if (!checkpoint || position === 0)
    return { en: 'The encoder sees only $x$. Can it find $z$?', zh: '编码器只看得到 $x$。它能找回 $z$ 吗？' }
  if (diverged && position === end) return diverged
  const { r2, orthogonalityError, floor, scaledFloor } = checkpoint.metrics
  if (position < end) return { en: 'Alignment drains the spectrum into degree 1', zh: '对齐把整个谱赶进一阶' }
  if (scaledFloor < 0.02 * floor)
    return { en: 'With nothing to hold it open, the cloud collapses', zh: '没有约束撑着，点云就坍缩了' }
  if (r2 > 0.97 && orthogonalityError < 0.25)
    return { en: 'From scrambled views alone, it has learned a rotation', zh: '只凭被打乱的观测，它学到了一个旋转' }
  if (r2 > 0.97)
    return { en: 'It has found $z$ linearly, but not as a rotation', zh: '它线性地找回了 $z$，但不是一个旋转' }
  return tieAt(scene.rho) ?? { en: 'This run has not ended at a rotation', zh: '这次训练没有停在一个旋转上' }
}

function spectrumMarks({ ask }: Context, box: Box, { map }: History): Marks {
  const spectrum = map && ask(spectrumJob, { map }, 'learned').value
  const weights = spectrum && pooledWeights(spectrum)
  const chart = degreePlot(inset(box, { top: 104 }), 1, degreeLabel)
  return [
    heading({ en: 'Hermite spectrum of $h$', zh: '$h$ 的 Hermite 谱' }, box),
    weights &&
      [
        { ...barEntry(`$w_1=${numberTex(weights[0])}$`, true), ink: 'accent' as const },
        barEntry({ en: 'by quadrature, not sampled', zh: '由数值积分得到，非抽样' }),
      ].map((entry, i) => legend([entry], [box.x, box.y + 54 + 31 * i])),
    chart.axes,
    weights && degreeBars(chart, weights),
  ]
}

const trainingTable = ({ checkpoints }: History): Table => ({
  name: 'training',
  columns: ['step', 'loss', 'standardError', 'floor', 'r2', 'orthogonalityError', 'procrustesError', 'bound'],
  rows: checkpoints.map(({ step, metrics: m }) => [
    step,
    m.loss.measured,
    m.loss.standardError,
    m.floor,
    m.r2,
    m.orthogonalityError,
    m.procrustesError,
    m.bound ?? '',
  ]),
})

export const train: ChapterView<Settings> = {
  label: { en: 'Train', zh: '训练' },

  figure(context) {
    const { settings } = context
    // The run is the figure's clock, so it goes on whichever panels are shown.
    const history = historyOf(context)
    const { checkpoint, map, end } = history
    const chart = (id: string, name: Phrase, width: number, draw: typeof spectrumMarks): Panel => ({
      id,
      name,
      shape: atLeast(width, 370, { maxHeightPerWidth: 1.2 }),
      draw: (box) => draw(context, box, history),
      tables: () => [trainingTable(history)],
    })
    const charts = [
      chart('spectrum', { en: 'Hermite spectrum', zh: 'Hermite 谱' }, 420, spectrumMarks),
      chart('loss', { en: 'Loss', zh: '损失' }, 365, lossOverTheRun),
      chart('error', { en: 'Error', zh: '误差' }, 365, errorOverTheRun),
    ]
    const clouds = threeClouds(
      context,
      lazy(() => cloudsOf(context, history)),
      checkpoint?.metrics,
    )
    const step = grouped(checkpoint?.step ?? 0)
    return {
      headline: () => titleOf(context, history),
      panels: columnOf([clouds, rowOf(charts, [1.15, 1, 1], 32)], [1, 'fit'], 14),
      facts: [
        ...runFacts(context),
        objectiveNames[settings.training.objective],
        { en: `trained ${step} steps`, zh: `已训练 ${step} 步` },
      ],
      explanation: {
        en: 'A small network receives pairs of observations and never z. It pulls each pair together while keeping its output Gaussian. Every score comes from fresh points. Another seed ends at another Q, sometimes a mirror.',
        zh: '一个小网络只接收成对的观测，从不接触 z。它把每一对拉近，同时保持输出为高斯分布。所有指标都来自全新的样本。换一个种子会得到另一个 Q，有时是镜像。',
      },
      clock: { stepsPerSecond: CHECKPOINTS_PER_SECOND, end, ready: history.ready },
      leave: map && history.position > 0 ? set({ map }) : undefined,
    }
  },

  controls(context) {
    const { scene, change } = context
    const { end, position } = historyOf(context)
    const restart = together(set({ step: 0 }), change({ aligned: 0 }))
    return {
      key: 'train',
      main: [
        buttons(
          {
            id: 'train',
            label: { en: 'Train', zh: '开始训练' },
            key: 'KeyG',
            primary: true,
            plays: true,
            action: restart,
          },
          {
            id: 'reseed',
            label: anotherSeed.label,
            key: 'KeyQ',
            plays: true,
            action: together(restart, anotherSeed.action),
          },
          { ...alignButton(context), disabled: position === 0 },
        ),
        mixingControls(context),
        objectiveControl(context),
        {
          type: 'number',
          id: 'history',
          label: { en: 'History', zh: '历史' },
          value: Math.min(scene.step, end),
          min: 0,
          max: end,
          decimals: 0,
          set: (step) => set({ step }),
        },
      ],
      more: [
        speedControl(scene),
        rhoControl(scene),
        worldControl(context),
        networkControls(context),
        pointsControl(scene),
        seedControl(scene),
      ],
    }
  },
}
