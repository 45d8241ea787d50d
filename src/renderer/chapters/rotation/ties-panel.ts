import { lazy } from '@shared/base/memoize'
import { scatteredTurns, tiesJob } from '@shared/engine/jobs/ties'
import { lossFloor } from '@shared/math/ou'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { lineEntry, measuredDot } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { heading, plot, roundUp } from '../../figure/charts/plot'
import { inset } from '../../figure/geometry'
import { circle, circlePath, legend, linePath, shape, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pointedInBall } from './ball-panel'
import { rivalNames } from './kept-panel'
import type { Context } from './settings'

/** Each of some two hundred maps gets this many pairs at most. */
const MOST_PAIRS = 4000
/** Where the rivals stand on the axis of angles. */
const RIVAL_PLACES = { shear: 212, twist: 252 }

/** The measured loss of every scattered Q, beside those of the shear and the twist. */
export function tiesPanel(context: Context, mirror: boolean, applied: number | undefined): Panel {
  const { rho, seed } = context.scene
  const samples = Math.min(context.scene.samples, MOST_PAIRS)
  const turns = scatteredTurns(seed)
  const ties = lazy(() => {
    const { value, input } = context.ask(tiesJob, { rho, seed, samples, mirror })
    // Losses for an earlier ρ stay on show until the new ones come, and keep their own floor meanwhile.
    return { losses: value, floor: lossFloor(input?.rho ?? rho, 3) }
  })
  return {
    id: 'ties',
    name: { en: 'Loss of each Q', zh: '每个 Q 的损失' },
    shape: atLeast(NARROW, 350, { maxHeightPerWidth: 0.75 }),
    draw(box) {
      const { losses, floor } = ties()
      const chart = plot(
        inset(box, { top: 76 }),
        {
          domain: [-4, 272],
          ticks: [0, 90, 180],
          discrete: true,
          format: (angle) => `${angle}°`,
          label: mirror ? { en: 'angle of $-Q$', zh: '$-Q$ 的转角' } : { en: 'angle of $Q$', zh: '$Q$ 的转角' },
        },
        { domain: [0, roundUp(Math.max(0.05, 1.8 * floor))], ticks: 3 },
        { left: 60 },
      )
      const reachesFloor = (loss: Measurement) => Math.abs(loss.measured - floor) <= halfWidth(loss)
      const count = losses?.scattered.filter(reachesFloor).length
      const places = losses?.scattered.map(({ measured }, i) => chart.at(turns[i].angle, measured)) ?? []
      const intervals = losses?.scattered.map((loss, i) =>
        linePath([-1, 1].map((side) => chart.at(turns[i].angle, loss.measured + side * halfWidth(loss)))),
      )
      const ringed = places[pointedInBall(context) ?? applied ?? -1]
      return [
        heading({ en: 'The loss of each $Q$, on pairs of its own', zh: '每个 $Q$ 各用自己的样本对测得的损失' }, box),
        legend(
          [{ ...lineEntry({ en: `floor ${numberTex(floor)}`, zh: `下界 ${numberTex(floor)}` }), ink: 'accent' }],
          [box.x, box.y + 54],
        ),
        losses &&
          text(
            { en: `inside ${count} of ${turns.length} intervals`, zh: `落在 ${turns.length} 个区间中的 ${count} 个内` },
            [box.x + 190, box.y + 54],
            { size: sizes.small, ink: 'muted' },
          ),
        chart.axes,
        intervals && shape(intervals.join(''), { stroke: 'dust', width: 1.5 }),
        losses && shape(places.map((at) => circlePath(at, 2.8)).join(''), { fill: 'ink' }),
        chart.curve(() => floor, { width: 2.5 }),
        ringed && circle(ringed, 12, { stroke: 'accent', width: 4, halo: true }),
        (['shear', 'twist'] as const).map((rival) => [
          text(rivalNames[rival], [chart.x(RIVAL_PLACES[rival]), chart.y(0) + 23], {
            size: sizes.small,
            ink: 'muted',
            align: 'centre',
          }),
          losses && measuredDot(chart, RIVAL_PLACES[rival], losses[rival]),
        ]),
      ]
    },
    tables() {
      const { losses, floor } = ties()
      const row = (name: string, angle: number | string, loss: Measurement) => [
        name,
        angle,
        floor,
        loss.measured,
        loss.standardError,
      ]
      return [
        losses && {
          name: 'ties',
          columns: ['map', 'angle', 'floor', 'measured', 'standardError'],
          rows: [
            ...losses.scattered.map((loss, i) => row(`Q${i + 1}`, turns[i].angle, loss)),
            row('shear', '', losses.shear),
            row('twist', '', losses.twist),
          ],
        },
      ]
    },
    samples: () => ties().losses?.samples,
    finalSamples: samples,
  }
}
