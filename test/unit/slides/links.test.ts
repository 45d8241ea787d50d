import { describe, expect, test } from 'vitest'
import { click } from '@renderer/chapters/clicks'
import { linkOrigin, returnFromLink } from '@renderer/chapters/common/links'
import { showingSaved, withCheckedSettings } from '@renderer/chapters/own-settings'
import { pin } from '@renderer/chapters/pin-edits'
import { figureIdOf, standalone } from '@renderer/chapters/scene-figure'
import { drawFigure, sceneOf } from '../../support/figures'

const follow = (scene, id) =>
  drawFigure(scene)
    .marks.find((mark) => mark.id === `break-${id}`)
    .press()(scene)

describe.each(['theorem', 'hypotheses'])('the links of %s', (view) => {
  test.each([
    ['world', 'assumptions/world'],
    ['transition', 'assumptions/transition'],
    ['constraint', 'assumptions/constraint'],
    ['optimum', 'assumptions/stuck'],
  ])('lead from %s to %s, with settings that break it', (id, figure) => {
    const harmless = { shape: 2, rho1: 0.9, rho2: 0.9, size: 1, played: 0 }
    const scene = sceneOf('basics', { view })
    const arrived = follow({ ...scene, settings: { ...scene.settings, assumptions: harmless } }, id)
    expect(figureIdOf(standalone(arrived))).toBe(figure)
    const { settings } = standalone(sceneOf('assumptions', { view: arrived.settings.assumptions.view }))
    const own = { world: ['shape'], transition: ['rho1', 'rho2'], constraint: ['size'], optimum: ['played'] }[id]
    for (const name of own) expect(arrived.settings.assumptions[name], name).toBe(settings.assumptions[name])
  })
})

test.each(['a:', ''])('the link %sbreak-optimum of a comparison opens its figure alone, and leads back', (side) => {
  const compared = { ...pin(sceneOf('basics', { view: 'theorem' })), map: { kind: 'spiral', a: 2 } }
  const link = drawFigure(compared).marks.find(({ id }) => id === `${side}break-optimum`)
  const arrived = link.press()(compared)
  expect([figureIdOf(arrived), arrived.pinned]).toEqual(['assumptions/stuck', undefined])
  expect(returnFromLink(arrived)).toMatchObject(compared)
})

describe('beyond a link on a half-revealed slide', () => {
  const slide = sceneOf(
    'basics',
    { view: 'theorem' },
    {
      content: { layout: 'text-figure', text: 'Our words' },
      panels: {
        'basics/theorem': { shown: ['world', 'transition'], reveal: [['world'], ['transition']], revealed: 1 },
      },
    },
  )
  const beyond = { ...follow(slide, 'world'), rho: 0.3 }
  const withoutSettings = (scene) => ({ ...scene, settings: undefined })

  test('the figure stands alone, and either click returns to the slide as it was', () => {
    expect(beyond.content).toBeUndefined()
    for (const back of [returnFromLink(beyond), click(beyond, 1, true), click(beyond, -1, true)]) {
      expect(withoutSettings(back)).toEqual(withoutSettings(slide))
      expect(click(back, 1, true).panels['basics/theorem'].revealed).toBe(2)
    }
  })

  test('no file, later slide or restored session has the way back', () => {
    const later = showingSaved(standalone(sceneOf('ou')))(beyond)
    expect(linkOrigin(beyond)).toBeDefined()
    for (const scene of [standalone(beyond), later, withCheckedSettings(beyond)])
      expect(linkOrigin(scene)).toBeUndefined()
  })
})
