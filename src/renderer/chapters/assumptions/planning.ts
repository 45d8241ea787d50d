import { lazy } from '@shared/base/memoize'
import { fixed } from '@shared/base/numbers'
import { buildMap, type MapSpec, mapTex } from '@shared/document/map-spec'
import { twistStrengths } from '@shared/engine/jobs/assumptions'
import { openingRotation, rotationMatrix } from '@shared/maps/rotation'
import { times, transpose } from '@shared/math/matrix'
import { flattened, norm, type Vector, withinRadius } from '@shared/math/points'
import { cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { type Carry, carryBy, outwardLabels, pointHandle, segment, spacePath } from '../../figure/charts/landmarks'
import { type Clouds, streamClouds } from '../../figure/charts/stream'
import { project, viewOf } from '../../figure/charts/view'
import type { FigureContext } from '../../figure/context'
import { type Box, centre, columns, inset, rows, units } from '../../figure/geometry'
import { arrow, circle, type Dots, type Marks, text, type View } from '../../figure/marks'
import { columnOf, foldable, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pointsControl, seedControl, settingDimension, settingSlider } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { assessRoute, planningFinding, type Route } from './planning-finding'
import type { Settings } from './settings'

const ends = [
  { key: 'start', tex: 'A', label: { en: 'Start: arrow keys move it', zh: '起点：方向键移动' } },
  { key: 'goal', tex: 'B', label: { en: 'Goal: arrow keys move it', zh: '目标：方向键移动' } },
] as const

/** Every map here keeps lengths from the origin, so a plan whose ends lie in a ball stays in that ball, in h and in z. */
const END_RADIUS = 3
/** The view is wider than the ball, to hold the labels of the ends. */
const VIEW_MARGIN = 1.2

function routeMarks(view: View, path: Vector[]): Marks {
  const [from, to] = [project(view, path[0]), project(view, path[path.length - 1])]
  return [
    spacePath(view, path, { width: 5, halo: true }),
    [from, to].map((at) => circle(at, 8, { fill: 'ink', clip: view.box })),
    outwardLabels(view, [
      { tex: ends[0].tex, at: from, from: to },
      { tex: ends[1].tex, at: to, from },
    ]),
  ]
}

/** A straight plan in h, and the way that it takes in z. */
interface Plan {
  spec: MapSpec
  inH: Vector[]
  inZ: Vector[]
  route: Route
  /** The cloud of h, given the frames. */
  dots(frames: Clouds): Dots
}

const ARROW_ROOM = 330

const routeInks = { straight: 'good', detour: 'bad', samePlace: 'muted' } as const

const routeWords = ({ ratio }: Route) =>
  ratio === undefined
    ? { en: 'already there', zh: '已在终点' }
    : { en: `$${fixed(ratio, 2)}\\times$ the shortest way`, zh: `最短路程的 $${fixed(ratio, 2)}$ 倍` }

function planMarks(context: FigureContext<Settings>, box: Box, plan: Plan, frames?: Clouds): Marks {
  const { spec, inH, inZ, route, dots } = plan
  const { scene, settings, change } = context
  const places = ends.map(({ key }) => flattened(settings[key], settings.dimension))
  // An end can lie further out in a saved scene, or after a change of dimension.
  const reach = VIEW_MARGIN * Math.max(END_RADIUS, ...places.map(norm))
  // In a narrow box the two clouds touch, and the arrow goes beneath them.
  const isWide = box.width >= 900
  const [above, beneath] = rows(inset(box, { top: 44 }), [1, units(isWide ? 0 : 116)], 0)
  const [hBox, middle, zBox] = columns(above, [1, units(isWide ? ARROW_ROOM : 0), 1], 0)
  const [hView, zView] = [hBox, zBox].map((side) => viewOf(side, scene.camera, settings.dimension, reach))
  const [x, y] = centre(isWide ? middle : beneath)
  const faded = (shown?: Dots) => shown && { ...shown, radius: Math.min(1.8, 140 / Math.sqrt(scene.points)) }
  return [
    cloudMarks(
      `${spec.kind}-h`,
      hView,
      { en: `plan in $h=${mapTex(spec).short}$`, zh: `在 $h=${mapTex(spec).short}$ 中规划` },
      faded(frames && dots(frames)),
    ),
    routeMarks(hView, inH),
    arrow([x - 115, y], [x + 115, y]),
    text({ en: 'pulled back', zh: '拉回' }, [x, y - 32], { align: 'centre', ink: 'muted' }),
    text(routeWords(route), [x, y + 40], {
      align: 'centre',
      size: sizes.heading,
      ink: routeInks[route.id],
      width: ARROW_ROOM,
    }),
    cloudMarks(
      `${spec.kind}-z`,
      zView,
      { en: 'what happens in $z$', zh: '在 $z$ 中实际走的路' },
      faded(frames && colouredBy(frames.z)),
    ),
    spacePath(zView, places, { stroke: 'muted', dashed: true }),
    routeMarks(zView, inZ),
    ends.map(({ key, label }, i) =>
      pointHandle(zView, places[i], { id: `${spec.kind}-${key}`, label }, (shift) =>
        change((now) => ({ [key]: withinRadius(shift(now[key]), END_RADIUS, now.dimension) })),
      ),
    ),
  ]
}

export const planning: ChapterView<Settings> = {
  label: { en: 'Straight plans', zh: '直线规划' },

  figure(context) {
    const { scene, settings, shows } = context
    const { dimension, bend } = settings
    const rotation = { ...openingRotation, dimension }
    const q = rotationMatrix(rotation)
    const bent = (a: number): MapSpec => ({ kind: dimension === 2 ? 'spiral' : 'twist', a })
    const frames = lazy(() => streamClouds(context, dimension, shows('bent') ? bent(bend) : undefined))
    const places = ends.map(({ key }) => flattened(settings[key], dimension))

    const planIn = (spec: MapSpec, back: Carry, dots: Plan['dots']) =>
      lazy((): Plan => {
        const [from, to] = carryBy(buildMap(spec))(places)
        const inH = segment(from, to, 96)
        const inZ = back(inH)
        return { spec, inH, inZ, route: assessRoute(inZ, places), dots }
      })
    const plans = [
      {
        id: 'rotation',
        name: { en: 'Plan in a rotation', zh: '在旋转中规划' },
        plan: planIn(
          rotation,
          (path) => path.map((point) => times(transpose(q), point)),
          ({ z }) => colouredBy(z, z, q),
        ),
      },
      {
        id: 'bent',
        name: { en: 'Plan in a bent map', zh: '在弯曲的映射中规划' },
        plan: planIn(bent(bend), carryBy(buildMap(bent(-bend))), ({ z, h }) => colouredBy(z, h)),
      },
    ]
    const lengths = (): Table => ({
      name: 'plans',
      columns: ['map', 'lengthInZ', 'shortest'],
      rows: plans
        .filter(({ id }) => shows(id))
        .map(({ plan }) => [plan().spec.kind, plan().route.length, plan().route.shortest]),
    })
    const path = (id: string, { inH, inZ }: Plan): Table => ({
      name: `${id} path`,
      columns: ['h', 'z'].flatMap((name) => [1, 2, 3].slice(0, dimension).map((axis) => name + axis)),
      rows: inH.map((point, i) => [point, inZ[i]].flatMap((place) => place.slice(0, dimension))),
    })
    return {
      finding: () => planningFinding(plans[1].plan().route),
      panels: columnOf(
        plans.map(({ id, name, plan }) => ({
          id,
          name,
          shape: foldable(1000, 380, 424),
          draw: (box: Box) => planMarks(context, box, plan(), frames()),
          tables: () => [lengths(), path(id, plan())],
        })),
        [],
        16,
      ),
      facts: [
        { en: 'constructed maps', zh: '构造的映射' },
        seedFact(scene),
        { en: 'holds for costs that no rotation changes', zh: '仅适用于旋转不变的代价' },
      ],
      explanation: {
        en: 'A planner that sees only h walks straight from A to B. If h is a rotation, that is also the shortest way in the real world. If h is scrambled, the same plan can be a detour. Drag the rings to move A and B.',
        zh: '只看得到 h 的规划器，会从 A 直线走到 B。如果 h 是旋转，这在真实世界里也是最短路；如果 h 被打乱了，同样的规划就可能绕路。拖动圆环可以移动 A 和 B。',
      },
    }
  },

  controls: (context) => ({
    key: 'bend',
    main: [
      settingSlider(context, 'bend', { en: 'Strength a', zh: '强度 a' }, { ...twistStrengths, decimals: 2 }),
      settingDimension(context),
    ],
    more: [pointsControl(context.scene), seedControl(context.scene)],
  }),
}
