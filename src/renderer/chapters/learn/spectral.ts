import { set } from '@shared/document/scene'
import { spectralJob } from '@shared/engine/jobs/learning/spectral'
import { learnedMap } from '@shared/learning/encoder'
import { ladderDegrees } from '@shared/learning/ladder'
import { mixingDimension } from '@shared/learning/mixings'
import { barEntry, dotEntry, exactBar, measuredDot } from '../../figure/charts/estimates'
import { share } from '../../figure/charts/format'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { inset, right, rows } from '../../figure/geometry'
import { legend, still, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { alignButton, pointsControl, rhoControl, seedControl, settingSlider } from '../common/controls'
import type { ChapterView } from '../common/views'
import { runFacts, threeClouds } from './clouds'
import { mixingControls, worldControl } from './controls'
import { pointsOf, rungs, runOf, type Settings } from './settings'

const ON_THE_LADDER = 0.05

export const spectral: ChapterView<Settings> = {
  label: { en: 'Solve', zh: '求解' },

  figure(context) {
    const { scene, settings, box, ask, change } = context
    const answer = ask(spectralJob, { ...runOf(context, 'spectral'), points: pointsOf(context) })
    const solved = answer.value
    const degrees = ladderDegrees(solved?.clouds.dimension ?? mixingDimension(settings.training.mixing)).slice(
      0,
      rungs.max + 1,
    )
    const [above, below] = rows(box, [1, 370], 14)
    const chart = plot(
      belowHeading(below),
      {
        domain: [-0.6, rungs.max + 0.6],
        ticks: degrees.map((_, i) => i),
        format: (i) => `$${['1', '\\rho'][degrees[i]] ?? `\\rho^${degrees[i]}`}$`,
      },
      { domain: [0, 1.18], ticks: [0, 0.5, 1] },
    )
    const width = chart.x(1) - chart.x(0)
    const values = solved?.eigenfunctions[settings.rung]
    const lands = solved?.eigenvalues.every(({ exact, measured }) => Math.abs(exact - measured) < ON_THE_LADDER) ?? true
    const percent = Math.round(100 * answer.progress)

    return {
      title: lands
        ? { en: 'No gradients: the Hermite ladder is in the data itself', zh: '不用梯度：Hermite 阶梯就藏在数据里' }
        : {
            en: 'Here the solver’s grid is too coarse for the whole ladder',
            zh: '这里求解器的网格太粗，画不出完整的阶梯',
          },
      marks: [
        threeClouds(
          context,
          above,
          solved && { ...solved.clouds, h: still(solved.clouds.h) },
          solved?.metrics,
          values && { by: 'value', values, extent: 1.1 },
        ),
        heading(
          answer.done
            ? { en: 'Eigenvalues of the step: click one to paint it', zh: '转移的特征值：点击一级即可着色' }
            : { en: `Solving… ${percent}%`, zh: `正在求解… ${percent}%` },
          below,
        ),
        legend([barEntry(), dotEntry()], [right(below), below.y + 16], { align: 'right' }),
        chart.axes,
        degrees.map((degree, rung) => {
          const eigenvalue = solved?.eigenvalues[rung]
          return [
            exactBar(chart, rung, scene.rho ** degree, { lit: rung === settings.rung }),
            eigenvalue && measuredDot(chart, rung, eigenvalue),
            eigenvalue &&
              text(
                share(eigenvalue.measured),
                [chart.x(rung), chart.at(rung, Math.max(eigenvalue.measured, scene.rho ** degree))[1] - 24],
                { align: 'centre', size: sizes.small },
              ),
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
      ],
      facts: [
        ...runFacts(context),
        { en: 'solved from $x$ alone, scored on fresh pairs', zh: '仅由 $x$ 求解，在全新样本对上评估' },
      ],
      explanation: {
        en: 'Ask which functions of x change least in one step. That is an eigenvalue problem, solved here on a grid. The answers are the Hermite polynomials of the hidden z, in order of degree, and the first ones after the constant are the encoder.',
        zh: '问一问：x 的哪些函数在一步之内变化最小？这是一个特征值问题，这里在网格上求解。答案正是隐藏变量 z 的 Hermite 多项式，按阶数排列；常数之后的头几个就是编码器。',
      },
      tables: [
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
