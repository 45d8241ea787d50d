import { fixed, sum } from '@shared/base/numbers'
import { buildMap, type MapSpec, mapTex } from '@shared/document/map-spec'
import { twistStrengths } from '@shared/engine/jobs/assumptions'
import { openingRotation, rotationMatrix } from '@shared/maps/rotation'
import { times, transpose } from '@shared/math/matrix'
import { flattened, norm, subtract, type Vector } from '@shared/math/points'
import { cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { type Carry, carryBy, outwardLabels, pointHandle, segment, spacePath } from '../../figure/charts/landmarks'
import { streamClouds } from '../../figure/charts/stream'
import { project, viewOf } from '../../figure/charts/view'
import { type Box, centre, columns, inset, right, rows } from '../../figure/geometry'
import { arrow, circle, type Dots, type Marks, text, type View } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { pointsControl, seedControl, settingDimension, settingSlider } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const ends = [
  { key: 'start', tex: 'A', label: { en: 'Start: arrow keys move it', zh: '起点：方向键移动' } },
  { key: 'goal', tex: 'B', label: { en: 'Goal: arrow keys move it', zh: '目标：方向键移动' } },
] as const

const lengthOf = (path: Vector[]) => sum(path.slice(1).map((point, i) => norm(subtract(point, path[i]))))

function route(view: View, path: Vector[]): Marks {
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

export const planning: ChapterView<Settings> = {
  label: { en: 'Why a rotation is enough', zh: '为什么旋转就够了' },

  figure(context) {
    const { scene, settings, box, change } = context
    const { dimension, bend } = settings
    const rotation = { ...openingRotation, dimension }
    const bent = (a: number): MapSpec => ({ kind: dimension === 2 ? 'spiral' : 'twist', a })
    const frames = streamClouds(context, dimension, bent(bend))
    const places = ends.map(({ key }) => flattened(settings[key], dimension))
    const shortest = lengthOf(places)

    function row(band: Box, spec: MapSpec, back: Carry, dots: Dots | undefined) {
      const [hBox, between, zBox] = columns(inset(band, { top: 44 }), [1, 330, 1], 0)
      const [hView, zView] = [hBox, zBox].map((side) => viewOf(side, scene.camera, dimension, 3.3))
      const [from, to] = carryBy(buildMap(spec))(places)
      const plan = segment(from, to, 96)
      const walked = back(plan)
      const detour = shortest > 0 ? lengthOf(walked) / shortest : 1
      const [x, y] = centre(between)
      const faded = (shown?: Dots) => shown && { ...shown, radius: Math.min(1.8, 140 / Math.sqrt(scene.points)) }
      const marks: Marks = [
        cloudPanel(
          `${spec.kind}-h`,
          hView,
          { en: `plan in $h=${mapTex(spec).short}$`, zh: `在 $h=${mapTex(spec).short}$ 中规划` },
          faded(dots),
        ),
        route(hView, plan),
        arrow([between.x + 50, y], [right(between) - 50, y]),
        text({ en: 'pulled back', zh: '拉回' }, [x, y - 32], { align: 'centre', ink: 'muted' }),
        text(
          { en: `$${fixed(detour, 2)}\\times$ the shortest way`, zh: `最短路程的 $${fixed(detour, 2)}$ 倍` },
          [x, y + 40],
          { align: 'centre', size: sizes.heading, ink: detour < 1.005 ? 'good' : 'bad', width: between.width },
        ),
        cloudPanel(
          `${spec.kind}-z`,
          zView,
          { en: 'what happens in $z$', zh: '在 $z$ 中实际走的路' },
          faded(frames && colouredBy(frames.z)),
        ),
        spacePath(zView, places, { stroke: 'muted', dashed: true }),
        route(zView, walked),
        ends.map(({ key, label }, i) =>
          pointHandle(zView, places[i], { id: `${spec.kind}-${key}`, label }, (shift) =>
            change((now) => ({ [key]: shift(now[key]) })),
          ),
        ),
      ]
      return { marks, numbers: [spec.kind, lengthOf(walked), shortest] }
    }

    const [above, below] = rows(box, [1, 1], 16)
    const q = rotationMatrix(rotation)
    const plans = [
      row(
        above,
        rotation,
        (path) => path.map((point) => times(transpose(q), point)),
        frames && colouredBy(frames.z, frames.z, q),
      ),
      row(below, bent(bend), carryBy(buildMap(bent(-bend))), frames && colouredBy(frames.z, frames.h)),
    ]
    return {
      title: { en: 'A rotation is enough: straight plans stay straight', zh: '旋转就够了：直线规划仍是直线' },
      marks: plans.map(({ marks }) => marks),
      facts: [
        { en: 'constructed maps', zh: '构造的映射' },
        seedFact(scene),
        { en: 'holds for costs that no rotation changes', zh: '仅适用于旋转不变的代价' },
      ],
      explanation: {
        en: 'A planner that sees only h walks straight from A to B. If h is a rotation, that is also the shortest way in the real world. If h is scrambled, the same plan is a detour. Drag the rings to move A and B.',
        zh: '只看得到 h 的规划器，会从 A 直线走到 B。如果 h 是旋转，这在真实世界里也是最短路；如果 h 被打乱了，同样的规划就成了绕路。拖动圆环可以移动 A 和 B。',
      },
      tables: [{ name: 'plans', columns: ['map', 'lengthInZ', 'shortest'], rows: plans.map(({ numbers }) => numbers) }],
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
