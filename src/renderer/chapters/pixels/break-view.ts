import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { same } from '@shared/document/glide'
import { armSpreads } from '@shared/learning/worlds/arm'
import { erf } from '@shared/math/erf'
import { wrappedLimit } from '@shared/math/wrapping'
import { lineEntry, readingEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { heading, plot } from '../../figure/charts/plot'
import { buttons } from '../../figure/controls'
import { type Box, centre, columns, inset } from '../../figure/geometry'
import { circle, legend, line, type Marks, math, text } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pictureOf } from '../common/arm-marks'
import { pictureMarks } from '../common/mosaic'
import type { ChapterView } from '../common/views'
import { breakFinding } from './break-finding'
import { resetClock } from './clock'
import { reseedButton, runControls } from './controls'
import { finishedHistory, type History } from './history'
import { armFacts, mosaicPanel, r2Axis, scoresPanel } from './panels'
import { type Context, runOf, type Settings } from './settings'

/** The finished runs that differ from the scene's in their spread alone. */
function trialsOf(context: Context) {
  const run = runOf(context)
  return context.settings.trials.filter((trial) =>
    same({ ...trial.run, arm: { ...trial.run.arm, spread: run.arm.spread } }, run),
  )
}

function limitMarks(context: Context, box: Box, { scores }: History): Marks {
  const { spread } = context.settings
  const limit = numberTex(wrappedLimit(spread))
  const chart = plot(
    inset(box, { top: 76 }),
    {
      domain: [armSpreads.min, armSpreads.max],
      ticks: [0.5, 1, 1.5, 2, 2.5],
      label: { en: 'spread, radians', zh: '幅度（弧度）' },
    },
    r2Axis,
  )
  const entries = [
    lineEntry({ en: `exact limit $${limit}$`, zh: `精确上限 $${limit}$` }),
    ...(scores ? [readingEntry(numberTex(scores.r2))] : []),
  ]
  return [
    heading({ en: 'How much of $z$ a picture can tell, as $R^2$', zh: '图片最多能反映多少 $z$（$R^2$）' }, box),
    legend(entries, [box.x, box.y + 54], { width: box.width }),
    chart.axes,
    line([chart.at(spread, 0), chart.at(spread, 1)], { stroke: 'outline', dashed: true }),
    chart.curve(wrappedLimit),
    trialsOf(context).map(({ run, r2 }) => circle(chart.at(run.arm.spread, r2), 5.5, { fill: 'outline' })),
    scores && circle(chart.at(spread, scores.r2), 8, { fill: 'ink' }),
  ]
}

function jointMarks(context: Context, box: Box, { scores }: History): Marks {
  const { arm, rhos } = runOf(context)
  const joints = range(1, arm.links)
  const chart = plot(
    inset(box, { top: 72, bottom: 26 }),
    { domain: [0.5, arm.links + 0.5], ticks: joints, discrete: true, format: (joint) => `$z_${joint}$` },
    r2Axis,
  )
  const label = { size: sizes.least, align: 'centre' } as const
  return [
    heading({ en: '$R^2$ and $\\rho$ of each joint', zh: '各关节的 $R^2$ 与 $\\rho$' }, box),
    chart.axes,
    chart.curve(() => wrappedLimit(arm.spread), { width: 2 }),
    scores?.r2ByLatent.map((r2, i) => [
      line([chart.at(i + 1, 0), chart.at(i + 1, r2)], { stroke: 'outline', width: 3 }),
      circle(chart.at(i + 1, r2), 8, { fill: 'ink' }),
      math(numberTex(r2), [chart.x(i + 1), chart.area.y - 16], label),
    ]),
    rhos.map((rho, i) =>
      math(`${arm.links === 2 ? '\\rho=' : ''}${readoutTex(rho)}`, [chart.x(i + 1), box.y + box.height - 12], {
        ...label,
        ink: 'muted',
      }),
    ),
  ]
}

/** Two poses a whole turn apart, which give one picture. */
function twinMarks(context: Context, box: Box): Marks {
  const { arm } = runOf(context)
  const half = Math.PI / arm.spread
  const beyond = 100 * (1 - erf(half / Math.SQRT2))
  const percent = beyond < 0.1 ? '<0.1\\%' : `${numberTex(beyond, 1)}\\%`
  const room = inset(box, { top: 48, bottom: 70 })
  const side = Math.min(room.height - 34, (room.width - 16) / 2)
  const cells = columns({ ...room, height: side }, [1, 1], 16)
  const words = { en: `$${percent}$ of angles pass half a turn`, zh: `$${percent}$ 的角度超过半圈` }
  return [
    heading({ en: 'Two poses, one picture', zh: '两个姿势，同一张图片' }, box),
    [0.8 * half, -1.2 * half].map((z, i) => [
      pictureMarks(pictureOf(arm, [z, 0, 0]), cells[i]),
      math(`z_1=${numberTex(z, 1)}`, [centre(cells[i])[0], room.y + side + 22], { size: sizes.small, align: 'centre' }),
    ]),
    text(words, [box.x, room.y + side + 66], { size: sizes.small, ink: 'muted', width: box.width, lines: 2 }),
  ]
}

export const breakView: ChapterView<Settings> = {
  label: { en: 'Break it', zh: '破坏假设' },
  enter: resetClock,

  figure(context) {
    const history = finishedHistory(context)
    const limit: Panel = {
      id: 'limit',
      name: { en: 'Limit of R²', zh: 'R² 的上限' },
      shape: atLeast(500, 340),
      draw: (box) => limitMarks(context, box, history),
      tables: () => [
        {
          name: 'limit',
          columns: ['spread', 'exact', 'measured'],
          rows: trialsOf(context).map(({ run: { arm }, r2 }) => [arm.spread, wrappedLimit(arm.spread), r2]),
        },
      ],
    }
    const small = atLeast(300, 300, { maxHeightPerWidth: 1.15 })
    const twins: Panel = {
      id: 'twins',
      name: { en: 'Wrapping', zh: '角度绕回' },
      shape: small,
      draw: (box) => twinMarks(context, box),
    }
    const joints: Panel = {
      id: 'joints',
      name: { en: 'Each joint', zh: '各关节' },
      shape: small,
      draw: (box) => jointMarks(context, box, history),
    }
    const mosaic = columnOf([mosaicPanel(context, history), scoresPanel(history)], [1, 'fit'], 6)
    return {
      finding: () => breakFinding(history),
      panels: rowOf([mosaic, columnOf([limit, rowOf([twins, joints], [], 32)], [1.3, 1])], [1, 0.85], 32),
      facts: armFacts(context, history),
      explanation: {
        en: 'Every change trains a new encoder. A picture gives an angle only up to whole turns, which limits R² for any encoder; a measured R² can pass that limit only by sampling error. Grey dots are earlier runs at other spreads.',
        zh: '每次改动都会训练一个新的编码器。图片给出的角度总是可以差整圈，这限制了任何编码器的 R²；实测的 R² 只会因抽样误差而超过这个上限。灰点是此前在其他幅度下的训练结果。',
      },
      keep: history.keep,
    }
  },

  controls(context) {
    const { links, spread, rho, lastRho, objective, seed } = runControls(context)
    return {
      key: 'spread',
      main: [spread, lastRho, links, buttons(reseedButton(context))],
      more: [rho, objective, seed],
    }
  },
}
