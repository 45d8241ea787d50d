import { set } from '@shared/document/scene'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { learnedMap } from '@shared/learning/encoder'
import { eigenvalueDegrees } from '@shared/learning/ladder'
import { mixingDimension } from '@shared/learning/mixings'
import { barEntry, dotEntry, exactBar, measuredDot } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { keyedHeading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { type Box, inset } from '../../figure/geometry'
import { type Marks, still, text } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { alignButton, pointsControl, rhoControl, seedControl, settingSlider } from '../common/controls'
import type { ChapterView } from '../common/views'
import { runFacts, threeClouds } from './clouds'
import { mixingControls, worldControl } from './controls'
import { type Context, pointsOf, rungs, runOf, type Settings } from './settings'

const ON_THE_LADDER = 0.05

const askSolution = (context: Context) =>
  context.ask(spectralJob, { ...runOf(context, 'spectral'), points: pointsOf(context) })

type Solution = ReturnType<typeof askSolution>

function ladder({ scene, settings, change }: Context, box: Box, { value: solved, done, progress }: Solution): Marks {
  const degrees = eigenvalueDegrees(solved?.clouds.dimension ?? mixingDimension(settings.training.mixing)).slice(
    0,
    rungs.max + 1,
  )
  const percent = Math.round(100 * progress)
  const status = done
    ? { en: 'Eigenvalues of the step: click one to paint it', zh: '转移的特征值：点击一级即可着色' }
    : { en: `Solving… ${percent}%`, zh: `正在求解… ${percent}%` }
  const [title, body] = keyedHeading(status, box, [barEntry(), dotEntry()], 820)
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
      const [exact, eigenvalue] = [scene.rho ** degree, solved?.eigenvalues[rung]]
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

  figure(context) {
    const { settings } = context
    // Every panel shows a part of this one solution.
    const answer = askSolution(context)
    const solved = answer.value
    const values = solved?.eigenfunctions[settings.rung]
    const lands = solved?.eigenvalues.every(({ exact, measured }) => Math.abs(exact - measured) < ON_THE_LADDER) ?? true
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
      headline: () =>
        lands
          ? { en: 'No gradients: the Hermite ladder is in the data itself', zh: '不用梯度：Hermite 阶梯就藏在数据里' }
          : {
              en: 'Here the solver’s grid is too coarse for the whole ladder',
              zh: '这里求解器的网格太粗，画不出完整的阶梯',
            },
      panels: columnOf([clouds, eigenvalues], [1, 'fit'], 14),
      facts: [
        ...runFacts(context),
        { en: 'solved from $x$ alone, scored on fresh pairs', zh: '仅由 $x$ 求解，在全新样本对上评估' },
      ],
      explanation: {
        en: 'Ask which functions of x change least in one step. That is an eigenvalue problem, solved here on a grid. The answers are the Hermite polynomials of the hidden z, in order of degree, and the first ones after the constant are the encoder.',
        zh: '问一问：x 的哪些函数在一步之内变化最小？这是一个特征值问题，这里在网格上求解。答案正是隐藏变量 z 的 Hermite 多项式，按阶数排列；常数之后的头几个就是编码器。',
      },
      leave: solved && answer.fresh ? set({ map: learnedMap(settings.training, solved) }) : undefined,
    }
  },

  controls: (context) => ({
    key: 'rung',
    main: [
      settingSlider(context, 'rung', { en: 'Rung', zh: '阶梯级' }, { ...rungs, decimals: 0 }),
      mixingControls(context),
      rhoControl(context.scene),
      buttons(alignButton(context)),
    ],
    more: [worldControl(context), pointsControl(context.scene), seedControl(context.scene)],
  }),
}
