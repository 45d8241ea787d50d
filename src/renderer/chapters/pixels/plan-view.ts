import { lazy } from '@shared/base/memoize'
import { clamp, fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { same } from '@shared/document/glide'
import { set, together } from '@shared/document/scene'
import { armPlanJob } from '@shared/engine/jobs/learning/arm-views'
import { NEIGHBOURS, PLAN_POINTS, type Route } from '@shared/learning/arm/planning'
import { STORED_FRAMES } from '@shared/learning/arm/stored-frames'
import { add, flattened, pointAt, scale, subtract, type Vector, withinRadius } from '@shared/math/points'
import { normals } from '@shared/math/random'
import { belowCloudHeading, cloudMarks, cloudShape } from '../../figure/charts/cloud'
import { outwardLabels, pointHandle, spacePath } from '../../figure/charts/landmarks'
import { lineEntry } from '../../figure/charts/estimates'
import { project, viewOf } from '../../figure/charts/view'
import { buttons } from '../../figure/controls'
import { type Box, centre, columns, inset, right, units } from '../../figure/geometry'
import { circle, legend, type Marks, rect, type ShapeStyle, text } from '../../figure/marks'
import { atLeast, columnOf, foldable, type Panel, rowOf, type Table } from '../../figure/panel'
import { categoryInks, type Ink, sizes } from '../../figure/theme'
import { speedControl } from '../common/controls'
import type { ChapterView } from '../common/views'
import { pictureOf, posableArm } from './arm-marks'
import { cloudsOf } from './clouds'
import { resetClock, runControls } from './controls'
import { encoderOn, finishedHistory, type History, LAST } from './history'
import { pictureMarks } from './mosaic'
import { armFacts } from './panels'
import { costRatio, planFinding, type Plans, ratioText } from './plan-finding'
import { type Context, runOf, type Settings } from './settings'

const LAST_POINT = PLAN_POINTS - 1

const ways: Record<keyof Plans, { name: Phrase; heading: Phrase; style: ShapeStyle & { stroke: Ink } }> = {
  learned: {
    name: { en: 'Plan in the learned h', zh: '在学到的 h 中规划' },
    heading: { en: 'straight in the learned $h$', zh: '学到的 $h$ 中的直线' },
    style: { stroke: 'accent', width: 5 },
  },
  pixels: {
    name: { en: 'Plan in pixels', zh: '在像素中规划' },
    heading: { en: 'straight in pixels', zh: '像素中的直线' },
    style: { stroke: categoryInks[5], width: 3.5 },
  },
  untrained: {
    name: { en: 'Plan in an untrained h', zh: '在未训练的 h 中规划' },
    heading: { en: 'straight in an untrained $h$', zh: '未训练的 $h$ 中的直线' },
    style: { stroke: categoryInks[2], width: 3.5 },
  },
  shortest: {
    name: { en: 'Shortest path', zh: '最短路径' },
    heading: { en: 'the true shortest path', zh: '真正的最短路径' },
    style: { stroke: 'ink', width: 2.5, dashed: true },
  },
}
const wayIds = Object.keys(ways) as (keyof Plans)[]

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

/** Where the arm is on a route at the scene's step. */
function poseOn({ poses }: Route, step: number): Vector {
  const point = clamp(Math.floor(step), 0, LAST_POINT - 1)
  return add(poses[point], scale(subtract(poses[point + 1], poses[point]), Math.min(1, step - point)))
}

const planTable = (id: keyof Plans, route?: Route): Table | undefined =>
  route && {
    name: `${id} plan`,
    columns: ['point', 'z1', 'z2', 'z3', 'cost', 'length'],
    rows: route.poses.map((z, i) => [i + 1, ...z, route.cost, route.length]),
  }

/** A route's pictures in a row, and after them the arm that plays it. */
function routeMarks(context: Context, box: Box, id: keyof Plans, history: History, plans?: Plans): Marks {
  const { arm } = runOf(context)
  const { heading, style } = ways[id]
  const route = plans?.[id]
  const isWide = box.width >= 700
  const room = inset(box, { top: isWide ? 38 : 70 })
  const side = Math.min(room.height, room.width / 6.2)
  const [strip, player] = columns({ ...room, height: side }, [1, units(side)], 18)
  const cells = columns(strip, Array(PLAN_POINTS).fill(1), 5)
  const title = legend([{ ...lineEntry(heading, style), ink: 'ink' }], [box.x, box.y + 15], { size: sizes.body })
  if (!route) {
    const percent = Math.round((100 * history.position) / LAST)
    const words = history.isBehind ? { en: `training, ${percent}%`, zh: `训练中，${percent}%` } : '…'
    return [
      title,
      rect({ ...room, height: side }, { fill: 'panel' }, 8),
      text(words, centre(strip), { ink: 'muted', align: 'centre' }),
    ]
  }
  const [cost, ratio] = [fixed(route.cost, 2), id === 'shortest' ? undefined : costRatio(plans, route)]
  const costWords =
    ratio === undefined
      ? { en: `cost ${cost}`, zh: `代价 ${cost}` }
      : { en: `cost ${cost}, ${ratioText(ratio)} the least`, zh: `代价 ${cost}，最小值的 ${ratioText(ratio)}` }
  const frame = { stroke: style.stroke, width: 4 }
  const now = Math.round(Math.min(context.scene.step, LAST_POINT))
  return [
    title,
    text(costWords, isWide ? [right(box), box.y + 15] : [box.x, box.y + 47], {
      size: sizes.body,
      align: isWide ? 'right' : 'left',
      bold: id === 'learned',
    }),
    route.poses.map((z, i) => pictureMarks(pictureOf(arm, z), cells[i], i === now ? frame : undefined)),
    pictureMarks(pictureOf(arm, poseOn(route, context.scene.step)), player, frame),
  ]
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
    const routes = wayIds.map((id): Panel => ({
      id,
      name: ways[id].name,
      shape: foldable(760, 164, 160, { maxHeightPerWidth: 0.3 }),
      draw: (box) => routeMarks(context, box, id, history, plans()),
      tables: () => [planTable(id, plans()?.[id])],
    }))
    const ends: Panel = {
      id: 'ends',
      name: { en: 'Start and goal', zh: '起点与终点' },
      shape: atLeast(400, 230, { maxHeightPerWidth: 0.58 }),
      draw: (box) => endMarks(context, box),
    }
    const paths: Panel = {
      id: 'paths',
      name: { en: 'Paths in z', zh: 'z 中的路径' },
      shape: cloudShape,
      draw: (box) => pathMarks(context, box, history, plans()),
    }
    const frames = STORED_FRAMES.toLocaleString('en')
    return {
      finding: () => planFinding(plans()),
      panels: rowOf([columnOf([ends, paths], [0.55, 1]), columnOf(routes, [], 18)], [1, 2], 40),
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
