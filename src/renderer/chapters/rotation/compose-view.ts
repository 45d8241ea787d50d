import * as v from 'valibot'
import type { Phrase } from '@shared/base/phrase'
import { corner } from '@shared/math/matrix'
import { type Move, moveOf } from '@shared/math/rotation-forms'
import { dotEntry, lineEntry } from '../../figure/charts/estimates'
import { intervalTex, numberTex } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { centre } from '../../figure/geometry'
import { legend, text, type View } from '../../figure/marks'
import { atLeast, columnOf, NARROW, type Panel, rowOf } from '../../figure/panel'
import { rhoFact, seedFact } from '../common/facts'
import { lossTable } from '../common/loss-panel'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { specOf } from './chosen-q'
import { cardsPanel } from './compose-cards'
import { composeControls, lookAcrossProducts, makeMoves, setSelectedMove } from './compose-controls'
import { composeFinding, isTwoMirrors } from './compose-finding'
import { type Composition, compositionOf, type Sequence } from './composition'
import { moveGrips } from './move-grips'
import { moveFixtures, planeFixture } from './move-marks'
import { kindOfMove, moveWords } from './move-words'
import { type Context, type Settings, settingsSchema } from './settings'
import { axisNames, carriedBy, dotsFact, type Fixture, spaceMarks, spaceView } from './space'

const SHAPE_SIZE = 1.05

type Order = 'listed' | 'reversed'

const names: Record<Order, { cloud: Phrase; product: Phrase }> = {
  listed: { cloud: { en: 'In the listed order', zh: '按列出的次序' }, product: { en: 'The product', zh: '乘积' } },
  reversed: {
    cloud: { en: 'In reverse order', zh: '按相反的次序' },
    product: { en: 'The reverse product', zh: '倒序的乘积' },
  },
}

/** What a finished order amounts to, in green. */
function resultFixtures(view: View, { matrix }: Sequence): Fixture[] {
  const result = moveOf(matrix)
  return ['identity', 'inversion'].includes(kindOfMove(result)) ? [] : moveFixtures(view, result, 'good')
}

/** The selected move's handles. The move is drawn only while it is pointed at, since it would crowd the result. */
function editingFixtures(context: Context, view: View, composition: Composition, isPointedAt: boolean): Fixture[] {
  const move = composition.moves[composition.selected]
  const edit = (edited: Move) => setSelectedMove(context, composition, edited)
  return [
    ...(isPointedAt ? moveFixtures(view, move, 'accent', `Q_${move.number}`) : []),
    moveGrips(context, view, move, edit, { hasArc: kindOfMove(move) !== 'mirror', showsHandles: isPointedAt }),
  ]
}

function orderPanel(context: Context, composition: Composition, order: Order): Panel {
  const sequence = composition[order]
  const { current, progress } = sequence
  function fixtures(view: View): Fixture[] {
    if (!composition.isFinished)
      return current ? moveFixtures(view, current, 'accent', `Q_${current.number}`, progress) : []
    const pointed = context.live?.hover?.grip
    const isEditing = order === 'listed' && pointed !== undefined && pointed !== 'reversed'
    const mirrors = composition.moves.filter((_, i) => !isEditing || i !== composition.selected)
    return [
      ...(isTwoMirrors(composition) ? mirrors : []).map(({ axis, number }) =>
        planeFixture(view, axis, 'outline', `Q_${number}`),
      ),
      ...resultFixtures(view, sequence),
      ...(order === 'listed' ? editingFixtures(context, view, composition, isEditing) : []),
    ]
  }
  return {
    id: order,
    name: names[order].cloud,
    shape: atLeast(400, 446, { maxHeightPerWidth: 1.12 }),
    draw(box) {
      const view = spaceView(context, box)
      return spaceMarks(order, view, `$${sequence.tex}\\,z$`, [
        carriedBy(context, view, sequence.matrix, SHAPE_SIZE),
        ...fixtures(view),
        axisNames(view),
      ])
    },
  }
}

function productPanel(context: Context, { matrix, tex }: Sequence, order: Order): Panel {
  const study = studyMap(context, specOf(matrix), order)
  return {
    id: order === 'listed' ? 'product' : 'reverse-product',
    name: names[order].product,
    shape: atLeast(NARROW, 146, { maxHeight: 146 }),
    draw(box) {
      const [x, y] = centre(box)
      const { en, zh } = moveWords(moveOf(matrix))
      const floor = numberTex(study.floor)
      return [
        text({ en: `$${tex}$: ${en}`, zh: `$${tex}$：${zh}` }, [x, y - 56], {
          ink: 'good',
          align: 'centre',
          width: box.width,
        }),
        matrixMarks('', corner(matrix, 3), [x - 140, y + 22]),
        study.measured &&
          legend([{ ...dotEntry(`$L=${intervalTex(study.measured.loss)}$`), ink: 'ink' }], [x + 2, y + 4]),
        legend([{ ...lineEntry({ en: `floor ${floor}`, zh: `下界 ${floor}` }), ink: 'accent' }], [x + 2, y + 40]),
      ]
    },
    tables() {
      const loss = lossTable(study)
      return [
        { name: `${order} product`, columns: ['column1', 'column2', 'column3'], rows: corner(matrix, 3) },
        loss && { ...loss, name: `${order} loss` },
      ]
    },
    ...study.sampling,
  }
}

export const composeView: ChapterView<Settings> = {
  label: { en: 'Compose', zh: '复合' },
  enter: (scene) => lookAcrossProducts(v.parse(settingsSchema, scene.settings.rotation).moves)(scene),

  figure(context) {
    const { scene, settings } = context
    const composition = compositionOf(settings)
    const side = (order: Order) =>
      columnOf(
        [orderPanel(context, composition, order), productPanel(context, composition[order], order)],
        [1, 'fit'],
        8,
      )
    return {
      finding: () => composeFinding(composition),
      panels: columnOf([cardsPanel(context, composition), rowOf([side('listed'), side('reversed')])], ['fit', 1], 20),
      facts: [rhoFact(scene), dotsFact(context), seedFact(scene)],
      explanation: {
        en: 'A product is read from the right: Q₂Q₁ makes Q₁ first. It is orthogonal again, so its loss is on the floor in any order. Green is the one move that a finished list amounts to. Drag a card to reorder the list. Click one, and drag its move in the first cloud.',
        zh: '乘积从右往左读：Q₂Q₁ 先做 Q₁。乘积仍是正交的，所以无论什么次序，损失都在下界上。绿色是整个列表合成的那一个变换。拖动卡片可调整次序；点击卡片后，可在第一团点云中拖动对应的变换。',
      },
      films: [
        { label: { en: 'Move by move', zh: '逐个变换' }, ...makeMoves(context, composition, 0, settings.moves.length) },
      ],
    }
  },

  controls: composeControls,
}
