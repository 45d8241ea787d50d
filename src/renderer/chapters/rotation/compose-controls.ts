import { same } from '@shared/document/glide'
import { type Edit, together } from '@shared/document/scene'
import { identity } from '@shared/math/matrix'
import { norm } from '@shared/math/points'
import { composed, type Move, moveMatrix, moveOf } from '@shared/math/rotation-forms'
import type { Controls } from '../../figure/chapter'
import { buttons, type CellsControl, type ChoiceControl, tween } from '../../figure/controls'
import { exampleMenu, rhoControl, samplingControls } from '../common/controls'
import { angleCell, axisCells, directionCells } from './cells'
import { lookAcrossQ, showMove } from './chosen-q'
import { examples, mirrorAcross, turnAbout } from './compose-examples'
import { type Composition, compositionOf, reordered } from './composition'
import { type Context, MOST_MOVES } from './settings'
import { shapeChoice } from './space'
import { lookAcross } from './viewpoint'

const SECONDS_A_MOVE = 1.4

export const setSelectedMove = ({ settings, change }: Context, { selected }: Composition, move: Move) =>
  change({
    moves: settings.moves.with(selected, { axis: move.axis, angle: move.angle, mirror: move.mirror }),
  })

const setMade = ({ change }: Context, { moves }: Composition, made: number) =>
  change({ made: made >= moves.length ? null : made })

export const makeMoves = (context: Context, composition: Composition, from: number, to: number) =>
  tween(SECONDS_A_MOVE * Math.max(0.5, Math.abs(to - from)), from, to, (made) => setMade(context, composition, made))

/** Brings the axes of both products, and of the moves, into view. */
export function lookAcrossProducts(moves: Move[]): Edit {
  const products = [moves, moves.toReversed()].map((order) => composed(order.map((move) => moveMatrix(move))))
  return lookAcross([...products.map(moveOf), ...moves].map(({ axis }) => axis))
}

function exampleChoice({ settings, change }: Context): ChoiceControl {
  const options = Object.entries(examples).map(([id, { label, moves }]) => ({
    id,
    label,
    edit: together(change({ moves, selected: 0, made: null }), lookAcrossProducts(moves)),
  }))
  const chosen = Object.keys(examples).find((id) => same(examples[id].moves, settings.moves))
  return exampleMenu({ en: 'Moves', zh: '变换' }, options, chosen)
}

function moveCells(context: Context, composition: Composition): CellsControl {
  const move = context.settings.moves[composition.selected]
  const setValues = ([x, y, z, angle = move.angle]: number[]) =>
    norm([x, y, z]) > 1e-9 ? setSelectedMove(context, composition, { ...move, axis: [x, y, z], angle }) : undefined
  const name = `Q${'₁₂₃₄₅'[composition.selected]}`
  return {
    type: 'cells',
    id: 'cells',
    label: { en: `The move ${name}`, zh: `变换 ${name}` },
    ...directionCells(name, move.mirror ? axisCells : [...axisCells, angleCell], [...move.axis, move.angle], setValues),
    note: move.mirror
      ? { en: `The normal of the mirror ${name}`, zh: `镜面 ${name} 的法向` }
      : { en: `The axis and angle of ${name}`, zh: `${name} 的转轴与角度` },
  }
}

export function composeControls(context: Context): Controls {
  const { scene, settings, change } = context
  const composition = compositionOf(settings)
  const { made, selected, isFinished, listed } = composition
  const { moves } = settings
  const add = (move: Move) => ({
    action: change({ moves: [...moves, move], selected: moves.length, made: null }),
    disabled: moves.length === MOST_MOVES,
  })
  const fresh = identity[moves.length % 3]
  const shift = (by: number) => ({
    action: change(reordered(settings, selected, selected + by)),
    disabled: !moves[selected + by],
  })
  const from = isFinished ? 0 : made
  return {
    key: 'made',
    main: [
      exampleChoice(context),
      buttons(
        {
          id: 'previous',
          label: { en: 'Step back', zh: '退一步' },
          key: 'KeyK',
          action: makeMoves(context, composition, made, Math.ceil(made) - 1),
          disabled: made === 0,
        },
        {
          id: 'next',
          label: isFinished ? { en: 'Step from I', zh: '从 I 开始' } : { en: 'Next step', zh: '下一步' },
          key: 'KeyJ',
          action: makeMoves(context, composition, from, Math.floor(from) + 1),
        },
      ),
      moveCells(context, composition),
      buttons(
        { id: 'add-turn', label: { en: '+ Turn', zh: '+ 转动' }, ...add(turnAbout(fresh, 90)) },
        { id: 'add-mirror', label: { en: '+ Mirror', zh: '+ 镜像' }, ...add(mirrorAcross(fresh)) },
        {
          id: 'remove-move',
          label: { en: 'Remove', zh: '删除' },
          action: change({ moves: moves.toSpliced(selected, 1), selected: Math.max(0, selected - 1), made: null }),
          disabled: moves.length === 1,
        },
      ),
    ],
    more: [
      buttons(
        { id: 'earlier', label: { en: 'Move earlier', zh: '前移' }, ...shift(-1) },
        { id: 'later', label: { en: 'Move later', zh: '后移' }, ...shift(1) },
      ),
      {
        type: 'number',
        id: 'made',
        label: { en: 'Moves made', zh: '已完成的变换' },
        value: made,
        min: 0,
        max: moves.length,
        decimals: 2,
        set: (value) => setMade(context, composition, value),
      },
      buttons({
        id: 'see-product',
        label: { en: 'Take the product as Q', zh: '把乘积取作 Q' },
        action: together(showMove(context, moveOf(listed.matrix)), change({ view: 'axis' }), lookAcrossQ),
      }),
      shapeChoice(context),
      rhoControl(scene),
      samplingControls(scene),
    ],
  }
}
