import { expect, test } from 'vitest'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { languages } from '@shared/base/phrase'
import { figureFaults } from '../support/figure-faults'
import { drawFigure, sceneOf, twist } from '../support/figures'
import { formula } from '../support/known-maps'

const pages = [
  [frame({ width: 1320, height: 1080 }), 20],
  [frame({ width: 1080, height: 1920 }), 20],
  [frameScrolling({ width: 320, height: 480 }, 1), 12],
]

const figures = [
  ['rotation', {}],
  ['rotation', { aligned: 1 }],
  ['rotation', { quiz: true, quizName: 'B' }],
  ['spectrum', {}],
  ...[1, 3, 4, 5, 6].map((proofStep) => ['proof', { proofStep, whitened: 0.5 }]),
]

function expectToFit(scene) {
  for (const [page, leastType] of pages)
    for (const language of languages)
      expect
        .soft(figureFaults(drawFigure(scene, { page, language }), leastType), JSON.stringify(scene.settings))
        .toEqual([])
}

test.each([
  ['a typed mirror', formula('0.707z1+0.707z2; 0.707z1-0.707z2'), 0.9],
  ['a loss just under the floor', formula('0.7he2(z1); z2'), 0.01],
  ['a loss just above the floor', { kind: 'twist', a: 0.004 }, 0.955],
  ['a loss known only within bounds', formula('sign(z1); z2'), 0.999],
  ['a mean', formula('z1+1; z2'), 1],
  ['a huge loss', formula('exp(4z1); z2'), 0],
  ['a shear', { kind: 'shear', dimension: 3, scale: 2.5, shear: -2 }, 0.5],
  ['a point', { kind: 'collapse', dimension: 2, s: 0, copy: true }, 0.5],
])('the words for %s fit the narrowest pages', (_, map, rho) => {
  for (const [chapter, settings] of figures) expectToFit(sceneOf(chapter, settings, { map, rho, samples: 1000 }))
})

test('a footer with two counts of pairs, and the kinds at a tie, fit the narrowest pages', () => {
  expectToFit(sceneOf('proof', { view: 'floor' }, { map: twist, samples: 33_000 }))
  expectToFit(sceneOf('proof', { view: 'kinds' }, { rho: 1 }))
})
