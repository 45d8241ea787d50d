import { lazy } from '@shared/base/memoize'
import { grouped } from '@shared/base/numbers'
import { same } from '@shared/document/glide'
import { set, together } from '@shared/document/scene'
import { armPlanJob } from '@shared/engine/jobs/learning/arm-views'
import { NEIGHBOURS, PLAN_POINTS } from '@shared/learning/arm/planning'
import { STORED_FRAMES } from '@shared/learning/arm/stored-frames'
import { flattened, pointAt, type Vector, withinRadius } from '@shared/math/points'
import { normals } from '@shared/math/random'
import { belowCloudHeading, cloudMarks, cloudShape } from '../../figure/charts/cloud'
import { outwardLabels, pointHandle, spacePath } from '../../figure/charts/landmarks'
import { project, viewOf } from '../../figure/charts/view'
import { buttons } from '../../figure/controls'
import { type Box, centre, columns, inset } from '../../figure/geometry'
import { circle, type Marks, text } from '../../figure/marks'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { posableArm } from '../common/arm-marks'
import { speedControl } from '../common/controls'
import type { ChapterView } from '../common/views'
import { cloudsOf } from './clouds'
import { resetClock } from './clock'
import { runControls } from './controls'
import { encoderOn, finishedHistory, type History } from './history'
import { armFacts } from './panels'
import { planFinding, type Plans } from './plan-finding'
import { LAST_POINT, poseOn, routePanels, ways } from './route-panels'
import { type Context, runOf, type Settings } from './settings'

export const planEnds = { start: { en: 'Start', zh: '起点' }, goal: { en: 'Goal', zh: '终点' } }
const endIds = ['start', 'goal'] as const

function plansOf(context: Context, history: History): Plans | undefined {
  const { arm, seed } = runOf(context)
  const untrained = history.scores && history.encoderAt(0)
  if (!untrained) return undefined
  const [start, goal] = endIds.map((end) => flattened(context.settings[end], arm.links))
  const learned = history.position === history.end ? encoderOn(history) : undefined
  const { value, input } = context.ask(armPlanJob, { arm, seed, start, goal, untrained, learned })
  // While an end is dragged, the plans of a moment ago stand in, but none of another encoder's.
  if (!value || !input || !same([input.arm, input.seed], [arm, seed])) return undefined
  return input.learned?.network.weights === learned?.network.weights ? value : { ...value, learned: undefined }
}

function pathMarks(context: Context, box: Box, history: History, plans?: Plans): Marks {
  const { scene, settings, change } = context
  const view = viewOf(belowCloudHeading(box), scene.camera, settings.links)
  const dots = cloudsOf(context, history)?.z
  const ends = endIds.map((end) => flattened(settings[end], settings.links))
  const [from, to] = ends.map((z) => project(view, z))
  return [
    cloudMarks(
      'paths',
      view,
      { en: 'the four paths in $z$', zh: '$z$ 中的四条路径' },
      dots && { ...dots, radius: 2, paint: { by: 'ink', ink: 'dust' } },
    ),
    (['untrained', 'pixels', 'learned', 'shortest'] as const).map((id) => {
      const [route, { style }] = [plans?.[id], ways[id]]
      if (!route) return undefined
      const stop = (z: Vector, radius: number) =>
        circle(project(view, z), radius, { fill: style.stroke, clip: view.box })
      return [
        spacePath(view, route.poses, style),
        id !== 'shortest' && [route.poses.map((z) => stop(z, 5)), stop(poseOn(route, scene.step), 9)],
      ]
    }),
    endIds.map((end, i) => {
      const label = { en: `${planEnds[end].en}: arrow keys move it`, zh: `${planEnds[end].zh}：方向键移动` }
      return pointHandle(view, ends[i], { id: end, label }, (shift) => change({ [end]: shift(ends[i]) }))
    }),
    outwardLabels(view, [
      { tex: 'A', at: from, from: to },
      { tex: 'B', at: to, from },
    ]),
  ]
}

function endMarks(context: Context, box: Box): Marks {
  const halves = columns(box, [1, 1], 16)
  return endIds.map((id, i) => {
    const [name, half] = [planEnds[id], halves[i]]
    const letter = `$${'AB'[i]}$`
    const posing = { id, name, setPose: (z: Vector) => context.change({ [id]: z }) }
    return [
      text({ en: `${name.en} ${letter}`, zh: `${name.zh} ${letter}` }, [centre(half)[0], half.y + 15], {
        size: sizes.heading,
        align: 'centre',
      }),
      posableArm(
        runOf(context).arm,
        context.settings[id],
        { ...inset(half, { top: 38 }), height: Math.min(half.width, half.height - 38) },
        posing,
      ),
    ]
  })
}

/** Two fresh poses, which follow from the present ones so that the scene needs no counter. */
function anotherPair({ scene, settings: { start, goal, links } }: Context): Pick<Settings, 'start' | 'goal'> {
  const drawn = normals([scene.seed, `plan after ${start} ${goal}`], 6)
  const [from, to] = [0, 1].map((i) => withinRadius(pointAt(drawn, i), 3, links))
  return { start: from, goal: to }
}

export const planView: ChapterView<Settings> = {
  label: { en: 'Plan', zh: '规划' },
  enter: resetClock,

  figure(context) {
    const history = finishedHistory(context)
    const plans = lazy(() => plansOf(context, history))
    const ends: Panel = {
      id: 'ends',
      name: { en: 'Start and goal', zh: '起点与终点' },
      shape: atLeast(400, 250, { maxHeightPerWidth: 0.63 }),
      draw: (box) => endMarks(context, box),
    }
    const paths: Panel = {
      id: 'paths',
      name: { en: 'Paths in z', zh: 'z 中的路径' },
      shape: cloudShape,
      draw: (box) => pathMarks(context, box, history, plans()),
    }
    const frames = grouped(STORED_FRAMES)
    return {
      finding: () => planFinding(plans()),
      panels: rowOf([columnOf([ends, paths], ['fit', 1]), routePanels(context, history, plans)], [1, 2], 40),
      facts: armFacts(context, history),
      explanation: {
        en: `A plan is ${PLAN_POINTS} evenly spaced points on a straight line. Each between the ends becomes the mean pose of the ${NEIGHBOURS} nearest of ${frames} stored frames. The cost is the sum of the squared moves of the joints, in radians, so both a detour and a leap count. Drag the rings to pose the ends.`,
        zh: `一个规划是直线上等距的 ${PLAN_POINTS} 个点。两端之间的每个点，都取 ${frames} 个存储帧中最近的 ${NEIGHBOURS} 帧的平均姿势。代价是各关节每步转角（弧度）的平方和，所以绕路和跳跃都算在内。拖动圆环可以摆出两端的姿势。`,
      },
      clock: { stepsPerSecond: 2.5, end: LAST_POINT },
      keep: history.keep,
    }
  },

  controls(context) {
    const { links, spread, rho, lastRho, objective, seed } = runControls(context)
    const action = together(context.change(anotherPair(context)), set({ step: 0 }))
    return {
      key: 'another-pair',
      main: [
        buttons({
          id: 'another-pair',
          label: { en: 'Another start and goal', zh: '换一组起点与终点' },
          key: 'KeyQ',
          plays: true,
          action,
        }),
        links,
        spread,
      ],
      more: [speedControl(context.scene), rho, lastRho, objective, seed],
    }
  },
}
