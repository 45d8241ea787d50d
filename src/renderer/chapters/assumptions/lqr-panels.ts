import { range } from '@shared/base/numbers'
import { type Vector, withinRadius } from '@shared/math/points'
import { belowCloudHeading, cloudMarks } from '../../figure/charts/cloud'
import { lineEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { pointHandle, spacePath, spacePaths } from '../../figure/charts/landmarks'
import { belowHeading, heading } from '../../figure/charts/plot'
import { table } from '../../figure/charts/table'
import { project, REACH, viewOf } from '../../figure/charts/view'
import type { FigureContext } from '../../figure/context'
import { bottom, type Box, centre, centredIn, inset } from '../../figure/geometry'
import { circle, legend, type LegendEntry, type Marks, still, type View, type Words } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { costOf, OTHER_AXIS, type Solutions } from './lqr-problem'
import type { Settings } from './settings'

const START_RADIUS = 3
const VIEW_MARGIN = 1.08

const steerers = {
  inZ: { words: { en: 'steered by $z$', zh: '依据 $z$ 控制' }, style: { stroke: 'dust', width: 15 } },
  inH: { words: { en: 'steered by $h$', zh: '依据 $h$ 控制' }, style: { stroke: 'accent', width: 3 } },
} as const
const contourStyle = { stroke: 'outline', width: 1.5, dashed: true } as const
const planeShape = atLeast(360, 440, { maxHeightPerWidth: 1.3 })

const inSpace = (path: number[][]) => path.map(([x, y]): Vector => [x, y, 0])

/** A plane with the goal, and the curves on which the cost's formula is constant. */
function planeIn(
  context: FigureContext<Settings>,
  id: string,
  box: Box,
  title: Words,
  key: LegendEntry[],
  { inZ, inH, seenPath }: Solutions,
) {
  const room = inset(belowCloudHeading(box), { bottom: 44 })
  const side = Math.min(room.width, room.height)
  // Both planes widen alike for a path that would leave either.
  const reach = Math.max(REACH, VIEW_MARGIN * Math.max(...[inZ.states, inH.states, seenPath].flat(2).map(Math.abs)))
  const view = viewOf(centredIn(room, { width: side, height: side }), context.scene.camera, 2, reach)
  const stretch = context.settings.oneAxis ? 1 / Math.sqrt(OTHER_AXIS) : 1
  const contours = [1, 2, 3].map((radius) =>
    range(0, 120).map((i): Vector => {
      const angle = (Math.PI * i) / 60
      return [radius * Math.cos(angle), radius * stretch * Math.sin(angle), 0]
    }),
  )
  const marks = [
    cloudMarks(id, view, title),
    spacePaths(view, contours, contourStyle),
    legend(key, [centre(box)[0], bottom(view.box) + 28], { align: 'centre', width: box.width }),
  ]
  return { view, marks }
}

/** The path of the controller that sees h. A dot at each step shows where it lingers. */
const steppedPath = (view: View, path: Vector[]): Marks => [
  spacePath(view, path, steerers.inH.style),
  {
    type: 'cloud',
    view,
    layers: [{ positions: still(Float32Array.from(path.flat())), paint: { by: 'ink', ink: 'accent' }, radius: 4.5 }],
  },
]

const goalMark = (view: View) => circle(view.origin, 7, { fill: 'ink', halo: true })

function pathsMarks(context: FigureContext<Settings>, box: Box, solutions: Solutions): Marks {
  const key = Object.values(steerers).map(({ words, style }) => lineEntry(words, style))
  const { view, marks } = planeIn(
    context,
    'paths',
    box,
    { en: 'in the world $z$', zh: '在世界 $z$ 中' },
    key,
    solutions,
  )
  const [start] = inSpace(solutions.inZ.states)
  const label = { en: 'Start: arrow keys move it', zh: '起点：方向键移动' }
  return [
    marks,
    spacePath(view, inSpace(solutions.inZ.states), steerers.inZ.style),
    steppedPath(view, inSpace(solutions.inH.states)),
    goalMark(view),
    pointHandle(view, start, { id: 'launch', label }, (shift) =>
      context.change(({ launch }) => ({ launch: withinRadius(shift(launch), START_RADIUS, 2) })),
    ),
  ]
}

export const pathsPanel = (context: FigureContext<Settings>, solutions: () => Solutions): Panel => ({
  id: 'paths',
  name: { en: 'Both paths in the world', zh: '世界中的两条路径' },
  shape: planeShape,
  draw: (box) => pathsMarks(context, box, solutions()),
  tables: () =>
    (['inZ', 'inH'] as const).map((key, i) => {
      const { states, controls } = solutions()[key]
      return {
        name: `steered by ${'zh'[i]}`,
        columns: ['step', 'z1', 'z2', 'u1', 'u2'],
        rows: states.map((z, t) => [t, ...z, ...(controls.at(t) ?? ['', ''])]),
      }
    }),
})

export const seenPanel = (context: FigureContext<Settings>, title: Words, solutions: () => Solutions): Panel => ({
  id: 'seen',
  name: { en: 'The path seen in h', zh: '在 h 中看到的路径' },
  shape: planeShape,
  draw(box) {
    const key = [lineEntry({ en: 'curves of equal cost', zh: '等代价线' }, contourStyle)]
    const { view, marks } = planeIn(context, 'seen', box, title, key, solutions())
    const path = inSpace(solutions().seenPath)
    return [
      marks,
      steppedPath(view, path),
      circle(project(view, path[0]), 7, { fill: 'accent', clip: view.box }),
      goalMark(view),
    ]
  },
  tables: () => [
    { name: 'seen path', columns: ['step', 'h1', 'h2'], rows: solutions().seenPath.map((h, t) => [t, ...h]) },
  ],
})

const costNames = [
  { en: 'distance', zh: '距离' },
  { en: 'pushes', zh: '推力' },
  { en: 'total', zh: '合计' },
]

export function costsPanel(solutions: () => Solutions): Panel {
  const costs = ({ inZ, inH } = solutions()) =>
    [inZ, inH].map((path) => [path.stateCost, path.controlCost, costOf(path)])
  return {
    id: 'costs',
    name: { en: 'True costs', zh: '真实代价' },
    shape: atLeast(310, 260, { maxWidth: 560, maxHeight: 320 }),
    draw(room) {
      const box = centredIn(room, { width: 560, height: 320 })
      const lines = costNames.map((name, i) => ({
        cells: [name, ...costs().map((own) => `$${numberTex(own[i], 2)}$`)],
        ink: i === 2 ? ('accent' as const) : ('ink' as const),
      }))
      const header = [{ en: 'steered by', zh: '依据' }, '$z$', '$h$']
      return [
        heading({ en: 'Each path’s true cost', zh: '每条路径的真实代价' }, box),
        table(belowHeading(box), [1.2, 1, 1], header, lines),
      ]
    },
    tables: () => [
      {
        name: 'costs',
        columns: ['steeredBy', 'state', 'control', 'total'],
        rows: costs().map((own, i) => ['zh'[i], ...own]),
      },
    ],
  }
}
