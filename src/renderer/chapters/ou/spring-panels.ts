import { readoutTex } from '@shared/base/readout'
import { springRestJob, springRun, springVarianceJob } from '@shared/engine/jobs/spring'
import { gaussianDensity } from '@shared/math/mehler'
import { varianceAfter } from '@shared/math/spring'
import { binCentre } from '@shared/math/tally'
import { dotEntry, lineEntry, measuredDots, measuredTable } from '../../figure/charts/estimates'
import { intervalTex } from '../../figure/charts/format'
import { plot, roundUp } from '../../figure/charts/plot'
import { type Box, centre, inset, right, rows, units } from '../../figure/geometry'
import { legend, type Marks, math, rect, text, type Words } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Context } from './settings'
import type { SpringAssessment } from './spring-finding'
import { timeAxis } from './spring-paths'
import { bell, bellPoints, dashed, worked, workedShape } from './worked'

export const springTex = 'dz=-\\theta z\\,dt+\\sigma\\,dW'

const parts: [tex: string, meaning: Words][] = [
  ['dz', { en: 'how far the position $z$ moves in a short time $dt$', zh: '位置 $z$ 在极短时间 $dt$ 内的变化' }],
  [
    '-\\theta z\\,dt',
    { en: 'the spring’s pull back to 0; $\\theta$ is its stiffness', zh: '弹簧拉回原点的作用；$\\theta$ 是回复速率' },
  ],
  ['\\sigma\\,dW', { en: 'a random kick; $\\sigma$ is its strength', zh: '随机扰动；$\\sigma$ 是噪声强度' }],
  [
    'dW',
    {
      en: 'Gaussian, with mean 0 and variance $dt$: a Brownian step',
      zh: '均值为 0、方差为 $dt$ 的高斯变量，即布朗运动的增量',
    },
  ],
]

const TERM_ROOM = 128

function namedParts(room: Box): Marks {
  const [top, ...below] = rows(room, [units(76), ...parts.map(() => 1)], 6)
  return [
    rect(inset(top, { bottom: 8 }), { fill: 'panel' }, 12),
    math(springTex, [centre(top)[0], top.y + 34], { size: 38, align: 'centre', width: top.width }),
    parts.map(([tex, meaning], i) => [
      math(tex, [room.x, below[i].y + 18], { size: sizes.heading, ink: 'accent' }),
      text(meaning, [room.x + TERM_ROOM, below[i].y + 18], { size: 24, width: room.width - TERM_ROOM, lines: 2 }),
    ]),
  ]
}

export const equationPanel: Panel = {
  id: 'equation',
  name: { en: 'Equation', zh: '方程' },
  shape: atLeast(480, 410, { maxWidth: 720, maxHeight: 460 }),
  draw: (box) => worked(box, { title: { en: 'A pull and a kick', zh: '回复力加随机扰动' } }, namedParts),
}

const checkTime = (check: number) => ((check + 1) * springRun.duration) / springRun.checks

export function variancePanel({ ask, scene }: Context, { spring, variance, varianceTex }: SpringAssessment): Panel {
  const measured = () => ask(springVarianceJob, { ...spring, seed: scene.seed }).value
  const exact = (time: number) => varianceAfter(spring, time)
  const words = {
    title: { en: 'The variance levels off', zh: '方差趋于稳定' },
    lines: [`$\\mathrm{Var}\\,z\\ \\to\\ \\sigma^2/2\\theta=${varianceTex}$`],
    key: [lineEntry(), dotEntry(), lineEntry('$\\sigma^2/2\\theta$', dashed)],
  }
  return {
    id: 'variance',
    name: { en: 'Variance', zh: '方差' },
    shape: workedShape,
    draw: (box) =>
      worked(box, words, (room) => {
        const chart = plot(room, timeAxis, { domain: [0, roundUp(Math.max(1.5, 1.1 * variance))], ticks: 3 })
        return [
          chart.axes,
          chart.curve(() => variance, dashed),
          chart.curve(exact),
          measuredDots(chart, measured(), checkTime),
        ]
      }),
    tables: () => [measuredTable('variance', 'time', measured(), checkTime, exact)],
  }
}

export function histogramPanel({ ask, scene }: Context, { spring, variance, varianceTex }: SpringAssessment): Panel {
  const measured = () => ask(springRestJob, { ...spring, seed: scene.seed }).value
  return {
    id: 'histogram',
    name: { en: 'Long-run histogram', zh: '长时间后的直方图' },
    shape: workedShape,
    draw(box) {
      const rest = measured()
      const words = {
        title: { en: 'In the long run, a Gaussian', zh: '长时间后是高斯分布' },
        lines: [{ en: `mean 0, variance $${varianceTex}$`, zh: `均值为 0，方差为 $${varianceTex}$` }],
        key: rest
          ? [
              dotEntry({
                en: `measured variance $${intervalTex(rest.variance)}$`,
                zh: `实测方差 $${intervalTex(rest.variance)}$`,
              }),
            ]
          : [],
      }
      return worked(box, words, (room) => {
        const reach = variance > 2.25 ? 11 : 4.5
        const chart = plot(
          room,
          {
            domain: [-reach, reach],
            ticks: reach > 5 ? [-8, 0, 8] : [-3, 0, 3],
            label: { en: 'position', zh: '位置' },
          },
          { domain: [0, roundUp(Math.max(0.6, 1.06 * bell(variance)(0)))], ticks: 3 },
        )
        return [
          chart.axes,
          chart.curve(gaussianDensity, dashed),
          legend([lineEntry('$\\mathcal N(0,1)$', dashed)], [right(chart.area), chart.area.y + 18], { align: 'right' }),
          chart.trace(bellPoints(variance)),
          rest && measuredDots(chart, rest.histogram, (bin) => binCentre(rest.bins, bin)),
        ]
      })
    },
    tables() {
      const rest = measured()
      return rest
        ? [
            measuredTable('histogram', 'z', rest.histogram, (bin) => binCentre(rest.bins, bin), bell(variance)),
            {
              name: 'long-run variance',
              columns: ['exact', 'measured', 'standardError'],
              rows: [[variance, rest.variance.measured, rest.variance.standardError]],
            },
          ]
        : []
    },
  }
}

/** The choice of σ that the rest of the course makes, and the ρ of a pair. */
export function standardPanel({ scene: { rho } }: Context, { spring, isStandard }: SpringAssessment): Panel {
  const [square, twice] = [spring.sigma ** 2, 2 * spring.theta].map((value) => readoutTex(value))
  const wait = `$\\rho=${readoutTex(rho)}$`
  const time = `$\\Delta t=${readoutTex(Math.abs(Math.log(rho)) / spring.theta)}$`
  const values = isStandard ? `$\\sigma^2=2\\theta=${twice}$` : `$\\sigma^2=${square}$, $2\\theta=${twice}$`
  const statements: [claim: Words, tex: string, now: Words][] = [
    [
      { en: 'The variance settles at 1 when', zh: '方差稳定在 1 的条件是' },
      '\\sigma^2=2\\theta',
      { en: `here ${values}`, zh: `这里 ${values.replace('$, $', '$，$')}` },
    ],
    [
      { en: 'Positions $\\Delta t$ apart then correlate at', zh: '此后相隔 $\\Delta t$ 的位置，相关系数为' },
      '\\rho=e^{-\\theta\\Delta t}',
      { en: `${wait} takes ${time}`, zh: `${wait} 对应 ${time}` },
    ],
  ]
  const title = { en: 'To get the standard Gaussian', zh: '怎样得到标准高斯分布' }
  return {
    id: 'standard',
    name: { en: 'Standard Gaussian', zh: '标准高斯分布' },
    shape: atLeast(380, 350, { maxWidth: 620, maxHeight: 420 }),
    draw: (box) =>
      worked(box, { title }, (room) =>
        rows(room, [1, 1], 14).map((card, i) => {
          const [[x, y], [claim, tex, now]] = [centre(card), statements[i]]
          const style = { align: 'centre', width: card.width - 16 } as const
          return [
            rect(card, { fill: i === 0 && isStandard ? 'accentSoft' : 'panel' }, 12),
            text(claim, [x, y - 46], style),
            math(tex, [x, y], { ...style, size: 36, ink: 'accent' }),
            text(now, [x, y + 46], { ...style, size: sizes.small, ink: 'muted' }),
          ]
        }),
      ),
  }
}
