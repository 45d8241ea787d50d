import { describe, expect, test } from 'vitest'
import { contextOf, figureOf } from '@renderer/chapters'
import { compose, frame } from '@renderer/figure/compose'
import { languages } from '@shared/base/phrase'
import { describeMarks } from '../../support/describe-marks'
import { askAtOnce, figures } from '../../support/figures'
import { typesetter } from '../../support/typesetter'

// After a change that is meant, `npm test -- --project unit golden --update` records the figures again.
describe.each(figures)('%s', (name, scene) => {
  test.each(languages)('is drawn as recorded, in %s', async (language) => {
    const framing = frame({ width: 1920, height: 1080 })
    const marks = compose(figureOf(contextOf(scene, framing, askAtOnce)), framing, language, typesetter)
    await expect(describeMarks(marks)).toMatchFileSnapshot(`golden/${name}.${language}.txt`)
  })
})
