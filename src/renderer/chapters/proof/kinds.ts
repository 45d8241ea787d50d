import { lazy } from '@shared/base/memoize'
import { mapPresets, type MapSpec } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { isTie } from '@shared/maps/assessment'
import { openingRotation } from '@shared/maps/rotation'
import { belowCloudHeading, cloudMarks, colouredBy } from '../../figure/charts/cloud'
import { dotEntry } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { lampMark } from '../../figure/charts/lamps'
import { carryBy, lattice } from '../../figure/charts/landmarks'
import { type Clouds, streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { type Box, centre, centredIn, columns, inset, rows, units } from '../../figure/geometry'
import { legend, type Marks, rect, text } from '../../figure/marks'
import { NARROW, type Panel, rowOf, type Table } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { pointsControl, rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { tieFinding } from '../common/findings'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const twist: MapSpec = { kind: 'twist', a: 1.5 }
const permutation = mapPresets.filter(({ spec, dimension }) => spec.kind === 'permutation' && dimension === 3)[0].spec

const properties = [
  { en: 'each axis', zh: '每条坐标轴' },
  { en: 'the set of axes', zh: '坐标轴的集合' },
  { en: 'lengths and angles', zh: '长度与角度' },
  { en: 'Gaussian shape', zh: '高斯形状' },
]

/** The kinds run from the strongest to the weakest, and each keeps one property fewer. */
const ladder = [
  {
    id: 'exact',
    name: { en: 'Exactly', zh: '完全可识别' },
    tex: 'h=z',
    map: { ...openingRotation, angle: 0 },
    note: { en: 'Ties with every rotation', zh: '与任何旋转并列' },
  },
  {
    id: 'permutation',
    name: { en: 'Up to order and sign', zh: '至多差置换与符号' },
    tex: 'h=Pz',
    map: permutation,
    note: { en: 'What ICA aims for', zh: 'ICA 追求的目标' },
  },
  {
    id: 'rotation',
    name: { en: 'Up to a rotation', zh: '至多差一个旋转' },
    tex: 'h=Qz',
    // About this axis the cube keeps three faces towards the opening camera.
    map: { ...openingRotation, axis: [0.5, 0.3, 0.8], angle: 40 } satisfies MapSpec,
    note: { en: 'What Theorem 1 gives, mirrors included', zh: '定理 1 的结论（含镜像）' },
    tiedNote: { en: 'Theorem 1 needs $0<\\rho<1$', zh: '定理 1 要求 $0<\\rho<1$' },
  },
  {
    id: 'nonlinear',
    name: { en: 'Not linearly', zh: '非线性纠缠' },
    tex: 'h=R(1.5z_3)\\,z',
    map: twist,
    note: { en: 'Ruled out by alignment', zh: '被对齐排除' },
    tiedNote: { en: 'Ties too, at this $\\rho$', zh: '在这个 $\\rho$ 下同样并列' },
  },
]
const THEOREM = 2

/** A tall card has its cloud above its list, and a wide one has it beside. */
function partsOf(card: Box) {
  const inside = inset(card, { top: 14, bottom: 14 })
  if (card.height >= 740) {
    const [name, cloud, list, loss, note] = rows(inside, [units(110), 1, units(220), units(56), units(70)], 8)
    return { name, cloud, list, loss, note }
  }
  const [name, body, note] = rows(inside, [units(52), 1, units(44)], 4)
  const [cloud, side] = columns(body, [1, units(284)], 0)
  const [list, loss] = rows(centredIn(side, { height: 270 }), [units(220), 1], 0)
  return { name, cloud: belowCloudHeading(cloud), list, loss, note }
}

function card(
  box: Box,
  i: number,
  { map, measured }: MapStudy,
  { camera, rho }: Scene,
  frames: Clouds | undefined,
): Marks {
  const { name, cloud, list, loss, note } = partsOf(box)
  const view = viewOf(cloud, camera, 3)
  const [x] = centre(box)
  const tie = isTie(rho)
  const isTheorem = i === THEOREM && !tie
  const centred = { align: 'centre', width: box.width - 20 } as const
  const listed = { size: sizes.body, width: list.width - 30 }
  return [
    rect(box, isTheorem ? { stroke: 'accent', width: 3 } : { stroke: 'grid' }, 16),
    text(ladder[i].name, [x, name.y + 26], {
      ...centred,
      size: sizes.heading,
      bold: true,
      ink: isTheorem ? 'accent' : 'ink',
    }),
    cloudMarks(
      `kind-${i}`,
      view,
      `$${ladder[i].tex}$`,
      frames && colouredBy(frames.z, map.matrix ? frames.z : frames.h, map.matrix),
    ),
    lattice(view, carryBy(map)),
    text({ en: 'keeps', zh: '保持' }, [list.x + 24, list.y + 16], { ink: 'muted', size: sizes.small }),
    properties.map((words, j) =>
      legend(
        [{ words, ink: j >= i ? 'ink' : 'muted', swatch: (at) => lampMark(at, j >= i) }],
        [list.x + 24, list.y + 58 + 43 * j],
        listed,
      ),
    ),
    measured &&
      legend(
        [{ ...dotEntry(`$L=${intervalTex(measured.loss)}$`), ink: 'ink' }],
        [loss.x + 24, centre(loss)[1]],
        listed,
      ),
    text((tie && ladder[i].tiedNote) || ladder[i].note, [x, note.y + 20], {
      ...centred,
      lines: note.height > 60 ? 2 : 1,
      ink: isTheorem ? 'accent' : 'muted',
      bold: isTheorem,
    }),
  ]
}

const upToRotation = {
  id: 'upToRotation',
  headline: {
    en: 'The theorem recovers $z$ up to a rotation or a mirror, and no further',
    zh: '定理把 $z$ 恢复到只差一个旋转或镜像，不能更进一步',
  },
  reason: { en: 'Only the last map is told apart, by its loss.', zh: '只有最后一个映射能凭损失被区分出来。' },
}

export const kinds: ChapterView<Settings> = {
  label: { en: 'Kinds of identifiability', zh: '几种可识别性' },

  figure(context) {
    const { scene, shows } = context
    const frames = lazy(() => streamClouds(context, 3, shows('nonlinear') ? twist : undefined))
    const studies = ladder.map(({ map, tex }) => studyMap(context, map, tex))
    const losses = (): Table => ({
      name: 'losses',
      columns: ['map', 'exact', 'measured', 'standardError'],
      rows: ladder.flatMap(({ id, name }, i) => {
        if (!shows(id)) return []
        const { loss, measured } = studies[i]
        return loss && measured ? [[name.en, loss.value, measured.loss.measured, measured.loss.standardError]] : []
      }),
    })
    const cards = ladder.map(({ id, name }, i): Panel => ({
      id,
      name,
      shape: {
        least: [
          { width: 290, height: 750 },
          { width: NARROW, height: 420 },
        ],
        maxWidth: 820,
        maxHeight: 906,
      },
      draw: (box) => card(box, i, studies[i], scene, frames()),
      tables: () => [losses()],
      ...studies[i].sampling,
    }))
    const floor = numberTex(studies[0].floor)
    return {
      finding: () => (isTie(scene.rho) ? tieFinding(scene.rho) : upToRotation),
      panels: rowOf(cards, [], 12),
      facts: [rhoFact(scene), { en: `floor $${floor}$`, zh: `下界 $${floor}$` }, seedFact(scene)],
      explanation: {
        en: 'The first three maps have the same loss and the same output law, so no amount of training can prefer one. A Gaussian has no special axes to recover.',
        zh: '前三个映射的损失和输出分布完全相同，无论怎样训练都无法偏向其中之一：高斯分布本就没有特殊的坐标轴。',
      },
    }
  },

  controls: ({ scene }) => ({
    key: 'rho',
    main: [rhoControl(scene), pointsControl(scene)],
    more: samplingControls(scene),
  }),
}
