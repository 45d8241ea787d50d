import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { keyOfMap, mapSettings, parameterFilms } from '@renderer/chapters/common/map-controls'
import { comparisonHeadline, differencesIn } from '@renderer/chapters/differences'
import { pin } from '@renderer/chapters/pin-edits'
import { controlsIn } from '@renderer/figure/controls'
import { glide } from '@shared/document/glide'
import { buildMap, mapSchema } from '@shared/document/map-spec'
import { openingScene } from '@shared/document/scene'
import { sceneFromText, sceneToText, versionFor } from '@shared/document/scene-file'
import { defaultTraining } from '@shared/learning/settings'
import { assessMap } from '@shared/maps/assessment'
import { corner } from '@shared/math/matrix'
import { axisAngleMatrix, randomAxisAngle } from '@shared/math/orthogonal'
import { controlOf, optionOf } from '../../support/chapter-controls'
import { askAtOnce, drawFigure, sceneOf } from '../../support/figures'
import { between, holds } from '../../support/properties'

const formula = (text, values = undefined) => ({ kind: 'formula', text, ...(values && { values }) })
const matrix = (text) => ({ kind: 'matrix', rows: text.split(';').map((row) => row.trim().split(' ').map(Number)) })
const showing = (map, chapter = 'spectrum') => sceneOf(chapter, {}, { map })
const choosing = (scene, ...choices) => choices.reduce((now, [id, option]) => optionOf(now, id, option)(now), scene)
const mapOnTheWay = (from, to, progress) => glide(showing(from), showing(to))?.(progress).map ?? to

function assess(spec) {
  const map = buildMap(spec)
  return assessMap(map, map.spectrum(), 0.9)
}

describe('a matrix', () => {
  test.each([
    ['0.707 -0.707; 0.707 0.707', 'rotation', 'typed'],
    ['0.70710677 0.70710677; 0.70710677 -0.70710677', 'mirror', 'typed'],
    ['0.8660254 -0.5 6.123234e-17; 0.5 0.8660254 0; 0 0 1', 'rotation', 'typed'],
    ['0 -1; 1 0', 'rotation', 'exact'],
    ['0.705 -0.705; 0.705 0.705', undefined, 'exact'],
    ['0.5 -0.8660264037844386; 0.8660264037844386 0.5', undefined, 'exact'],
  ])('%s is judged within its digits', (text, orthogonal, precision) =>
    expect(assess(matrix(text))).toMatchObject({ orthogonal, precision }),
  )

  test('goes with the 2D/3D switch, loses nothing by it, and comes back through the menu beside a formula', () => {
    const own = matrix('1 2 3; 4 5 6; 7 8 9')
    const flat = choosing(showing(own), ['dimension', '2'])
    expect(flat.map).toEqual(matrix('1 2; 4 5'))
    expect(choosing(flat, ['dimension', '3']).map).toEqual(own)
    expect(choosing(showing(flat.map), ['dimension', '3']).map).toEqual(matrix('1 2 0; 4 5 0; 0 0 1'))

    const stock = choosing(showing(own), ['map', 'Formula'])
    const typed = controlOf(stock, 'formula').set('z3; z2; z1')(stock)
    const back = choosing(typed, ['map', 'Twist'], ['map', 'Matrix'])
    expect([back.map, choosing(back, ['map', 'Formula']).map]).toEqual([own, typed.map])
  })

  test('glides entry by entry, but only within one size', () => {
    expect(mapOnTheWay(matrix('1 0; 0 1'), matrix('3 4; 0 -1'), 0.25)).toEqual(matrix('1.5 1; 0 0.5'))
    expect(mapOnTheWay(matrix('1 0; 0 2'), matrix('1 0 0; 0 1 0; 0 0 2'), 0.25).rows).toHaveLength(3)
    const halfway = mapOnTheWay(matrix('1 0; 0 1'), matrix('-1 0; 0 -1'), 0.5).rows
    expect(halfway.flat().map(Math.abs)).toEqual([0, 1, 1, 0].map((entry) => expect.closeTo(entry, 12)))
  })

  test('stays orthogonal on the way between two orthogonal ones, even if they are rounded', () => {
    const rounded = (seed, n) => ({
      kind: 'matrix',
      rows: corner(axisAngleMatrix(randomAxisAngle([seed], n)), n).map((row) => row.map((entry) => +entry.toFixed(4))),
    })
    holds([fc.nat(), fc.nat(), fc.constantFrom(2, 3), between(0, 1)], (a, b, n, progress) => {
      expect(assess(mapOnTheWay(rounded(a, n), rounded(b, n), progress)).orthogonal).toBeDefined()
    })
  })
})

describe('a linear formula', () => {
  test('has its matrix at every value of its sliders', () => {
    holds([between(-4, 4)], (a) => {
      const spec = formula('cos(a)*z1 - sin(a)*z2; (z1 sin a + z2 cos a)/1', { a })
      const expected = [Math.cos(a), -Math.sin(a), Math.sin(a), Math.cos(a)]
      expect(corner(buildMap(spec).matrix, 2).flat()).toEqual(expected.map((entry) => expect.closeTo(entry, 14)))
      expect(assess(spec).orthogonal).toBe('rotation')
    })
  })

  test.each(['z1 + 1', 'z1 + a', 'z1^a', 'z1*z1', 'a/z1', 'z1 + 0*sin(z1)', 'z1/(a-1)', 'z1 - z1'])(
    '%s has none',
    (text) => expect(buildMap(formula(text, { a: 1 })).matrix).toBeUndefined(),
  )

  test('has the workers compute no spectrum and no image of the cloud', () => {
    const asked = []
    const ask = (job, input) => (asked.push([job.name, input.map]), askAtOnce(job, input))
    drawFigure(showing(formula('a*z1 + z2; z2', { a: 2 }), 'rotation'), { ask })
    expect(asked.filter(([name]) => ['spectrum', 'cloud'].includes(name))).toEqual([['cloud', undefined]])
  })
})

describe('sliders', () => {
  const scene = showing(formula('z1 + a*z2^2; b_1*z2', { a: 0.5, b_1: 2 }))
  const typing = (from, text) => controlOf(from, 'formula').set(text)(from)

  test('come with the box, lead a talk, and film', () => {
    const controls = controlsIn(mapSettings(scene)[0])
    expect(controls.map(({ id, label }) => `${id} ${label.en}`)).toEqual([
      'formula h(z) =',
      'slider-a a',
      'slider-b_1 b₁',
    ])
    expect(keyOfMap(scene)).toBe('slider-a')
    const [film] = parameterFilms(scene)
    expect([film.label.en, film.at(0.5)(scene).map.values]).toEqual(['Slide a to 0', { a: 0.25, b_1: 2 }])
  })

  test('are offered only for new letters, and start where the formula has a variance', () => {
    const { offer } = controlOf(scene, 'formula')
    expect([offer('a*z1'), offer('c*z1 + a + θ').en]).toEqual([undefined, 'Add sliders: c, θ'])
    expect(typing(scene, 'exp(c*z1^2)').map.values.c).toBe(0.1)
  })

  test('keep their values through an edit, and are dropped when the typing ends', () => {
    const without = typing(scene, 'z1; z2')
    expect(typing(without, 'a*z1; z2').map.values.a).toBe(0.5)
    expect(controlOf(without, 'formula').finish(without).map).toStrictEqual(formula('z1; z2'))
  })

  test('are saved, resized, glided and compared', () => {
    expect(sceneFromText(sceneToText(scene))).toEqual(scene)
    expect(v.safeParse(mapSchema, formula('a*z1')).issues[0].message).toBe('has no value for a')
    expect(choosing(scene, ['dimension', '3']).map).toEqual({ ...scene.map, text: `${scene.map.text}; z3` })
    const moved = controlOf(scene, 'slider-a').set(2.5)(pin(scene))
    expect(mapOnTheWay(scene.map, moved.map, 0.25).values).toEqual({ a: 1, b_1: 2 })
    expect(comparisonHeadline(differencesIn(moved)).en).toBe('a: 0.50 against 2.50')
  })

  test('may make a component constant', () => {
    const { components, covariance } = buildMap(formula('3 + a*sin(z1); z1*z2', { a: 0 })).spectrum()
    expect(components[0]).toMatchObject({ mean: 3, variance: 0, remainder: 0 })
    expect(covariance.flat()).toEqual([0, 0, 0, expect.closeTo(1, 9)])
    expect(() => buildMap(formula('a; z2', { a: 1 })).spectrum()).toThrow(/constant/)
  })

  test.each([
    '1 + a*z1^2',
    'z1 + a*z2^3; z2',
    'sigmoid(a*z1)',
    'exp(a*z1)',
    'relu(z1 - a)',
    'relu(a*z1 + z2); z2',
    'floor(a*z1)',
    'sin(a*z1*z2); z2',
    'z1*cos(a‖z‖) - z2*sin(a‖z‖); z2',
  ])('leave %s with a spectrum all along the track', (text) => {
    for (const a of [-4, -1.37, -0.01, 0, 1e-6, 0.01, 0.13, 0.15, 0.2, 0.5, 2.5, 4])
      expect.soft(() => buildMap(formula(text, { a })).spectrum(), `a = ${a}`).not.toThrow()
  })

  test('find a pole that only their value makes', () =>
    expect(() => buildMap(formula('z1^a', { a: -1 })).check()).toThrow(/pole at z1 = 0/))

  test('are refused in a mixing', () => {
    const training = { ...defaultTraining, mixing: formula('z1; z2') }
    const { message } = controlOf(sceneOf('learn', { training }), 'formula').check('z1; z2 + a*z1^2')
    expect(message.en).toMatch(/no sliders.* of a/)
  })
})

describe('the version of a file', () => {
  const mixed = (text) => ({ settings: { learn: { training: { mixing: formula(text) } } } })
  test.each([
    [1, {}],
    [1, { map: formula('|z₁| + √(2)·He_3(z2); sin(z2)²') }],
    [1, { settings: { rotation: { view: 'rotation', shape: 'auto', quiz: true } } }],
    [1, mixed('z1; z2 + z1^3')],
    [2, mixed('z1; z2 + relu(z1)')],
    [2, { map: { kind: 'learned', mixing: formula('z1; sin z2') } }],
    [2, { map: matrix('1 0; 0 1') }],
    [2, { map: { ...openingScene.map, angle: -45 } }],
    [2, { map: formula('a*z1', { a: 1 }) }],
    [2, { settings: { rotation: { view: 'compose' } } }],
    [2, { settings: { rotation: { shape: 'cube' } } }],
    ...['h = z1', '√2 z1', 'sin²(z1)', '|z|; z2', '$z1$', '\\sin(z1)'].map((text) => [2, { map: formula(text) }]),
  ])('is %d for %j', (version, changes) => expect(versionFor([{ ...openingScene, ...changes }])).toBe(version))
})
