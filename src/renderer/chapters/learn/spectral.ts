import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { learnedMap } from '@shared/learning/encoder'
import { eigenvalueDegrees } from '@shared/learning/ladder'
import { mixingDimension } from '@shared/learning/worlds/mixings'
import { defaultTraining, type TrainingRun } from '@shared/learning/settings'
import { barEntry, dotEntry, exactBar, measuredDot } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { keyedHeading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { type Box, inset } from '../../figure/geometry'
import { type Marks, still, text } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { alignButton, pointsControl, settingSlider } from '../common/controls'
import type { ChapterView } from '../common/views'
import { runFacts, threeClouds } from './clouds'
import { mixingControls, runRhoControl, runSeedControl, worldControl } from './controls'
import { trainedMapBehind } from './history'
import { leaveWith, startLearning } from './memory'
import { type Context, isSameRun, pointsOf, rungs, type Settings } from './settings'
import { spectralFinding } from './spectral-finding'

/** The newest solution, with the run that it answers. Everything in the figure describes that run. */
function askSolution(context: Context) {
  const { rho, seed } = context.scene
  const { mixing, shape } = context.settings.training
  // The solver reads no other setting, so Train's own must not start it again.
  const wanted: TrainingRun = { settings: { ...defaultTraining, method: 'spectral', mixing, shape }, rho, seed }
  const { value, input = wanted, done, progress } = context.ask(spectralJob, { ...wanted, points: pointsOf(context) })
  return { solved: value, run: input, isOld: !isSameRun(input, wanted), done, progress }
}

type Solution = ReturnType<typeof askSolution>

function ladder({ settings, change }: Context, box: Box, { solved, run, done, progress }: Solution): Marks {
  const degrees = eigenvalueDegrees(mixingDimension(run.settings.mixing))
  const percent = Math.round(100 * progress)
  const status = done
    ? { en: 'Eigenvalues of the step: click one to paint it', zh: '转移的特征值：点击一级即可着色' }
    : { en: `Solving… ${percent}%`, zh: `正在求解… ${percent}%` }
  const [title, body] = keyedHeading(
    status,
    box,
    [barEntry({ en: 'exact for $z$', zh: '$z$ 的精确值' }), dotEntry()],
    820,
  )
  const chart = plot(
    body,
    {
      domain: [-0.6, rungs.max + 0.6],
      ticks: degrees.map((_, i) => i),
      discrete: true,
      format: (i) => `$${['1', '\\rho'][degrees[i]] ?? `\\rho^${degrees[i]}`}$`,
    },
    { domain: [0, 1.18], ticks: [0, 0.5, 1] },
  )
  const width = chart.x(1) - chart.x(0)
  return [
    title,
    chart.axes,
    degrees.map((degree, rung) => {
      const [exact, eigenvalue] = [run.rho ** degree, solved?.eigenvalues[rung]]
      return [
        exactBar(chart, rung, exact, { lit: rung === settings.rung }),
        eigenvalue && [
          measuredDot(chart, rung, eigenvalue),
          text(
            share(eigenvalue.measured, width < 60 ? 2 : 3),
            [chart.x(rung), chart.at(rung, Math.max(eigenvalue.measured, exact))[1] - 24],
            {
              align: 'centre',
              size: sizes.small,
            },
          ),
        ],
        {
          type: 'grip',
          id: `rung-${rung}`,
          box: { ...inset(chart.area, { bottom: -36 }), x: chart.x(rung) - width / 2, width },
          cursor: 'pointer',
          label: { en: `Paint eigenfunction ${rung}`, zh: `按第 ${rung} 个特征函数着色` },
          press: () => change({ rung }),
        },
      ]
    }),
  ]
}

export const spectral: ChapterView<Settings> = {
  label: { en: 'Solve', zh: '求解' },
  enter: startLearning,

  figure(context) {
    const { settings } = context
    // Every panel shows a part of this one solution.
    const answer = askSolution(context)
    const { solved, run, isOld } = answer
    const trained = trainedMapBehind(context)
    const values = solved?.eigenfunctions[settings.rung]
    const clouds = threeClouds(
      context,
      () => solved && { ...solved.clouds, h: still(solved.clouds.h) },
      solved?.metrics,
      values && { by: 'value', values, extent: 1.1 },
    )
    const eigenvalues: Panel = {
      id: 'ladder',
      name: { en: 'Eigenvalues', zh: '特征值' },
      shape: foldable(820, 370, 420, { maxHeightPerWidth: 0.85 }),
      draw: (box) => ladder(context, box, answer),
      tables: () => [
        solved && {
          name: 'eigenvalues',
          columns: ['rung', 'degree', 'exact', 'measured', 'standardError'],
          rows: solved.eigenvalues.map((each, rung) => [
            rung,
            each.degree,
            each.exact,
            each.measured,
            each.standardError,
          ]),
        },
      ],
    }

    return {
      finding: () => spectralFinding(run, solved, isOld),
      panels: columnOf([clouds, eigenvalues], [1, 'fit'], 14),
      facts: [
        isOld && { en: 'old results', zh: '旧结果' },
        ...runFacts(context, run),
        { en: 'solved from $x$ alone, scored on fresh pairs', zh: '仅由 $x$ 求解，在全新样本对上评估' },
      ],
      explanation: {
        en: 'Ask which functions of x change least in one step. That is an eigenvalue problem, solved here on a grid. The first answers after the constant serve as the encoder.',
        zh: '问一问：x 的哪些函数在一步之内变化最小？这是一个特征值问题，这里在网格上求解。常数之后的头几个答案用作编码器。',
      },
      leave: leaveWith(solved && !isOld ? learnedMap(settings.training, solved) : trained),
    }
  },

  controls: (context) => ({
    key: 'rung',
    main: [
      settingSlider(context, 'rung', { en: 'Rung', zh: '阶梯级' }, { ...rungs, decimals: 0 }),
      mixingControls(context),
      runRhoControl(context),
      buttons(alignButton(context)),
    ],
    more: [worldControl(context), pointsControl(context.scene), runSeedControl(context)],
  }),
}
