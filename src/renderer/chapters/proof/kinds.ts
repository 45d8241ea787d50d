import { mapPresets, type MapSpec } from '@shared/document/map-spec'
import { openingRotation } from '@shared/maps/rotation'
import { cloudPanel, colouredBy } from '../../figure/charts/cloud'
import { dotEntry, measuredFrom } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { lampMark } from '../../figure/charts/lamps'
import { carryBy, lattice } from '../../figure/charts/landmarks'
import { streamClouds } from '../../figure/charts/stream'
import { viewOf } from '../../figure/charts/view'
import { centre, columns, inset, rows } from '../../figure/geometry'
import { legend, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { pointsControl, rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { studyMap } from '../common/map-study'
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

/** From the strongest to the weakest: each keeps one property fewer. */
const ladder = [
  { name: { en: 'Exactly', zh: '完全可识别' }, tex: 'h=z', map: { ...openingRotation, angle: 0 } },
  { name: { en: 'Up to order and sign', zh: '至多差置换与符号' }, tex: 'h=Pz', map: permutation },
  { name: { en: 'Up to a rotation', zh: '至多差一个旋转' }, tex: 'h=Qz', map: openingRotation },
  { name: { en: 'Not linearly', zh: '非线性纠缠' }, tex: 'h=R(1.5z_3)\\,z', map: twist },
]
const THEOREM = 2

export const kinds: ChapterView<Settings> = {
  label: { en: 'Kinds of identifiability', zh: '几种可识别性' },

  figure(context) {
    const { scene, box } = context
    const frames = streamClouds(context, 3, twist)
    const studies = ladder.map(({ map, tex }) => studyMap(context, map, tex))
    const [{ measured, floor }] = studies
    return {
      title: {
        en: 'The theorem recovers $z$ up to a rotation, and no further',
        zh: '定理把 $z$ 恢复到只差一个旋转，不能更进一步',
      },
      marks: columns(box, [1, 1, 1, 1], 12).map((card, i) => {
        const { map, measured: own } = studies[i]
        const [name, cloud, list, loss, note] = rows(inset(card, { top: 14, bottom: 14 }), [110, 1, 220, 56, 70], 8)
        const view = viewOf(cloud, scene.camera, 3)
        const x = centre(card)[0]
        return [
          rect(card, i === THEOREM ? { stroke: 'accent', width: 3 } : { stroke: 'grid' }, 16),
          text(ladder[i].name, [x, name.y + 26], {
            size: sizes.heading,
            bold: true,
            align: 'centre',
            width: card.width - 20,
            ink: i === THEOREM ? 'accent' : 'ink',
          }),
          cloudPanel(
            `kind-${i}`,
            view,
            `$${ladder[i].tex}$`,
            frames && colouredBy(frames.z, map.matrix ? frames.z : frames.h, map.matrix),
          ),
          lattice(view, carryBy(map)),
          text({ en: 'keeps', zh: '保持' }, [card.x + 24, list.y + 16], { ink: 'muted', size: sizes.small }),
          properties.map((words, j) =>
            legend(
              [{ words, ink: j >= i ? 'ink' : 'muted', swatch: (at) => lampMark(at, j >= i) }],
              [card.x + 24, list.y + 58 + 43 * j],
              { size: sizes.body, width: card.width - 30 },
            ),
          ),
          own &&
            legend([{ ...dotEntry(`$L=${intervalTex(own.loss)}$`), ink: 'ink' }], [card.x + 24, centre(loss)[1]], {
              size: sizes.body,
              width: card.width - 30,
            }),
          text(
            [
              { en: 'Ties with every rotation', zh: '与任何旋转并列' },
              { en: 'What ICA aims for', zh: 'ICA 追求的目标' },
              { en: 'What Theorem 1 gives', zh: '定理 1 的结论' },
              { en: 'Ruled out by alignment', zh: '被对齐排除' },
            ][i],
            [x, centre(note)[1]],
            { align: 'centre', width: card.width - 20, ink: i === THEOREM ? 'accent' : 'muted', bold: i === THEOREM },
          ),
        ]
      }),
      facts: [
        rhoFact(scene),
        { en: `floor $${numberTex(floor)}$`, zh: `下界 $${numberTex(floor)}$` },
        seedFact(scene),
        measured && measuredFrom(measured.samples),
      ],
      explanation: {
        en: 'The first three maps have the same loss and the same output law, so no amount of training can prefer one. A Gaussian has no special axes to recover. Only the last map is told apart, by its loss.',
        zh: '前三个映射的损失和输出分布完全相同，无论怎样训练都无法偏向其中之一：高斯分布本就没有特殊的坐标轴。只有最后一个映射能凭损失被区分出来。',
      },
      tables: [
        {
          name: 'losses',
          columns: ['map', 'exact', 'measured', 'standardError'],
          rows: studies.flatMap(({ loss, measured: own }, i) =>
            loss && own ? [[ladder[i].name.en, loss.value, own.loss.measured, own.loss.standardError]] : [],
          ),
        },
      ],
    }
  },

  controls: ({ scene }) => ({
    key: 'rho',
    main: [rhoControl(scene), pointsControl(scene)],
    more: samplingControls(scene),
  }),
}
