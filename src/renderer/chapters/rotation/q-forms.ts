import { type Phrase, verbatim } from '@shared/base/phrase'
import type { Edit } from '@shared/document/scene'
import { parseMatrix } from '@shared/formula/matrix-text'
import type { RotationSpec } from '@shared/maps/rotation'
import { corner, embed, type Matrix3 } from '@shared/math/matrix'
import { norm } from '@shared/math/points'
import {
  type EulerAngles,
  eulerAnglesOf,
  eulerMatrix,
  isGimbalLock,
  negated,
  quaternionMatrix,
  quaternionOf,
  rotationPart,
} from '@shared/math/rotation-forms'
import { singularValuesOf } from '@shared/math/singular-values'
import { type CellsControl, choice, type ControlList } from '../../figure/controls'
import { angleCell, axisCells, type CellName, directionCells, matrixCells } from './cells'
import { chosenMove, chosenQ, chosenSpec, givenValues, showQ, specOf, specOfMove } from './chosen-q'
import type { Context, Form } from './settings'

// Q can be typed in four forms. The cells keep what was typed, and Q is the orthogonal matrix that those numbers stand
// for, so that one cell can be set after another without the others moving.

/** A matrix whose entries lie this close to an orthogonal one's was only rounded. */
const ROUNDED = 0.005

export const formNames: Record<Form, Phrase> = {
  axis: { en: 'Axis and angle', zh: '转轴与角度' },
  euler: { en: 'Euler angles', zh: '欧拉角' },
  quaternion: { en: 'Quaternion', zh: '四元数' },
  matrix: { en: 'Matrix', zh: '矩阵' },
}

type RowForm = Exclude<Form, 'matrix'>

const cellNames: Record<RowForm, CellName[]> = {
  axis: [...axisCells, angleCell],
  euler: [
    ['yaw', { en: 'about z₃', zh: '绕 z₃' }, true],
    ['pitch', { en: 'about z₂', zh: '绕 z₂' }, true],
    ['roll', { en: 'about z₁', zh: '绕 z₁' }, true],
  ],
  quaternion: ['w', 'x', 'y', 'z'].map((name) => [name, verbatim(name)]),
}

const notes = {
  scaled: { en: 'Q takes this quaternion scaled to length 1.', zh: 'Q 取的是缩放到长度 1 的这个四元数。' },
  lock: {
    en: 'Gimbal lock: the first and the last angle now turn about one axis.',
    zh: '万向节锁：第一个角和最后一个角此时绕同一根轴转动。',
  },
  nearest: {
    en: 'These entries are not orthogonal, so Q is an orthogonal matrix nearest to them.',
    zh: '这些元素不构成正交矩阵，所以 Q 取与之最近的一个正交矩阵。',
  },
}

const rowsOf = (values: number[]) => [0, 3, 6].map((at) => values.slice(at, at + 3))

/** The Euler angles of Q, or of −Q for a mirror. At gimbal lock many fit, and those that were typed are kept. */
export function chosenEulerAngles(context: Context): EulerAngles {
  const [yaw, pitch, roll] = givenValues(context, 'euler') ?? eulerAnglesOf(rotationPart(chosenQ(context.scene)))
  return [yaw, pitch, roll]
}

function valuesOf(context: Context, form: Form): number[] {
  const [q, { axis, angle }] = [chosenQ(context.scene), chosenMove(context)]
  const derived = {
    axis: () => [...axis, angle],
    euler: () => [...chosenEulerAngles(context)],
    quaternion: () => [...quaternionOf(rotationPart(q))],
    matrix: () => q.flat(),
  }
  // Rounding would leave 6e-17 where the user will look for 0.
  return givenValues(context, form) ?? derived[form]().map((value) => +value.toFixed(13) + 0)
}

/** The Q that these numbers stand for, if there is one. They do not say whether it is a mirror. */
function specFrom(form: RowForm, values: number[], mirror: boolean): RotationSpec | undefined {
  const [a, b, c, d] = values
  const signed = (rotation: Matrix3) => specOf(mirror ? negated(rotation) : rotation)
  switch (form) {
    case 'axis':
      return norm([a, b, c]) <= 1e-9 ? undefined : specOfMove({ axis: [a, b, c], angle: d, mirror })
    case 'euler':
      return signed(eulerMatrix([a, b, c]))
    case 'quaternion':
      return Math.hypot(...values) <= 1e-9 ? undefined : signed(quaternionMatrix([a, b, c, d]))
  }
}

function noteOn(form: Form, values: number[], q: Matrix3): Phrase | undefined {
  if (form === 'quaternion' && Math.abs(Math.hypot(...values) - 1) > ROUNDED) return notes.scaled
  if (form === 'euler' && isGimbalLock([values[0], values[1], values[2]])) return notes.lock
  if (form === 'matrix' && q.flat().some((entry, i) => Math.abs(entry - values[i]) > ROUNDED)) return notes.nearest
  return undefined
}

/** The choice of a form, and its cells. */
export function formControls(context: Context): ControlList {
  const { scene, settings, change } = context
  const { form } = settings
  const [spec, values] = [chosenSpec(scene), valuesOf(context, form)]
  function give(given: RowForm, typed: number[]): Edit | undefined {
    const meant = specFrom(given, typed, spec.mirror)
    return meant && showQ(context, meant, { form: given, values: typed })
  }
  function giveRows(rows: number[][]): Edit {
    const typed = corner(embed(rows), 3)
    const nearest = specOf(embed(singularValuesOf(typed).nearestOrthogonal))
    return showQ(context, nearest, { form: 'matrix', values: typed.flat() })
  }
  const cells: CellsControl = {
    type: 'cells',
    id: 'cells',
    label: formNames[form],
    note: noteOn(form, values, chosenQ(scene)),
    ...(form === 'matrix'
      ? { rows: matrixCells('Q', rowsOf(values), giveRows), paste: (text) => giveRows(parseMatrix(text)) }
      : directionCells('Q', cellNames[form], values, (typed) => give(form, typed))),
  }
  return [
    choice({ id: 'form', label: { en: 'Edit', zh: '编辑' }, value: form }, formNames, (key) => change({ form: key })),
    cells,
  ]
}
