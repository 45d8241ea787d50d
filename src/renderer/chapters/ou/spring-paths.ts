import { range } from '@shared/base/numbers'
import { springPathsJob, springRun } from '@shared/engine/jobs/spring'
import { varianceAfter } from '@shared/math/spring'
import { WITHIN_95 } from '@shared/math/statistics'
import { filledEntry, lineEntry } from '../../figure/charts/estimates'
import { type Axis, plot } from '../../figure/charts/plot'
import { inset, type Point } from '../../figure/geometry'
import { circle, linePath, shape } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { categoryInks } from '../../figure/theme'
import { springMarks } from './particles'
import type { Context } from './settings'
import type { SpringAssessment } from './spring-finding'
import { dashed, worked } from './worked'

/** The clock's steps to one unit of time. */
export const STEPS_PER_TIME = 5
const COLOURED = 3
const BAND = { fill: 'accentSoft', stroke: 'accent', width: 2 } as const

export const timeOf = ({ scene }: Context): number => Math.min(scene.step / STEPS_PER_TIME, springRun.duration)

export const timeAxis: Axis = {
  domain: [0, springRun.duration],
  ticks: [0, 2, 4, 6],
  label: { en: 'time', zh: '时间' },
}

const timeAt = (frame: number) => (frame * springRun.duration) / springRun.frames

/** Particles released from one place, in the band that theory gives them. */
export function pathsPanel(context: Context, { spring, variance }: SpringAssessment): Panel {
  const frames = () => context.ask(springPathsJob, { ...spring, seed: context.scene.seed }).value
  const edge = (side: number, time: number) =>
    springRun.start * Math.exp(-spring.theta * time) + side * WITHIN_95 * Math.sqrt(varianceAfter(spring, time))
  const title = { en: 'Particles on a spring, shaken at random', zh: '拴在弹簧上、被随机摇动的粒子' }
  const key = [
    filledEntry({ en: 'exact 95% band', zh: '精确的 95% 范围' }, BAND),
    lineEntry({ en: 'in the long run', zh: '长时间后' }, dashed),
  ]
  return {
    id: 'paths',
    name: { en: 'Paths', zh: '轨迹' },
    shape: atLeast(528, 380, { maxHeightPerWidth: 0.9 }),
    draw: (box) =>
      worked(box, { title, key }, (room) => {
        const reach = variance > 4 ? 8 : 4.5
        const chart = plot(room, timeAxis, {
          domain: [-reach, reach],
          ticks: reach > 5 ? [-6, 0, 6] : [-3, 0, 3],
          label: { en: 'position', zh: '位置' },
        })
        const times = range(0, springRun.frames).map(timeAt)
        const [upper, lower] = [1, -1].map((side) => times.map((time) => chart.at(time, edge(side, time))))
        const now = Math.round((timeOf(context) / springRun.duration) * springRun.frames)
        const places = frames()
        const paths = places ? places[0].map((_, i) => places.map((z, frame): Point => [times[frame], z[i]])) : []
        const heads = paths.map((path): Point => [chart.x(times[now]), chart.y(path[now][1])])
        const clip = inset(chart.area, { left: -12, right: -12 })
        return [
          shape(`${linePath([...upper, ...lower.toReversed()])}Z`, { fill: BAND.fill }),
          chart.axes,
          paths.map((path) => chart.trace(path, { stroke: 'dust', width: 1.2 })),
          [-1, 1].map((side) => chart.curve(() => edge(side, Infinity), dashed)),
          [upper, lower].map((points) => shape(linePath(points), { stroke: BAND.stroke, width: 2.5 })),
          paths
            .slice(0, COLOURED)
            .map((path, i) => chart.trace(path.slice(0, now + 1), { stroke: categoryInks[i], width: 2.5 })),
          heads.length > 0 && springMarks(chart.at(times[now], 0), chart.at(...paths[0][now])),
          heads.slice(COLOURED).map((at) => circle(at, 4, { fill: 'outline', clip })),
          heads
            .slice(0, COLOURED)
            .map((at, i) => circle(at, 7, { fill: categoryInks[i], halo: true, clip }))
            .reverse(),
        ]
      }),
    tables() {
      const places = frames()
      return [
        places && {
          name: 'paths',
          columns: ['time', 'low', 'high', ...places[0].map((_, i) => `particle${i + 1}`)],
          rows: places.map((z, frame) => [timeAt(frame), edge(-1, timeAt(frame)), edge(1, timeAt(frame)), ...z]),
        },
      ]
    },
  }
}
