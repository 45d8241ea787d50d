import fc from 'fast-check'
import { decode, encode } from 'fast-png'
import { expect, test } from 'vitest'
import { Problem } from '@shared/base/problem'
import { embedScene, extractScene } from '@shared/document/png'
import { openingScene } from '@shared/document/scene'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { between, holds } from '../../support/properties'

const plain = encode({ width: 2, height: 1, data: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8) })
const saved = embedScene(plain, openingScene)

test('any scene comes back exactly, from a PNG that is still valid', () => {
  holds([between(1e-9, 1), between(1e-9, 1e9), fc.string({ unit: 'grapheme' })], (rho, step, label) => {
    const scene = { ...openingScene, rho, step, settings: { rotation: { label } } }
    const png = embedScene(plain, scene)
    expect(extractScene(png)).toEqual(scene)
    expect([...decode(png, { checkCrc: true }).data]).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  })
})

test('each kind of bad file is named', () => {
  expect(() => extractScene(plain)).toThrow('holds no scene')
  expect(() => extractScene(new TextEncoder().encode('hello'))).toThrow('not a PNG')
  expect(() => extractScene(saved.slice(0, 100))).toThrow('ends early')
  expect(() => sceneFromText(sceneToText({ ...openingScene, rho: 2 }))).toThrow(/scene\.rho.*from 0 to 1/)
  expect(() => sceneFromText(sceneToText(openingScene).replace('"version":1', '"version":3'))).toThrow('newer')
})

test('a damaged byte gives the same scene or a message, never another scene', () => {
  holds(
    [fc.nat(saved.length - 1), fc.integer({ min: 1, max: 255 })],
    (at, flip) => {
      const damaged = saved.with(at, saved[at] ^ flip)
      let outcome
      try {
        outcome = extractScene(damaged)
      } catch (error) {
        outcome = error
      }
      if (!(outcome instanceof Problem)) expect(outcome).toEqual(openingScene)
    },
    500,
  )
})
