import { lazy } from '@shared/base/memoize'
import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { set, together } from '@shared/document/scene'
import { spectrumJob } from '@shared/engine/jobs/spectrum'
import { objectiveNames } from '@shared/learning/settings'
import { buttons } from '../../figure/controls'
import type { Box } from '../../figure/geometry'
import type { Marks } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf, type Table } from '../../figure/panel'
import { alignButton, pointsControl, speedControl } from '../common/controls'
import { learnedSpectrumMarks } from '../common/run-charts'
import type { ChapterView } from '../common/views'
import { runFacts, threeClouds } from './clouds'
import {
  anotherSeed,
  mixingControls,
  networkControls,
  objectiveControl,
  runRhoControl,
  runSeedControl,
  stepsControl,
  worldControl,
} from './controls'
import { cloudsOf, type History, historyOf, trainedMapOf } from './history'
import { leaveWith, restart, returnToKeptRun, trainAfresh } from './memory'
import { errorOverTheRun, lossOverTheRun } from './progress'
import { type Context, runOf, type Settings } from './settings'
import { trainFinding } from './train-finding'

const CHECKPOINTS_PER_SECOND = 12

function spectrumMarks({ ask }: Context, box: Box, { map, checkpoints }: History): Marks {
  const answer = map && ask(spectrumJob, { map }, 'learned')
  // While the next spectrum is computed, one from this run may stand in, but none from another.
  const source = answer?.input?.map
  const isOfThisRun =
    source?.kind === 'learned' && checkpoints.some(({ encoder }) => encoder.weights === source.encoder.weights)
  return learnedSpectrumMarks(box, isOfThisRun ? answer?.value : undefined)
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
    const { scene, settings } = context
    const run = runOf(context)
    // The run is the figure's clock, so it goes on whichever panels are shown.
    const history = historyOf(context)
    const { checkpoint, end, ready, started } = history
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
      finding: () => trainFinding(run, history, !!returnToKeptRun(scene)),
      panels: columnOf([clouds, rowOf(charts, [1.15, 1, 1], 32)], [1, 'fit'], 14),
      facts: [
        ...runFacts(context, run),
        objectiveNames[settings.training.objective],
        { en: `trained ${step} ${step === '1' ? 'step' : 'steps'}`, zh: `已训练 ${step} 步` },
      ],
      explanation: {
        en: 'A small network receives pairs of observations and never z. Training pulls each pair together, and every objective but alignment alone also pushes the cloud open. Every score comes from fresh points.',
        zh: '一个小网络只接收成对的观测，从不接触 z。训练把每一对拉近；除“仅对齐”外，各个目标还会把点云撑开。所有指标都来自全新的样本。',
      },
      clock: { stepsPerSecond: CHECKPOINTS_PER_SECOND, end, ready: started ? ready : undefined },
      leave: leaveWith(trainedMapOf(history)),
    }
  },

  controls(context) {
    const { scene } = context
    const { end, position, failed } = historyOf(context)
    const back = scene.step === 0 && returnToKeptRun(scene)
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
            disabled: failed,
            action: trainAfresh,
          },
          {
            id: 'reseed',
            label: anotherSeed.label,
            key: 'KeyQ',
            plays: true,
            disabled: failed,
            action: together(anotherSeed.action, restart),
          },
          back
            ? { id: 'last-run', label: { en: 'Last run', zh: '上次训练' }, plays: false, action: back }
            : { ...alignButton(context), disabled: position === 0 },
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
        runRhoControl(context),
        worldControl(context),
        networkControls(context),
        stepsControl(context),
        pointsControl(scene),
        runSeedControl(context),
      ],
    }
  },
}
