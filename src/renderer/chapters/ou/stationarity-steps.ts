import { grouped, range } from '@shared/base/numbers'
import { repeatedCloudJob, repeatedSteps, repeatedVarianceJob, varianceAtStep } from '@shared/engine/jobs/stationarity'
import { cloudMarks } from '../../figure/charts/cloud'
import { dotEntry, lineEntry, measuredDots, measuredTable } from '../../figure/charts/estimates'
import { plot } from '../../figure/charts/plot'
import { viewOf } from '../../figure/charts/view'
import { circle, line } from '../../figure/marks'
import type { Panel } from '../../figure/panel'
import { RADIUS_95 } from './particles'
import type { Context } from './settings'
import type { StepAssessment } from './stationarity-finding'
import { dashed, worked, workedShape } from './worked'

/** The view holds the widest cloud that the noise can make, so that it never has to draw back. */
const REACH = 5.1
/** The chart marks every so many steps. */
const MARKED = 3

export const stepsTaken = ({ scene }: Context): number => Math.min(scene.step, repeatedSteps.steps)

/** The cloud as the same step is taken again and again. */
export function repeatedCloudPanel(context: Context, { step, cloudHeading }: StepAssessment): Panel {
  const key = [
    lineEntry({ en: 'holds 95% now', zh: '此刻的 95% 区域' }),
    lineEntry({ en: 'at the start', zh: '开始时' }, dashed),
  ]
  return {
    id: 'cloud',
    name: { en: 'Cloud', zh: '点云' },
    shape: workedShape,
    draw: (box) =>
      worked(box, { title: cloudHeading, key }, (room) => {
        const view = viewOf(room, context.scene.camera, 2, REACH)
        const frames = context.ask(repeatedCloudJob, { ...step, seed: context.scene.seed }).value
        const [last, fraction] = [Math.floor(stepsTaken(context)), stepsTaken(context) % 1]
        const [before, after] = [last, last + 1].map((steps) => varianceAtStep(step, steps))
        const variance = before + fraction * (after - before)
        // A plain blend of two frames would shrink the cloud in mid-step, which is the very thing to be judged here.
        const blended =
          (1 - fraction) ** 2 * before + fraction ** 2 * after + 2 * fraction * (1 - fraction) * step.rho * before
        const factor = blended > 0 ? Math.sqrt(variance / blended) : 1
        const positions = frames && {
          from: frames[last],
          to: frames[last + 1] ?? frames[last],
          weights: [factor * (1 - fraction), factor * fraction] as const,
        }
        const radius = view.unit * RADIUS_95[2]
        return [
          cloudMarks(
            'cloud',
            view,
            undefined,
            positions && { positions, paint: { by: 'ink', ink: 'dust' }, radius: 2.2 },
          ),
          circle(view.origin, radius * Math.sqrt(variance), { stroke: 'accent', width: 3, clip: room }),
          circle(view.origin, radius, { ...dashed, clip: room }),
        ]
      }),
  }
}

export function repeatedVariancePanel(context: Context, { step }: StepAssessment): Panel {
  const measured = () => context.ask(repeatedVarianceJob, { ...step, seed: context.scene.seed }).value
  const exact = (steps: number) => varianceAtStep(step, steps)
  const count = grouped(repeatedSteps.measured)
  const words = {
    title: { en: 'The variance, step after step', zh: '一步接一步，方差如何变化' },
    key: [lineEntry(), dotEntry({ en: `from ${count} points`, zh: `实测自 ${count} 个点` })],
  }
  return {
    id: 'steps',
    name: { en: 'Many steps', zh: '连走多步' },
    shape: workedShape,
    draw: (box) =>
      worked(box, words, (room) => {
        const chart = plot(
          room,
          { domain: [0, repeatedSteps.steps], ticks: [0, 10, 20, 30], label: { en: 'steps', zh: '步数' } },
          { domain: [0, 4.2], ticks: [0, 1, 2, 3, 4] },
        )
        return [
          chart.axes,
          line(
            [0, 4.2].map((y) => chart.at(stepsTaken(context), y)),
            dashed,
          ),
          chart.trace(range(0, repeatedSteps.steps).map((steps) => [steps, exact(steps)])),
          measuredDots(
            chart,
            measured()?.filter((_, steps) => steps % MARKED === 0),
            (i) => MARKED * i,
          ),
        ]
      }),
    tables: () => [measuredTable('variance by step', 'step', measured(), (steps) => steps, exact)],
  }
}
