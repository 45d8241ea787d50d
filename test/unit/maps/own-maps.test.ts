import fc from 'fast-check'
import { expect, test } from 'vitest'
import { replaceMap } from '@renderer/chapters/common/own-maps'
import { showingSaved } from '@renderer/chapters/own-settings'
import { chapters, enterChapter } from '@renderer/chapters/registry'
import { standalone } from '@renderer/chapters/scene-figure'
import { untrainedJob } from '@shared/engine/jobs/learning/train'
import { defaultTraining } from '@shared/learning/settings'
import { controlOf, optionOf } from '../../support/chapter-controls'
import { askAtOnce, sceneOf } from '../../support/figures'
import { formula } from '../../support/known-maps'
import { readFigure } from '../../support/sweep'

const typed = formula('z1 + z3^3; z2; z3')
const { encoder } = askAtOnce(untrainedJob, { settings: defaultTraining, rho: 0.9, seed: 7 }).value
const learned = { kind: 'learned', mixing: defaultTraining.mixing, shape: 2, encoder }

const choosing = (scene, ...choices) => choices.reduce((now, [id, option]) => optionOf(now, id, option)(now), scene)
const [flat, solid] = ['2', '3'].map((option) => ['dimension', option])

test.each(['rotation', 'spectrum', 'proof'])('in %s, a formula survives 2D and then 3D', (chapter) => {
  expect(choosing(sceneOf(chapter, {}, { map: typed }), flat, solid).map).toEqual(typed)
})

test('a formula goes with the switch where it can, and each dimension keeps its own', () => {
  const scene = sceneOf('rotation', {}, { map: formula('max(z1, z2), 2z2, z3') })
  const inPlane = choosing(scene, flat)
  expect(inPlane.map.text).toBe('max(z1, z2), 2z2')
  const edited = controlOf(inPlane, 'formula').set('z2; z1')(inPlane)
  expect(choosing(edited, solid).map).toEqual(scene.map)
  expect(choosing(edited, solid, flat).map.text).toBe('z2; z1')
  expect(choosing(sceneOf('rotation', {}, { map: formula('z2; z1') }), solid).map.text).toBe('z2; z1; z3')
})

test('a formula in brackets goes with the switch too', () => {
  const switched = (text, choice) => choosing(sceneOf('rotation', {}, { map: formula(text) }), choice).map.text
  expect(switched('h(z) = (z2, z1)', solid)).toBe('h(z) = (z2, z1, z3)')
  expect(switched('h(z) = (z2, max(z1, z2), z3)', flat)).toBe('h(z) = (z2, max(z1, z2))')
})

test.each([typed, learned])('“Loss against its floor” leaves a $kind map alone, whatever is moved there', (map) => {
  const opened = choosing(sceneOf('proof', {}, { map }), ['view', 'floor'], flat)
  const moved = controlOf(opened, 'a').set(2)(opened)
  expect(readFigure(moved).texts).toContain('Spiral: $h(z)=R(2\\,\\lVert z\\rVert)\\,z$')
  expect(choosing(controlOf(moved, 'untwist').action.at(1)(moved), ['view', 'steps']).map).toBe(map)
})

test('after any walk through the chapters and their choices, the menu still has the user’s map', () => {
  const visited = chapters.filter(({ id }) => ['rotation', 'spectrum', 'proof'].includes(id))
  const step = (scene, [id, pick]) => {
    if (id === 'chapter') return enterChapter(visited[pick % 3])(scene)
    const control = controlOf(scene, id)
    return (control?.action ?? control?.options[pick % control.options.length].edit)?.(scene) ?? scene
  }
  const walk = fc.array(fc.tuple(fc.constantFrom('chapter', 'view', 'map', 'dimension', 'twist'), fc.nat(50)))
  fc.assert(
    fc.property(fc.constantFrom(typed, learned), walk, (map, steps) => {
      const scene = enterChapter(visited[0])(steps.reduce(step, sceneOf('spectrum', {}, { map })))
      const back = map === typed ? [['map', 'Formula'], solid] : [['map', 'Learned']]
      expect(choosing(scene, ['view', 'rotation'], ...back).map).toEqual(map)
    }),
    { seed: 7, numRuns: 100 },
  )
})

test('a saved scene leaves out the maps that are set aside, and damaged ones are ignored', () => {
  const scene = choosing(sceneOf('rotation', {}, { map: learned }), ['map', 'Rotation'])
  expect(JSON.stringify(standalone(scene))).not.toContain('learned')
  const damaged = { ...scene, settings: { ownMaps: [{ kind: 'formula', text: ')' }] } }
  expect(choosing(damaged, ['map', 'Formula']).map.text).toContain('z1')
})

test('a saved scene’s formula survives 2D and then 3D, and never takes the place of the user’s', () => {
  const brought = formula('z1 + z2; z2^3; z3')
  const shown = showingSaved(standalone(sceneOf('rotation', {}, { map: brought })))(sceneOf('ou', {}, { map: typed }))
  expect(choosing(shown, flat, solid).map).toEqual(brought)
  expect(choosing(shown, flat, solid, ['map', 'Twist'], ['map', 'Formula']).map).toEqual(typed)
})

test('the menu has the last three learned maps, in an order that choosing does not change', () => {
  const runs = [2, 3, 4, 5].map((shape) => ({ ...learned, shape }))
  let scene = runs.reduce((now, map) => replaceMap(map)(now), sceneOf('rotation'))
  const names = ['Learned', 'Learned, 1 earlier', 'Learned, 2 earlier']
  for (const age of [2, 0, 1, 2]) {
    scene = choosing(scene, ['map', names[age]])
    expect([scene.map, controlOf(scene, 'map').value]).toEqual([runs[3 - age], names[age]])
  }
  expect(controlOf(scene, 'map').options.filter(({ id }) => id.startsWith('Learned'))).toHaveLength(3)
})
