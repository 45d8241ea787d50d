import type { Phrase } from '@shared/base/phrase'
import { set } from '@shared/document/scene'
import { armBaselineJob, armSpectrumJob } from '@shared/engine/jobs/learning/arm-views'
import { lossFloor } from '@shared/math/ou'
import { wrappedLimit } from '@shared/math/wrapping'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredDot } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { heading } from '../../figure/charts/plot'
import { viewOf } from '../../figure/charts/view'
import { buttons } from '../../figure/controls'
import { type Box, inset } from '../../figure/geometry'
import { circle, legend, type Marks, still } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { meshMarks } from '../common/arm-marks'
import { alignButton, speedControl } from '../common/controls'
import { dashedLine, learnedSpectrumMarks, logAxis, measuredLine, overTheRun } from '../common/run-charts'
import type { ChapterView } from '../common/views'
import { resetClock } from './clock'
import { reseedButton, runControls, trainButton } from './controls'
import { encoderFinding } from './finding'
import { encoderOn, type History, historyAt } from './history'
import { armFacts, MOSAIC_REACH, mosaicPanel, r2Axis, scoresPanel, trainingTable } from './panels'
import { type Context, runOf, type Settings } from './settings'
import type { Scores } from './trained'

const CHECKPOINTS_PER_SECOND = 9

/** A paused run goes on behind the picture, so that Play need not wait for it again. */
const historyOf = (context: Context): History =>
  historyAt(context, context.scene.step, !!context.live && (context.live.playing || context.scene.step > 0))

function baselineMarks(context: Context, box: Box): Marks {
  const { arm, seed } = runOf(context)
  const { value, input, fresh } = context.ask(armBaselineJob, { arm, seed })
  const baseline = input?.arm.links === arm.links ? value : undefined
  const view = viewOf(inset(box, { top: 76 }), context.scene.camera, arm.links, MOSAIC_REACH[arm.links])
  const dots = (part: 'h' | 'mosaic') => baseline && colouredBy(still(baseline.z), still(baseline[part]))
  const [cloud, places] = [dots('h'), dots('mosaic')]
  const r2 = fresh && baseline ? `$R^2=${numberTex(baseline.r2)}$` : ''
  return [
    heading({ en: 'Baseline: pixel PCA', zh: '基线：像素的主成分' }, box),
    !!r2 &&
      legend(
        [{ words: { en: `top ${arm.links} components, ${r2}`, zh: `前 ${arm.links} 个，${r2}` } }],
        [box.x, box.y + 54],
        {
          width: box.width,
        },
      ),
    cloudMarks('baseline', view, undefined, cloud && { ...cloud, radius: 1.8 }),
    places && meshMarks(view, arm.links, places),
  ]
}

function spectrumMarks({ ask }: Context, box: Box, history: History): Marks {
  const encoder = history.scores && encoderOn(history)
  const answer = encoder && ask(armSpectrumJob, { arm: history.run.arm, encoder })
  // While the next spectrum is computed, one from this run may stand in, but none from another.
  const isOfThisRun = answer?.input?.encoder.projection.weights === encoder?.projection.weights
  return learnedSpectrumMarks(box, isOfThisRun ? answer?.value : undefined)
}

/** A run that only stands in for the one that is being prepared draws no line. */
const traced = (history: History) => (history.scores ? history : { ...history, checkpoints: [] })

function lossMarks(_: Context, box: Box, history: History): Marks {
  const { scores, run } = history
  // No h of this size keeps more of itself through a step than the slowest joint does.
  const floorOf = ({ variance }: Scores) => lossFloor(Math.max(...run.rhos), run.arm.links * variance)
  const floor = scores && numberTex(floorOf(scores))
  const { marks, chart, x } = overTheRun(box, traced(history), {
    id: 'loss',
    title: { en: 'Loss', zh: '损失' },
    axis: logAxis(0.02, Math.max(3, 2 * lossFloor(Math.min(...run.rhos), run.arm.links))),
    series: [
      { of: floorOf, style: dashedLine },
      { of: ({ loss }) => loss.measured, style: measuredLine },
    ],
    entries: scores
      ? [
          { ...dotEntry(`$L=${intervalTex(scores.loss)}$`), ink: 'ink' },
          lineEntry({ en: `floor at this size $${floor}$`, zh: `此尺度下的下界 $${floor}$` }, dashedLine),
        ]
      : [],
  })
  return [marks, scores && measuredDot(chart, x, scores.loss)]
}

function recoveryMarks(context: Context, box: Box, history: History): Marks {
  const { scores } = history
  const limit = wrappedLimit(context.settings.spread)
  const { marks, chart, x } = overTheRun(box, traced(history), {
    id: 'recovery',
    title: { en: 'Held-out $R^2$', zh: '留出集 $R^2$' },
    axis: r2Axis,
    series: [{ of: ({ r2 }) => r2, style: measuredLine }],
    entries: scores
      ? [
          { ...dotEntry(`$R^2=${numberTex(scores.r2)}$`), ink: 'ink' },
          lineEntry({ en: `exact limit $${numberTex(limit)}$`, zh: `精确上限 $${numberTex(limit)}$` }),
        ]
      : [],
  })
  return [marks, chart.curve(() => limit, { width: 2 }), scores && circle(chart.at(x, scores.r2), 6, { fill: 'ink' })]
}

export const trainView: ChapterView<Settings> = {
  label: { en: 'Train', zh: '训练' },
  enter: resetClock,

  figure(context) {
    const history = historyOf(context)
    const { end, ready, keep } = history
    const chart = (id: string, name: Phrase, draw: typeof lossMarks): Panel => ({
      id,
      name,
      shape: atLeast(312, 350, { maxHeightPerWidth: 1.4 }),
      draw: (box) => draw(context, box, history),
      tables: () => [trainingTable(history)],
    })
    const charts = [
      [
        { ...chart('baseline', { en: 'Baseline', zh: '基线' }, baselineMarks), tables: undefined },
        chart('recovery', { en: 'Held-out R²', zh: '留出集 R²' }, recoveryMarks),
      ],
      [
        chart('spectrum', { en: 'Hermite spectrum', zh: 'Hermite 谱' }, spectrumMarks),
        chart('loss', { en: 'Loss', zh: '损失' }, lossMarks),
      ],
    ]
    const mosaic = columnOf([mosaicPanel(context, history), scoresPanel(history)], [1, 'fit'], 6)
    const isStarted = context.scene.step > 0 || !!context.live?.playing
    return {
      finding: () => encoderFinding(history),
      panels: rowOf([mosaic, columnOf(charts.map((pair) => rowOf(pair, [], 24)))], [1, 0.85], 32),
      facts: armFacts(context, history),
      explanation: {
        en: 'The pictures of a regular grid of poses are each drawn at their h. The learner gets pairs of pictures and never z, and every score comes from fresh pictures. The baseline uses no labels either: with labels, much of z can be read linearly from the pixels.',
        zh: '规则网格上各个姿势的图片，都画在各自的 h 处。学习器只得到成对的图片，从不接触 z，所有指标都来自全新的图片。基线同样不用标签；如果有标签，z 的很大一部分可以从像素线性读出。',
      },
      clock: { stepsPerSecond: CHECKPOINTS_PER_SECOND, end, ready: isStarted ? ready : undefined },
      keep,
    }
  },

  controls(context) {
    const { scene } = context
    const { end, position } = historyOf(context)
    const { links, spread, rho, lastRho, objective, seed } = runControls(context)
    return {
      key: 'train',
      main: [
        buttons(
          trainButton(context),
          { ...reseedButton(context), plays: true },
          { ...alignButton(context), disabled: position === 0 },
        ),
        links,
        spread,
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
      more: [speedControl(scene), rho, lastRho, objective, seed],
    }
  },
}
