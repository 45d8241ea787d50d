import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  choose,
  enlargeNext,
  showEverything,
  showOnly,
  showPanel,
  toggleEnlarged,
} from '@renderer/chapters/panel-edits'
import { statements } from '@renderer/chapters/proof/statements'
import { changeSettings, chapterOf, chapters, enterChapter } from '@renderer/chapters/registry'
import { asSlide, atEndOfReveal, moveInReveal, revealOf, setRevealing, stepReveal } from '@renderer/chapters/reveal'
import { composeScene } from '@renderer/chapters/compose-scene'
import { choiceOf, panelsOf, standalone } from '@renderer/chapters/scene-figure'
import { frame } from '@renderer/figure/framing'
import { bottom, scaleBox } from '@renderer/figure/geometry'
import { layersOf } from '@renderer/figure/layout/compose'
import { PanelGlide } from '@renderer/figure/layout/glide'
import { scaleMark } from '@renderer/figure/layout/zoom'
import { circle, rect } from '@renderer/figure/marks'
import { limits } from '@shared/base/validators'
import { isVisible } from '@shared/document/panels'
import { together } from '@shared/document/scene'
import { sceneFromText, sceneToText } from '@shared/document/scene-file'
import { figureFaults } from '../../support/figure-faults'
import { askAtOnce, drawFigure, sceneOf, twist } from '../../support/figures'
import { holds } from '../../support/properties'
import { typesetter } from '../../support/typesetter'

const rotation = sceneOf('rotation')
const IDS = ['z', 'map', 'h', 'decay', 'loss']
const visible = (scene) => panelsOf(scene).flatMap(({ id }) => (isVisible(choiceOf(scene), id) ? id : []))
const textsOf = ({ marks }) => marks.flatMap(({ source }) => source ?? [])

/** The scene at each click of a talk, from one end of its order to the other. */
function clicks(scene, by) {
  const seen = [atEndOfReveal(scene, by > 0 ? 'first' : 'last')]
  for (let next; (next = stepReveal(seen.at(-1), by, true));) seen.push(next)
  return seen
}

describe('enlarging', () => {
  test('gives the panel the whole room, with more ticks, and returning restores the very scene', () => {
    const enlarged = toggleEnlarged('decay')(rotation)
    const drawn = drawFigure(enlarged)
    expect(drawn.cells).toMatchObject([{ id: 'decay', box: { x: 48, width: 1824, y: 104, height: 906 } }])
    const ticks = (drawn) => textsOf(drawn).filter((text) => /^0\.\d$/.test(text))
    expect([ticks(drawFigure(showPanel('loss', false)(rotation))).length, ticks(drawn).length]).toEqual([1, 9])
    expect(toggleEnlarged('decay')(enlarged)).toEqual(rotation)
  })

  test('leaves a drag true to the pointer', () => {
    const scene = toggleEnlarged('weights')(sceneOf('spectrum', { view: 'beat', weights: [0, 1, 0, 0, 0, 0, 0, 0] }))
    const { marks } = drawFigure(scene)
    const heightOf = (label) =>
      marks.filter(({ source }) => source === label).sort((a, b) => a.box.x - b.box.x)[0].box.y
    const drag = marks.find(({ id }) => id === 'weight-1').drag([300, heightOf('0')], [300, heightOf('0.4')])
    expect(drag(scene).settings.spectrum.weights[0]).toBeCloseTo(0.4, 9)
  })

  test('magnifies a circle and a rounded box about their own centres', () => {
    expect(scaleMark(circle([10, 20], 4, { fill: 'ink' }), 1.5).path).toBe(circle([15, 30], 6, {}).path)
    const box = { x: 2, y: 4, width: 20, height: 10 }
    expect(scaleMark(rect(box, {}, 2), 2).path).toBe(rect(scaleBox(box, 2), {}, 4).path)
  })

  test('goes through the shown panels by one key, and ends with the whole figure', () => {
    let scene = showPanel('map', false)(rotation)
    const seen = [0, 1, 2, 3, 4].map(() => visible((scene = enlargeNext(scene))).join())
    expect(seen).toEqual(['z', 'h', 'decay', 'loss', 'z,h,decay,loss'])
  })
})

describe('hiding', () => {
  test('gives the room of the headline and the footer to the panels', () => {
    const bare = drawFigure(choose({ headline: false, footer: false })(rotation))
    expect(bare.layers.map(({ id }) => id)).toEqual(IDS)
    expect([bare.cells[0].box.y, bottom(bare.cells[4].box)]).toEqual([32, expect.closeTo(1048, 6)])
  })

  test.each([
    ['the loss', sceneOf('rotation', {})],
    ['the longest verdict', sceneOf('rotation', {}, { map: { kind: 'collapse', dimension: 3, s: 0.3, copy: false } })],
    ['a quiz', sceneOf('rotation', { quiz: true })],
  ])('lays %s in a strip once the decay has gone, and gives the clouds the rest', (_, scene) => {
    const drawn = drawFigure(showPanel('decay', false)(scene))
    const [z, , , loss] = drawn.cells.map(({ box }) => box)
    expect(z.height / loss.height).toBeGreaterThan(3)
    expect(figureFaults(drawn, 20)).toEqual([])
  })

  test('takes a panel’s table and its samples out of the figure', () => {
    const { figure } = drawFigure(showOnly(['z', 'h'])(rotation))
    expect([figure.tables, figure.facts.filter(({ en }) => /measured/.test(en))]).toEqual([[], []])
    expect(drawFigure(showOnly(['loss'])(rotation)).figure.tables.map(({ name }) => name)).toEqual(['loss'])
  })

  test('is kept for each figure, and saved for the one on show alone', () => {
    const left = enterChapter(chapterOf(sceneOf('ou')))(showPanel('decay', false)(rotation))
    expect(visible(left)).toHaveLength(5)
    expect(standalone(left)).not.toHaveProperty('panels')
    expect(visible(enterChapter(chapterOf(rotation))(left))).toEqual(['z', 'map', 'h', 'loss'])
  })

  test('any choice of panels fits any picture, without overlap', () => {
    const side = fc.integer(limits.imageSide)
    holds(
      [fc.subarray(IDS), side, side, fc.boolean()],
      (ids, width, height, headline) => {
        const drawn = drawFigure(choose({ headline })(showOnly(ids)(rotation)), { page: frame({ width, height }) })
        expect(figureFaults(drawn, 0)).toEqual([])
      },
      80,
    )
  })
})

describe('revealing', () => {
  const revealing = setRevealing(true)(rotation)

  test('shows one more panel a click, in an order that can be changed', () => {
    const reordered = together(moveInReveal('map', 1), moveInReveal('loss', -1), moveInReveal('loss', -1))(revealing)
    expect(clicks(reordered, 1).map((scene) => visible(scene).join())).toEqual([
      'z',
      'z,map,h',
      'z,map,h,loss',
      'z,map,h,decay,loss',
    ])
  })

  test('after any edits, goes back as it came, adds something at each click, and ends with all that is chosen', () => {
    const id = fc.constantFrom(...IDS)
    const edit = fc.oneof(
      fc.tuple(id, fc.constantFrom(-1, 1)).map(([id, by]) => moveInReveal(id, by)),
      fc.tuple(id, fc.boolean()).map(([id, shown]) => showPanel(id, shown)),
    )
    holds([fc.array(edit, { maxLength: 12 })], (edits) => {
      const scene = sceneFromText(sceneToText(asSlide(together(...edits)(revealing))))
      const forwards = clicks(scene, 1).map(visible)
      expect(clicks(scene, -1).map(visible).reverse()).toEqual(forwards)
      expect(forwards.at(-1)).toEqual(visible(scene))
      expect(forwards.length).toBe(revealOf(scene)?.steps.length ?? 1)
      for (const [i, shown] of forwards.slice(1).entries()) {
        expect(shown).toEqual(expect.arrayContaining(forwards[i]))
        expect(shown.length).toBeGreaterThan(forwards[i].length)
      }
    })
  })

  test('is not given away by hiding or enlarging a panel in mid-talk', () => {
    const third = clicks(revealing, 1)[2]
    expect(visible(showPanel('z', false)(third))).toEqual(['map', 'h'])
    expect(visible(stepReveal(toggleEnlarged('h')(third), 1, true))).toEqual(['z', 'map', 'h', 'decay'])
    expect(visible(showEverything(third))).toEqual(IDS)
  })

  test('takes the proof through its six steps, with no formula before its turn', () => {
    const proof = enterChapter(chapters.find(({ id }) => id === 'proof'))({ ...rotation, map: twist })
    const formulas = statements.map(({ tex }) => `$${tex}$`)
    const shown = clicks(asSlide(proof), 1).map((scene) =>
      textsOf(drawFigure(scene)).filter((text) => formulas.includes(text)),
    )
    expect(shown).toEqual([1, 2, 3, 4, 5, 6].map((count) => formulas.slice(0, count)))
    const fromFourth = asSlide(changeSettings({ proofStep: 4 })(proof))
    expect(clicks(fromFourth, -1).map(({ settings }) => settings.proof.proofStep)).toEqual([6, 5, 4])
  })
})

test('a glide moves the panel that stays through every size between, and fades the others', () => {
  const [glide, setting] = [new PanelGlide(), { language: 'en', typesetter }]
  function drawAt(time, scene) {
    glide.advance('rotation', JSON.stringify(choiceOf(scene)), time)
    const options = { ...setting, ask: askAtOnce, displace: glide.displace }
    const marks = glide.blend(layersOf(composeScene(scene, frame({ width: 1920, height: 1080 }), options), setting))
    const fade = marks.find(({ source }) => source === '$h(z)=Qz$')?.fade
    return { size: marks.find(({ source }) => source === '95% interval').size, fade, moving: glide.moving }
  }
  const enlarged = toggleEnlarged('decay')(rotation)
  expect([
    drawAt(0, rotation),
    drawAt(1000, enlarged),
    drawAt(1076, enlarged),
    drawAt(1190, enlarged),
    drawAt(1380, enlarged),
  ]).toEqual([
    { size: 22, fade: undefined, moving: false },
    { size: 22, fade: 1, moving: true },
    { size: expect.closeTo(23.1, 1), fade: 0.5, moving: true },
    { size: 27.5, fade: undefined, moving: true },
    { size: 33, fade: undefined, moving: false },
  ])
})
