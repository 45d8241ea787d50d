import { expect, test } from 'vitest'
import { openingScene } from '@shared/document/scene'
import { checkpointSteps } from '@shared/learning/run'
import { defaultTraining } from '@shared/learning/settings'
import { printedStills } from '@renderer/features/export/stills'
import { learning } from '../../support/scenes'

const stepsOf = (slide) => printedStills(slide).map(({ step }) => step)

test('a run that plays on arriving prints its end', () =>
  expect(stepsOf({ scene: { ...openingScene, chapter: 'learn' }, plays: true })).toEqual([
    checkpointSteps(defaultTraining.steps).length - 1,
  ]))

test('a scene that is paused, or that plays for ever, prints the step where it was saved', () => {
  expect(stepsOf({ scene: learning({}, { step: 3 }), plays: false })).toEqual([3])
  expect(stepsOf({ scene: { ...openingScene, step: 3 }, plays: true })).toEqual([3])
})
