import { describe, expect, test } from 'vitest'
import { languages } from '@shared/base/phrase'
import { describeMarks } from '../../support/describe-marks'
import { drawFigure, figures } from '../../support/figures'

// After a change that is meant, `npm test -- --project unit golden --update` records the figures again.
describe.each(figures)('%s', (name, scene) => {
  test.each(languages)('is drawn as recorded, in %s', async (language) => {
    const { marks } = drawFigure(scene, { language })
    await expect(describeMarks(marks)).toMatchFileSnapshot(`golden/${name}.${language}.txt`)
  })
})
