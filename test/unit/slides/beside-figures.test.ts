import { expect, test } from 'vitest'
import { composeScene, controlsOf } from '@renderer/chapters/compose-scene'
import { figureIdOf, panelsOf } from '@renderer/chapters/scene-figure'
import { frame, FULL_HD } from '@renderer/figure/framing'
import { layersOf } from '@renderer/figure/layout/compose'
import { languages } from '@shared/base/phrase'
import { glide } from '@shared/document/glide'
import { figureFaults } from '../../support/figure-faults'
import { askAtOnce, drawFigure, figures, sceneOf, twist } from '../../support/figures'
import { question } from '../../support/slides'
import { typesetter } from '../../support/typesetter'

const wordsOf = (layers) => layers.flatMap(({ marks }) => marks.flatMap((mark) => mark.source ?? mark.label?.en ?? []))
const withoutQuiz = (scene) => (scene.settings.rotation?.quiz ? sceneOf('rotation') : scene)
const asking = (scene, changes = {}) => ({ ...scene, question: { ...question, ...changes } })

test.each(figures)('before the answer, %s says nothing that another figure would not', (_, scene) => {
  const { layers, figure } = drawFigure(asking(scene))
  const other = drawFigure(asking(sceneOf('rotation')))
  const said = (all) => wordsOf(all).filter((words) => words !== 'Figure')
  expect(said(layers)).toEqual(said(other.layers))
  expect(said(layers).join()).not.toContain('degree')
  expect([figure.finding, figure.facts, figure.explanation]).toEqual([undefined, [], other.figure.explanation])
})

test.each(figures)('with the answer, all of %s is legible beside it', (_, scene) => {
  for (const language of languages) {
    const answered = drawFigure(asking(scene, { answered: true }), { language })
    expect(figureFaults(answered, 20)).toEqual([])
    expect(answered.figure.finding).toBe(drawFigure(withoutQuiz(scene)).figure.finding)
    expect(answered.cells.map(({ id }) => id)).toEqual(panelsOf(scene).map(({ id }) => id))
  }
})

test.each(figures)('text is legible beside any panel of %s', (_, scene) => {
  for (const { id } of panelsOf(scene)) {
    const panels = { [figureIdOf(scene)]: { shown: [id], headline: 'Mine' } }
    expect(
      figureFaults(
        drawFigure({ ...scene, panels, content: { layout: 'text-figure', text: 'A step keeps $\\rho^d$.' } }),
        20,
      ),
      id,
    ).toEqual([])
  }
})

test('the control under the figure moves what is on show', () => {
  const keyWith = (shown) => {
    const scene = { ...sceneOf('rotation'), panels: { rotation: { shown } } }
    return controlsOf(scene, askAtOnce).key
  }
  expect([['h'], ['decay']].map(keyWith)).toEqual(['angle', 'rho'])
})

test('the right choice looks like the others until it is given', () => {
  const [first, second] = [0, 1].map((place) => drawFigure(asking(sceneOf('rotation'), { correct: [place] })))
  const cardOf = ({ layers }) => layers.find(({ id }) => id === 'question').marks
  expect(cardOf(first)).toEqual(cardOf(second))
  expect(
    cardOf(drawFigure(asking(sceneOf('rotation'), { answered: true }))).some(({ stroke }) => stroke === 'good'),
  ).toBe(true)
})

test('labels can be kept, a panel can wait, and the pointer brings up no hint', () => {
  const setting = { language: 'en', typesetter }
  const live = { playing: false, hover: { grip: 'h' }, hold() {} }
  const hovered = (scene) =>
    layersOf(composeScene(scene, frame(FULL_HD), { ...setting, ask: askAtOnce, live }), setting)
  const kept = { labelled: true, withheld: ['loss'] }
  const before = hovered(asking(sceneOf('rotation'), kept))
  expect(wordsOf(before)).toContain('$h(z)=Qz$')
  expect(wordsOf(before.filter(({ id }) => id === 'loss'))).toEqual(['?'])
  expect(wordsOf(before).join()).not.toMatch(/drag/i)
  expect(wordsOf(hovered(asking(sceneOf('rotation'), { ...kept, answered: true }))).join()).toMatch(/drag/i)
})

test('a talk does not glide into a question, since the way there would show its map', () => {
  const [from, to] = [0, 1.5].map((a) => sceneOf('rotation', {}, { map: { ...twist, a } }))
  expect(glide(from, to)).toBeDefined()
  expect(glide(from, asking(to))).toBeUndefined()
})
