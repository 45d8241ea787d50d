import { expect, it } from 'vitest'
import { filmsOf } from '@renderer/features/export/films'
import { tween } from '@renderer/figure/controls'
import { verbatim } from '@shared/base/phrase'
import { openingScene, set } from '@shared/document/scene'

const scene = { ...openingScene, step: 3, speed: 2 }

it('films a motion from its very start to its very end', () => {
  const [film] = filmsOf(scene, { films: [{ label: verbatim('ρ'), ...tween(4, 0.5, 1, (rho) => set({ rho })) }] })
  expect([0, 1, 2].map((frame) => film.sceneAt(frame, 3, 30).rho)).toEqual([0.5, 0.75, 1])
})

it('films an endless clock from where it is, at the speed of the window', () => {
  const [film] = filmsOf(scene, { clock: { stepsPerSecond: 0.5 } })
  expect([0, 25, 100].map((frame) => film.sceneAt(frame, 250, 25).step)).toEqual([3, 4, 7])
})

it('films a run that ends as a whole, at any length', () => {
  const [film] = filmsOf(scene, { clock: { stepsPerSecond: 100, end: 3000, ready: 40 } })
  expect(film.seconds).toBe(15)
  expect([0, 5, 10].map((frame) => film.sceneAt(frame, 11, 30).step)).toEqual([0, 1500, 3000])
})
