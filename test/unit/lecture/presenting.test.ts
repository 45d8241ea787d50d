import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { clockFace } from '@renderer/features/present/timer'
import { glide } from '@shared/document/glide'
import { mapPresets } from '@shared/document/map-spec'
import { openingScene, sceneSchema } from '@shared/document/scene'
import { assignDisplays } from '../../../src/main/windows/display-roles'

const scene = (changes) => ({ ...openingScene, ...changes })
const turn = (angle, more) => ({ kind: 'rotation', dimension: 2, axis: [0, 0, 1], angle, mirror: false, ...more })

describe('gliding', () => {
  test('moves ρ, the camera and a parameter steadily', () => {
    const from = scene({ rho: 0.2, camera: { axis: [0, 1, 0], angle: 10, zoom: 1 }, map: { kind: 'twist', a: 0 } })
    const to = scene({ rho: 0.6, camera: { axis: [0, 1, 0], angle: 90, zoom: 3 }, map: { kind: 'twist', a: 2 } })
    expect(glide(from, to)(0.25)).toMatchObject({
      rho: expect.closeTo(0.3),
      camera: { angle: expect.closeTo(30), zoom: 1.5 },
      map: { a: 0.5 },
    })
  })

  test('turns Q the short way round', () => {
    expect(glide(scene({ map: turn(340) }), scene({ map: turn(40) }))(0.25).map.angle).toBeCloseTo(355)
  })

  test('leaves to the cross-fade what no path joins', () => {
    expect(glide(openingScene, scene({ chapter: 'other', rho: 0.1 }))).toBeUndefined()
    expect(glide(openingScene, scene({ map: { kind: 'twist', a: 1 } }))).toBeUndefined()
    expect(glide(scene({ map: turn(0) }), scene({ map: turn(50, { mirror: true }) }))).toBeUndefined()
  })

  test('passes through valid scenes only, and ends exactly', () => {
    const share = fc.double({ min: 0, max: 1, noNaN: true })
    const scenes = fc
      .tuple(share, share, fc.constantFrom(...mapPresets))
      .map(([rho, x, { spec }]) => scene({ rho, map: spec, camera: { axis: [x, 1, -x], angle: 360 * x, zoom: 4 } }))
    fc.assert(
      fc.property(scenes, scenes, share, (from, to, progress) => {
        const path = glide(from, to)
        fc.pre(!!path)
        v.parse(sceneSchema, { ...to, ...path(progress) })
        expect({ ...to, ...path(1) }).toEqual(to)
      }),
      { seed: 3, numRuns: 500 },
    )
  })
})

describe('display roles', () => {
  const [laptop, projector, monitor] = [true, false, false].map((internal, id) => ({ id, internal }))
  const usual = { primary: 0, current: 0, swapped: false }

  test.each([
    ['one display is the audience’s', [laptop], {}, laptop, undefined],
    ['the projector is the audience’s', [laptop, projector], {}, projector, laptop],
    ['also when it is the primary display', [projector, laptop], { primary: 1 }, projector, laptop],
    ['a desktop keeps its primary display', [projector, monitor], { primary: 2, current: 2 }, projector, monitor],
    ['of two others, the one that holds the window', [laptop, projector, monitor], { current: 2 }, monitor, laptop],
    ['they can be swapped', [laptop, projector], { swapped: true }, laptop, projector],
  ])('%s', (_, displays, changes, audience, presenter) => {
    expect(assignDisplays(displays, { ...usual, ...changes })).toEqual({ audience, presenter })
  })
})

test('the timer reads as a clock', () => {
  expect([0, 59.9, 245, 3845].map(clockFace)).toEqual(['0:00', '0:59', '4:05', '1:04:05'])
})
