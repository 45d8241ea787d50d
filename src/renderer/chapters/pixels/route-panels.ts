import { memoize } from '@shared/base/memoize'
import { clamp, fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { PLAN_POINTS, type Route } from '@shared/learning/arm/planning'
import type { Arm } from '@shared/learning/worlds/arm'
import { add, scale, subtract, type Vector } from '@shared/math/points'
import { lineEntry } from '../../figure/charts/estimates'
import { type Box, centre, columns, inset, right, units } from '../../figure/geometry'
import { legend, type Marks, rect, type ShapeStyle, text } from '../../figure/marks'
import { type Arrangement, columnOf, foldable, type Panel, type Table } from '../../figure/panel'
import { categoryInks, type Ink, sizes } from '../../figure/theme'
import { pictureOf } from '../common/arm-marks'
import { pictureMarks, type SmallPicture } from '../common/mosaic'
import { type History, LAST } from './history'
import { costRatio, type Plans, ratioText } from './plan-finding'
import { type Context, runOf } from './settings'

export const LAST_POINT = PLAN_POINTS - 1

export const ways: Record<keyof Plans, { name: Phrase; heading: Phrase; style: ShapeStyle & { stroke: Ink } }> = {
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

/** Where the arm is on a route at the scene's step. */
export function poseOn({ poses }: Route, step: number): Vector {
  const point = clamp(Math.floor(step), 0, LAST_POINT - 1)
  return add(poses[point], scale(subtract(poses[point + 1], poses[point]), Math.min(1, step - point)))
}

const planTable = (id: keyof Plans, route?: Route): Table | undefined =>
  route && {
    name: `${id} plan`,
    columns: ['point', 'z1', 'z2', 'z3', 'cost', 'length'],
    rows: route.poses.map((z, i) => [i + 1, ...z, route.cost, route.length]),
  }

const blends = memoize((key: string): SmallPicture => {
  const [arm, start, goal, share] = JSON.parse(key) as [Arm, Vector, Vector, number]
  const [from, to] = [pictureOf(arm, start), pictureOf(arm, goal)]
  return { ...from, values: from.values.map((grey, i) => Math.round(grey + share * (to.values[i] - grey))) }
}, 2 * PLAN_POINTS)

/** A point on the straight line between the pictures of a route's ends. */
const blendOf = (arm: Arm, { poses }: Route, share: number) =>
  blends(JSON.stringify([arm, poses[0], poses[LAST_POINT], share]))

/** A route's pictures in a row, and after them the arm that plays it. */
function routeMarks(context: Context, box: Box, id: keyof Plans, history: History, plans?: Plans): Marks {
  const { arm } = runOf(context)
  const { heading, style } = ways[id]
  const route = plans?.[id]
  const isWide = box.width >= 700
  const room = inset(box, { top: isWide ? 38 : 70 })
  const hasBlends = id === 'pixels'
  const free = hasBlends ? Math.max(room.height / 2, room.height - room.width / PLAN_POINTS) - 5 : room.height
  const side = Math.min(free, room.width / 6.5)
  const [strip, player] = columns({ ...room, height: side }, [1, units(side)], 18)
  const cells = columns(strip, Array(PLAN_POINTS).fill(1), 5)
  // The blends lie over the poses that they are decoded to, and the arm that plays lies beside the poses.
  const drop = hasBlends ? Math.min(side, cells[0].width) + 5 : 0
  const dropped = (cell: Box) => ({ ...cell, y: cell.y + drop })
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
    hasBlends && cells.map((cell, i) => pictureMarks(blendOf(arm, route, i / LAST_POINT), cell)),
    hasBlends &&
      text({ en: 'blends', zh: '混合' }, [centre(player)[0], centre(player)[1] - 12], {
        size: sizes.least,
        ink: 'muted',
        align: 'centre',
        width: side + 18,
      }),
    route.poses.map((z, i) => pictureMarks(pictureOf(arm, z), dropped(cells[i]), i === now ? frame : undefined)),
    pictureMarks(pictureOf(arm, poseOn(route, context.scene.step)), dropped(player), frame),
  ]
}

/** The four ways from the start to the goal, one under another. */
export function routePanels(context: Context, history: History, plans: () => Plans | undefined): Arrangement {
  const panels = wayIds.map((id): Panel => ({
    id,
    name: ways[id].name,
    shape:
      id === 'pixels'
        ? foldable(760, 236, 212, { maxHeightPerWidth: 0.41 })
        : foldable(760, 152, 152, { maxHeightPerWidth: 0.29 }),
    draw: (box) => routeMarks(context, box, id, history, plans()),
    tables: () => [planTable(id, plans()?.[id])],
  }))
  return columnOf(panels, [1, 1.55, 1, 1], 18)
}
