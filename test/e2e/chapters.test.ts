import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import lecture from '@renderer/features/lecture/built-in'
import { mapPresets } from '@shared/document/map-spec'
import { openingScene } from '@shared/document/scene'
import { launch } from '../support/app'
import { layoutFaults } from '../support/layout'
import { withoutElectron } from '../support/runtime'

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const scene = (chapter, settings = {}, changes = {}) => ({
  ...openingScene,
  chapter,
  settings: { [chapter]: settings },
  ...changes,
})

/** The lecture, and the figures that it leaves out. */
const figures = [
  ...lecture.slides.map(({ title, scene, plays }) => [
    title.en,
    { ...scene, step: plays && scene.chapter === 'learn' ? 71 : scene.step },
  ]),
  ['triangle', scene('rotation', { showTriangle: true, aligned: 1 })],
  ['spectral solver', scene('learn', { view: 'spectral' })],
  ['your data', scene('data', { colour: 0 })],
]

describe.skipIf(withoutElectron)('every figure', () => {
  let app
  const show = (scene) => app.show({ ...scene, samples: 8000, points: 1500 })
  const faults = async () => [
    ...(await app.page.evaluate(layoutFaults)),
    ...(await app.page.locator('[role=alert]').allTextContents()),
  ]

  beforeAll(async () => {
    app = await launch()
    await app.page.evaluate(axe)
  })
  afterAll(async () => {
    expect(app.errors).toEqual([])
    await app.close()
  })

  // 1280×720 between the panels is the narrowest that a figure gets.
  test.each(figures)('%s fits in both languages, with nothing small, cut or overlapping', async (_, scene) => {
    await show(scene)
    for (const language of ['en', 'zh']) {
      const found = await faults()
      await app.menu('language')
      await app.settled()
      expect.soft(found, language).toEqual([])
    }
  })

  test.each(['rotation', 'spectrum', 'proof'])('%s takes every map', async (chapter) => {
    const lone = { name: { en: 'one component' }, spec: { kind: 'formula', text: 'exp(z1)' } }
    const point = { name: { en: 'a point' }, spec: { kind: 'collapse', dimension: 3, s: 0, copy: false } }
    for (const [i, { name, spec }] of [...mapPresets, lone, point].entries()) {
      await show(scene(chapter, chapter === 'proof' ? { proofStep: 1 + (i % 6) } : {}, { map: spec }))
      expect.soft(await faults(), name.en).toEqual([])
    }
  })

  test.each([0, 1])('nothing breaks at ρ = %i', async (rho) => {
    for (const [name, scene] of figures.filter(([, { chapter }]) => chapter !== 'learn' && chapter !== 'data')) {
      await show({ ...scene, rho })
      expect.soft(await faults(), name).toEqual([])
    }
  })

  test('axe finds no serious violation in any chapter, and each figure has a text summary', async () => {
    const chapters = await app.page
      .locator('[data-chapter]')
      .evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.chapter))
    expect(chapters).toHaveLength(9)
    for (const chapter of chapters) {
      await show(scene(chapter))
      await app.menu('theme')
      const violations = await app.page.evaluate(async () => {
        for (const details of document.querySelectorAll('details')) details.open = true
        const { violations } = await axe.run({ preload: false })
        return violations
          .filter(({ impact }) => impact === 'serious' || impact === 'critical')
          .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
      })
      expect.soft(violations, chapter).toEqual([])
      expect(await app.page.locator('.figure canvas').getAttribute('aria-label')).toMatch(/^[^$\\]{100,}$/)
    }
  })
})
