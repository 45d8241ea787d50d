import fc from 'fast-check'
import { Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { languages } from '@shared/base/phrase'
import { mapPresets } from '@shared/document/map-spec'
import { mixtureOf } from '@shared/maps/mixture'
import { controlOf } from '../../support/chapter-controls'
import { figureFaults } from '../../support/figure-faults'
import { drawFigure, sceneOf, twist } from '../../support/figures'
import { readFigure, setting, sweep } from '../../support/sweep'

const pages = [
  [frame({ width: 1320, height: 1080 }), 20],
  [frame({ width: 1920, height: 1080 }), 20],
  [frameScrolling({ width: 320, height: 480 }, 1), 12],
]
const looks = { language: fc.constantFrom(...languages), shape: fc.constantFrom(...pages), rho: setting(0, 1) }

/** Reads a scene in English, having checked its layout in any language and shape. */
function read(scene, { language, shape: [page, leastType] }) {
  expect(figureFaults(drawFigure(scene, { page, language }), leastType)).toEqual([])
  return readFigure(scene)
}

const part = fc.oneof(fc.constantFrom(-1, 0, 0, 1), setting(-1, 1))
const axis = fc.tuple(part, part, part).filter((parts) => parts.some(Boolean))
const angle = fc.oneof(fc.constantFrom(0, 90, -90, 180, -180), setting(-360, 360, 1))

const turnOf = (about, by) => new Matrix4().makeRotationAxis(new Vector3(...about).normalize(), (by * Math.PI) / 180)
const mirrorOf = (normal) => turnOf(normal, 180).scale(new Vector3(-1, -1, -1))
const matrixOf = (move) => (move.mirror ? mirrorOf(move.axis) : new Matrix4()).multiply(turnOf(move.axis, move.angle))
const entriesOf = ({ elements }) => [0, 1, 2].flatMap((i) => [0, 1, 2].map((j) => elements[4 * j + i]))
const degreesOf = (rotation) =>
  (new Quaternion().setFromRotationMatrix(rotation).angleTo(new Quaternion()) * 180) / Math.PI
const anglesIn = (text) => [...text.matchAll(/([−\d.]+)°/g)].map(([, digits]) => Number(digits.replace('−', '-')))
const expectNear = (values, expected, digits = 9) =>
  expect(values).toEqual(expected.map((value) => expect.closeTo(value, digits)))

test('See Q names the move that was typed, and has the floor only while it is orthogonal', () =>
  sweep(
    { axis, angle, mirror: fc.boolean(), travelled: fc.oneof(fc.constant(1), setting(0, 1)), ...looks },
    ({ travelled, rho, language, shape, ...move }) => {
      let scene = sceneOf('rotation', { view: 'axis' }, { rho, samples: 1000 })
      scene = controlOf(scene, 'reflects').set(move.mirror)(scene)
      for (const [i, value] of [...move.axis, move.angle].entries())
        scene = controlOf(scene, 'cells').rows[0][i].set(value)(scene)
      scene = controlOf(scene, 'travelled').set(travelled)(scene)
      const { finding, texts, tables } = read(scene, { language, shape })

      expectNear(
        tables.forms.slice(0, 9).map(({ value }) => value),
        entriesOf(matrixOf(move)),
      )
      const turned = Math.abs(move.angle) % 360
      const kind = move.mirror
        ? ({ 0: 'mirror', 180: 'inversion' }[turned] ?? 'turnedMirror')
        : turned
          ? 'turn'
          : 'identity'
      expect(finding).toBe(travelled === 1 ? kind : move.mirror ? 'flattening' : 'turning')
      if (finding.startsWith('turn') && travelled === 1) expect(anglesIn(texts[0])).toEqual([move.angle + 0])
      const squash = move.mirror ? 1 - 2 * travelled : 1
      expect(tables.loss[0].exact).toBeCloseTo(2 * (1 - rho) * (2 + squash ** 2), 9)
      expect(texts.includes('Alignment loss sits on its floor')).toBe(Math.abs(squash) === 1)
    },
    40,
  ))

test('Compose tells how the two orders differ', () => {
  const move = fc.oneof(
    fc.record({ axis, angle, mirror: fc.constant(false) }),
    fc.record({ axis, angle: fc.constant(0), mirror: fc.constant(true) }),
  )
  sweep(
    { moves: fc.array(move, { minLength: 1, maxLength: 5 }), made: fc.option(setting(0, 5), { freq: 2 }), ...looks },
    ({ moves, made, rho, ...look }) => {
      const { finding, texts, tables } = read(
        sceneOf('rotation', { view: 'compose', moves, made }, { rho, samples: 1000 }),
        look,
      )
      for (const order of ['listed', 'reversed']) expect(tables[`${order} loss`][0].exact).toBeCloseTo(6 * (1 - rho), 9)
      if (made !== null && made < moves.length) return void expect(finding).toBe('underWay')

      const [listed, reversed] = [moves, moves.toReversed()].map((order) =>
        order.reduce((total, each) => total.premultiply(matrixOf(each)), new Matrix4()),
      )
      expectNear(tables['listed product'].flatMap(Object.values), entriesOf(listed))
      expectNear(tables['reversed product'].flatMap(Object.values), entriesOf(reversed))
      const apart = degreesOf(reversed.clone().invert().multiply(listed))
      if (moves.length === 2 && moves.every(({ mirror }) => mirror)) {
        const turn = degreesOf(listed)
        expect(finding).toBe(turn < 1e-4 ? 'cancel' : 'twoMirrors')
        if (turn > 1e-4) expectNear(anglesIn(texts[0]), [turn / 2, turn], 0.9)
      } else {
        expect(finding).toBe(moves.length === 1 ? 'single' : apart < 1e-4 ? 'same' : 'differ')
        if (apart > 1e-4) expectNear(anglesIn(texts[0]), [apart], 0.9)
      }
    },
    50,
  )
})

test('Any matrix reads the singular values that the matrix was built from', () => {
  const size = fc.constantFrom(0, 1, 1, 1, 0.001, 0.4, 1.002, 2.5, 300)
  const orthogonal = fc.record({ axis, angle, mirror: fc.boolean() })
  sweep(
    {
      u: orthogonal,
      v: orthogonal,
      sizes: fc.tuple(size, size, size),
      pressed: fc.constantFrom(0, 0, 0.5, 1),
      ...looks,
    },
    ({ u, v, sizes, pressed, rho, ...look }) => {
      const entries = entriesOf(
        matrixOf(u)
          .scale(new Vector3(...sizes))
          .multiply(matrixOf(v)),
      )
      const map = { kind: 'matrix', rows: [0, 3, 6].map((at) => entries.slice(at, at + 3)) }
      const { finding, texts, tables } = read(
        sceneOf('rotation', { view: 'matrix', pressed }, { map, rho, samples: 1000 }),
        look,
      )
      const shown = sizes.map((each) => each + pressed * (1 - each)).toSorted((a, b) => b - a)
      expectNear(
        tables['singular values'].map(({ value }) => value),
        shown,
        7,
      )
      expect(tables.loss[0].exact).toBeCloseTo(2 * (1 - rho) * Math.hypot(...shown) ** 2, 5)
      expect(texts).toContain(pressed ? `$Az$, with $A$ moved ${100 * pressed}% of the way to $Q$` : '$h(z)=Az$')
      const kinds = [
        [pressed === 1, sizes.includes(0) ? 'oneOfMany' : 'nearest'],
        [shown.every((each) => each === 1), 'orthogonal'],
        [shown[2] === 0, 'singular'],
        // 0.5005 and 0.5 both read 0.50, so the headline gives one number.
        [shown[0] - shown[2] < 0.0006, 'scaling'],
        [true, 'stretching'],
      ]
      const expected = kinds.find(([holds]) => holds)[1]
      // Entries such as 1.002 pass for 1 in a coarser place that is typed beside them.
      expect(finding === 'rounded' && shown.every((each) => Math.abs(each - 1) < 0.003) ? expected : finding).toBe(
        expected,
      )
    },
    50,
  )
})

describe('Why up to Q', () => {
  test.each([
    [0.9, false],
    [0.3, true],
  ])('at ρ = %f about 95% of the intervals hold the floor, and the rivals lie above it', (rho, mirror) => {
    const map = { kind: 'rotation', dimension: 3, axis: [1, 2, 3], angle: 50, mirror }
    const { finding, texts, tables } = readFigure(sceneOf('rotation', { view: 'ball' }, { rho, map }))
    const [shear, twisted] = tables.ties.splice(-2)
    const floor = 6 * (1 - rho)
    const holding = tables.ties.filter(
      ({ measured, standardError }) => Math.abs(measured - floor) <= 1.959964 * standardError,
    )
    expect(finding).toBe('allTie')
    expect(texts).toContain(`inside ${holding.length} of 200 intervals`)
    expect(holding.length).toBeGreaterThan(178)
    expect(new Set(tables.ties.map(({ measured }) => measured)).size).toBe(200)
    // A uniform rotation's angle has mean π/2 + 2/π and deviation 37°.
    expect(Math.abs(tables.ties.reduce((total, row) => total + row.angle, 0) / 200 - 126.5)).toBeLessThan(8)
    expect(Math.abs(shear.measured - 8 * (1 - rho))).toBeLessThan(4 * shear.standardError)
    const exact = 2 * (1 - rho) + 4 * (1 - rho * Math.exp(rho - 1))
    expect(Math.abs(twisted.measured - exact)).toBeLessThan(4 * twisted.standardError)

    const kept = tables.kept.map((row) => [
      row.largestChangeOfLength < 1e-12,
      row.largestChangeOfInnerProduct < 1e-12,
      row.shareOfNeighboursKept === 1,
    ])
    // The twist turns each point about z₃, so it does keep lengths.
    expect(kept).toEqual([
      [true, true, true],
      [false, false, false],
      [true, false, false],
    ])
  })

  test.each([0, 1])('at ρ = %i every map ties', (rho) =>
    expect(readFigure(sceneOf('rotation', { view: 'ball' }, { rho, samples: 1000 })).finding).toBe('tie'),
  )
})

describe('Degrees fade', () => {
  test('gives the share of degree 1 that the twist’s closed form gives', () =>
    sweep(
      { a: setting(0, 4), lag: setting(0, 1, 0.1), ...looks },
      ({ a, lag, rho, ...look }) => {
        const { finding, texts, tables } = read(
          sceneOf('rotation', { view: 'degrees', lag }, { rho, map: { ...twist, a } }),
          look,
        )
        const r = rho ** lag
        const first = (1 + 2 * Math.exp(-a * a)) / 3
        expectNear([tables.bars[0].left, tables.rescaled[0].left], [first * r, first])
        expect(tables.bars[1].left).toBeCloseTo((2 / 3) * a * a * Math.exp(-a * a) * r * r, 9)
        if (r === 0 || a === 0 || rho === 1)
          return void expect(finding).toBe(r === 0 ? 'forgotten' : a === 0 ? 'linear' : 'frozen')
        const share = first / ((1 + 2 * Math.exp(-a * a * (1 - r))) / 3)
        expect(finding).toBe(lag === 0 ? 'whole' : 'fading')
        expect(texts[0]).toContain(share > 0.995 ? 'over 99%' : ` ${Math.round(100 * share)}%`)
      },
      40,
    ))

  test('says when there is no linear part, or no variance', () => {
    const findingOf = (map) => readFigure(sceneOf('rotation', { view: 'degrees', lag: 2 }, { map })).finding
    const maps = [mixtureOf([0, 1], 2), { kind: 'formula', text: 'abs(z1); z1*z2' }, mixtureOf([], 3)]
    expect(maps.map(findingOf)).toEqual(['noLinearPart', 'noLinearPart', 'constant'])
  })
})

test.each(['axis', 'matrix', 'ball', 'degrees'])('%s takes every map, and leaves it as it is', (view) => {
  const lone = { name: { en: 'one component' }, spec: { kind: 'formula', text: 'exp(z1)' } }
  for (const [i, { name, spec }] of [...mapPresets, lone].entries()) {
    const scene = sceneOf(
      'rotation',
      { view, lag: 2, shape: ['auto', 'cube', 'sphere', 'letters'][i % 4] },
      { map: spec, samples: 1000 },
    )
    expect
      .soft(figureFaults(drawFigure(scene, { page: pages[0][0], language: languages[i % 2] }), 20), name.en)
      .toEqual([])
    expect(
      controlOf(scene, 'view')
        .options.find(({ id }) => id === view)
        .edit(scene).map,
    ).toBe(spec)
  }
})

test.each(['rotation', 'matrix', 'degrees'])(
  '%s prints a long formula and its slider without the map’s panel',
  (view) => {
    const text = 'cos(a)*z1 - sin(a)*z2 + 0.25*z3; sin(a)*z1 + cos(a)*z2 - 0.125*z3; z3 + 0.5*z1'
    const panels = view === 'rotation' ? { rotation: { shown: ['z', 'h'] } } : undefined
    const scene = sceneOf('rotation', { view }, { map: { kind: 'formula', text, values: { a: 0.75 } }, panels })
    for (const shape of pages) expect(read(scene, { language: 'en', shape }).texts.join()).toMatch(/0\.125.*a=0\.75/)
  },
)

describe('the opening figure’s decay chart', () => {
  test('shows the chosen map’s share of each bar', () => {
    const shares = (map) =>
      readFigure(sceneOf('rotation', {}, { map })).tables['map share'].map((row) => row.weightTimesRhoToDegree)
    expectNear(shares(mixtureOf([0.5, 0.5], 3)).slice(0, 3), [0.45, 0.405, 0])
    expectNear(shares(mapPresets[0].spec).slice(0, 3), [0.9, 0, 0])
  })

  test('keeps it back in a quiz', () => {
    const { texts, tables } = readFigure(sceneOf('rotation', { quiz: true }, { map: twist }))
    expect([texts.includes('this map'), 'map share' in tables]).toEqual([false, false])
  })
})
