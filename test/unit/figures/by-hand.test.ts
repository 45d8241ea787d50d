import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { onArc } from '@renderer/chapters/rotation/move-marks'
import { snapAngle, snapAxis } from '@renderer/chapters/rotation/snapping'
import { standalone } from '@renderer/chapters/scene-figure'
import { enterCell } from '@renderer/features/explore/cell-entry'
import { carryThrough } from '@renderer/figure/charts/landmarks'
import { shapeLayers } from '@renderer/figure/charts/shapes'
import { project, viewOf } from '@renderer/figure/charts/view'
import { wires } from '@renderer/figure/charts/wires'
import { contains } from '@renderer/figure/geometry'
import { range } from '@shared/base/numbers'
import { openingScene } from '@shared/document/scene'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { rotationMatrix } from '@shared/maps/rotation'
import { identity, matrixOf, times } from '@shared/math/matrix'
import { angleBetween, pointAt, scale, unit } from '@shared/math/points'
import { controlOf, optionOf } from '../../support/chapter-controls'
import { drawFigure, sceneOf, twist } from '../../support/figures'
import { between, holds } from '../../support/properties'
import { readFigure } from '../../support/sweep'

const turn = (axis, angle, mirror = false) => ({ kind: 'rotation', dimension: 3, axis, angle, mirror })
const inView = (view, map = turn([0, 1, 0], 60), settings = {}) =>
  sceneOf('rotation', { view, ...settings }, { map, samples: 1000 })
const valuesOf = (scene) =>
  controlOf(scene, 'cells')
    .rows.flat()
    .map(({ value }) => value)
/** Types into one cell after another, as the field does. */
const typeCells = (start, values) =>
  values.reduce(
    ({ scene, held }, value, i) => {
      const entry = enterCell(controlOf(scene, 'cells'), held, i, value)
      return { scene: entry.edit?.(scene) ?? scene, held: entry.held }
    },
    { scene: start },
  ).scene
const expectMatrix = ({ map }, rows) =>
  expect(rotationMatrix(map).flat()).toEqual(rows.flat().map((value) => expect.closeTo(value, 9)))

/** What the pointer would find at the place of a point in the first cloud. */
function handsOn(scene) {
  const { marks } = drawFigure(scene)
  const { view } = marks.find(({ type }) => type === 'cloud')
  const grips = marks.filter(({ type }) => type === 'grip')
  const gripAt = (at) => grips.findLast((grip) => contains(grip.box, at) && (grip.hits?.(at) ?? true))
  return { at: (point) => project(view, point), gripAt, grip: (id) => grips.find((each) => each.id === id) }
}

describe('dragging Q', () => {
  test('the tip of the axis follows the pointer, and snaps to a round direction', () => {
    const scene = inView('axis')
    const { at, gripAt } = handsOn(scene)
    const [from, [x, y]] = [at([0, 3.15, 0]), at(scale(unit([1, 1, 0]), 3.15))]
    expect(gripAt(from).drag(from, [x + 5, y - 4])(scene).map).toEqual(turn([1, 1, 0], 60))
  })

  test('the end of the arc goes round past 180°, and back under 0°', () => {
    let scene = inView('axis')
    const dragTo = (angle) => {
      const { at, gripAt } = handsOn(scene)
      const from = at(onArc([0, 1, 0], scene.map.angle))
      scene = gripAt(from).drag(from, at(onArc([0, 1, 0], angle)))(scene)
      return scene.map.angle
    }
    expect([133, 217, 100, 2, -44].map(dragTo)).toEqual([135, 217, 100, 0, -45])
  })

  test('a mirror’s plane tilts, and stays a plain mirror', () => {
    const scene = inView('axis', turn([0, 0, 1], 0, true))
    const { at, gripAt } = handsOn(scene)
    const from = at([0, 1.2, -0.9])
    const tilted = gripAt(from).drag(from, [from[0] + 40, from[1] + 55])(scene)
    expect([gripAt(from).id, readFigure(tilted).finding]).toEqual(['plane', 'mirror'])
    expect(angleBetween(valuesOf(tilted).slice(0, 3), [1, 0, 0])).toBeGreaterThan(10)
  })

  test('an arrow key always moves, in spite of the snapping', () =>
    holds(
      [fc.array(fc.constantFrom([1, 0], [0, -1], [-1, 0], [0, 1]), { minLength: 1, maxLength: 3 })],
      (keys) =>
        void keys.reduce((scene, key) => {
          const tilted = handsOn(scene).grip('axis').nudge(key)(scene)
          const turned = handsOn(tilted).grip('arc').nudge(key)(tilted)
          expect(angleBetween(turned.map.axis, scene.map.axis)).toBeGreaterThan(2)
          expect(turned.map.angle - scene.map.angle).toBe(15 * (key[0] - key[1]))
          return turned
        }, inView('axis')),
      8,
    ))

  test('snapping moves a value only a little', () =>
    holds([between(-360, 360), fc.tuple(between(-1, 1), between(0.1, 1), between(-1, 1))], (angle, axis) => {
      expect(Number.isInteger(snapAngle(angle)) && Math.abs(snapAngle(angle) - angle) <= 3).toBe(true)
      expect(angleBetween(snapAxis(axis), axis)).toBeLessThanOrEqual(6)
    }))

  test('an example stands in for a formula, which the first edit sets aside', () => {
    const map = { kind: 'formula', text: 'z1 + z2^2; z2; z3' }
    const edited = controlOf(inView('axis', map), 'angle').set(-45)(inView('axis', map))
    expect([edited.map.angle, edited.settings.ownMaps]).toEqual([-45, [map]])
  })
})

describe('typing Q', () => {
  const quarter = [
    [0, -1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ]

  test.each([
    ['axis', [0, 0, 2, 90]],
    ['euler', [90, 0, 0]],
    ['quaternion', [1, 0, 0, 1]],
    ['matrix', quarter.flat()],
  ])('cell by cell as %s leaves the other cells alone', (form, values) => {
    const scene = typeCells(inView('axis', turn([1, 0, 0], 30), { form }), values)
    expect(valuesOf(scene)).toEqual(values)
    expectMatrix(scene, quarter)
    expect(valuesOf(standalone(sceneFromText(sceneToText(standalone(scene)))))).toEqual(values)
  })

  test.each([
    ['an axis', inView('axis', turn([1, 0, 0], 30))],
    ['a quaternion', inView('axis', turn([1, 0, 0], 0), { form: 'quaternion' })],
    ['the axis of a move', inView('compose')],
    ['the normal of a mirror', inView('compose', undefined, { moves: [{ axis: [1, 0, 0], angle: 0, mirror: true }] })],
  ])('%s of zero stays out of the scene', (_, scene) => {
    expect(typeCells(scene, [0])).toBe(scene)
    expect(controlOf(scene, 'cells').joint.waiting.en).toContain('no direction')
  })

  test('Euler angles keep their values at gimbal lock, which is named', () => {
    const scene = typeCells(inView('axis', undefined, { form: 'euler' }), [50, 90, 20])
    expect([valuesOf(scene), controlOf(scene, 'cells').note.en]).toEqual([
      [50, 90, 20],
      expect.stringContaining('Gimbal lock'),
    ])
  })

  test('a matrix that is not orthogonal gives the nearest that is, and says so', () => {
    const start = inView('axis', undefined, { form: 'matrix' })
    const scene = controlOf(start, 'cells').paste('[0 -3; 2 0]')(start)
    expectMatrix(scene, quarter)
    expect(controlOf(scene, 'cells').note.en).toContain('not orthogonal')
  })

  test('numbers that were typed for another Q are dropped', () => {
    const scene = typeCells(inView('axis', undefined, { form: 'quaternion' }), [2, 0, 0, 2])
    expect(valuesOf({ ...scene, map: turn([1, 0, 0], 180) })).toEqual([0, 1, 0, 0])
  })
})

describe('composing', () => {
  const movesOf = (scene) =>
    scene.settings.rotation.moves.map(({ axis, mirror }) => `${mirror ? 'M' : 'R'}${axis.join('')}`)
  const pressed = (scene, ...ids) =>
    ids.reduce((edited, id) => {
      const { action, disabled } = controlOf(edited, id)
      return disabled ? edited : (action.at?.(1) ?? action)(edited)
    }, scene)

  test('moves are added up to five, reordered, and removed down to one', () => {
    const scene = pressed(inView('compose'), 'add-mirror', 'earlier')
    expect(movesOf(scene)).toEqual(['R100', 'M001', 'R010'])
    const { grip } = handsOn(scene)
    const last = grip('move-3').box
    expect(movesOf(grip('move-1').drag([0, 0], [last.x + 20, last.y])(scene))).toEqual(['M001', 'R010', 'R100'])
    expect(movesOf(pressed(scene, ...Array(4).fill('add-turn')))).toHaveLength(5)
    expect(movesOf(pressed(scene, ...Array(4).fill('remove-move')))).toEqual(['R010'])
  })

  test('steps go from I to the whole product, and back', () => {
    const headingAfter = (...ids) =>
      readFigure(pressed(inView('compose'), ...ids)).texts.filter((text) => text.endsWith('\\,z$'))
    expect(headingAfter('next')).toEqual(['$Q_1\\,z$', '$Q_2\\,z$'])
    expect(headingAfter('next', 'next')).toEqual(['$Q_2Q_1\\,z$', '$Q_1Q_2\\,z$'])
    expect(headingAfter('previous', 'previous', 'previous')).toEqual(['$I\\,z$', '$I\\,z$'])
  })

  test('an axis may pass through zero while it is typed', () =>
    expect(movesOf(typeCells(inView('compose'), [0, 0, 1]))).toEqual(['R001', 'R010']))
})

test('a figure that is entered with its axis end on turns the camera, and otherwise leaves it', () => {
  const entered = optionOf(sceneOf('rotation'), 'view', 'axis')(sceneOf('rotation'))
  const { rotation } = viewOf({ x: 0, y: 0, width: 1, height: 1 }, entered.camera, 3)
  expect(Math.abs(times(rotation, unit(entered.map.axis))[2])).toBeLessThan(0.75)
  expect(optionOf(entered, 'view', 'ball')(entered).camera).toBe(entered.camera)
})

test('Any matrix keeps a formula’s box while the formula is not linear', () => {
  const scene = inView('matrix', { kind: 'formula', text: 'z1 + 2z2; z2' })
  const bent = controlOf(scene, 'formula').set('z1 + 2z2^2; z2')(scene)
  expect(valuesOf(scene)).toEqual([1, 2, 0, 1])
  expect(controlOf(bent, 'formula').value).toBe('z1 + 2z2^2; z2')
  expect(readFigure(bent).texts).toContain('an example $A$, in place of the chosen map')
})

test('the twist’s cloud ends on its linear part', () => {
  const dotsOf = (scene) => drawFigure(scene).marks.find(({ type }) => type === 'cloud').layers[0]
  const scene = inView('degrees', twist)
  const { positions, paint } = dotsOf(controlOf(scene, 'fade').action.at(1)(scene))
  const kept = Math.exp(-(twist.a ** 2) / 2)
  const gaps = positions.from.map((value, i) => Math.abs(value - paint.of.from[i] * (i % 3 < 2 ? kept : 1)))
  expect(Math.max(...gaps)).toBeLessThan(0.05)
})

describe('shapes', () => {
  const box = { x: 0, y: 0, width: 700, height: 700 }
  const beadsOf = ({ positions: { from } }) => range(0, from.length / 3 - 1).map((i) => pointAt(from, i))

  test('a wire has no gaps, runs from far to near, and leaves out what has no place', () => {
    const view = viewOf(box, openingScene.camera, 3)
    const path = [
      [1, 1, 2],
      [0, 0, 0],
      [-1, 0, -2],
      [NaN, 0, 0],
      [1e9, 0, 0],
      [2e9, 0, 0],
    ]
    const beads = beadsOf(wires(view, [path], 'ink', 2)).map((bead) => times(view.rotation, bead))
    for (const [i, [x, y, depth]] of beads.slice(1).entries()) {
      expect(view.unit * Math.hypot(x - beads[i][0], y - beads[i][1])).toBeLessThan(2)
      expect(depth).toBeGreaterThanOrEqual(beads[i][2])
    }
    expect(beads.length).toBeGreaterThan(50)
  })

  test('the box shows its near face’s R, and under a mirror that R backwards', () => {
    const view = viewOf(box, { axis: [0, 0, 1], angle: 0, zoom: 1 }, 3)
    const letterUnder = (signs) =>
      beadsOf(shapeLayers('letters', view, carryThrough(matrixOf((i, j) => signs[i] * identity[i][j])), 1).at(-1))
    // Between the bowl and the foot there is only the stem, and the leg nearer to the middle.
    const stemSide = (beads) =>
      Math.sign(beads.filter(([, y]) => Math.abs(y + 0.15) < 0.03).sort(([a], [b]) => Math.abs(b) - Math.abs(a))[0][0])
    const [plain, mirrored] = [letterUnder([1, 1, 1]), letterUnder([-1, 1, 1])]
    expect([...plain, ...mirrored].every(([, , depth]) => depth === 1)).toBe(true)
    expect([stemSide(plain), stemSide(mirrored)]).toEqual([-1, 1])
  })
})
