import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { composeScene, controlsOf } from '@renderer/chapters/compose-scene'
import { differencesIn } from '@renderer/chapters/differences'
import { choose, showEverything, showOnly, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { pin } from '@renderer/chapters/pin-edits'
import { swapped } from '@renderer/chapters/pinned'
import { changeSettings } from '@renderer/chapters/registry'
import { figureIdOf, panelsOf } from '@renderer/chapters/scene-figure'
import { askNothing } from '@renderer/engine/ask'
import { controlsIn } from '@renderer/figure/controls'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { plot } from '@renderer/figure/charts/plot'
import { drawAlike } from '@renderer/figure/shared-ranges'
import { languages } from '@shared/base/phrase'
import { contentSchema } from '@shared/document/content'
import { mapPresets } from '@shared/document/map-spec'
import { questionSchema } from '@shared/document/question'
import { set, setOptional, together } from '@shared/document/scene'
import { defaultTraining } from '@shared/learning/settings'
import { dataReports } from '../../support/data-worlds'
import { figureFaults } from '../../support/figure-faults'
import { askAtOnce, drawFigure, figures, sceneOf, twist } from '../../support/figures'
import { typesetter } from '../../support/typesetter'

const shapes = Object.entries({
  '16:9': [frame({ width: 1920, height: 1080 }), 20],
  'the narrowest window': [frame({ width: 1320, height: 1080 }), 20],
  // Panels are chosen for a wide room, and two of the proof's figures are a little tight when stacked.
  'an upright page': [frame({ width: 1080, height: 1920 }), 19.5],
  'a small phone': [frameScrolling({ width: 320, height: 480 }, 1), 12],
})
const named = Object.fromEntries(figures)
const distinct = [...new Map(figures.map(([, scene]) => [figureIdOf(scene), scene]))]
const compared = (scene, ...edits) => together(pin, ...edits)(scene)
const lowRho = set({ rho: 0.3 })

const textsOf = ({ layers }, id) =>
  layers.find((layer) => layer.id === id).marks.flatMap(({ type, source }) => (type === 'text' ? source : []))
const labelsOf = (scene, options = {}) => ['a:label', 'label'].map((id) => textsOf(drawFigure(scene, options), id))
const gripOf = ({ marks }, id) => marks.find((mark) => mark.type === 'grip' && mark.id === id)

/** A panel's ticks and cloud scales, by their places within it. */
function scalesOf({ layers, cells }, id) {
  const { x, y } = cells.find((cell) => cell.id === id).box
  const { marks } = layers.find((layer) => layer.id === id)
  return marks.flatMap((mark, i) => {
    if (mark.type === 'cloud') return mark.view.unit.toFixed(3)
    // A tick's label follows its grid line or its dash.
    const { type, stroke, width, path } = marks[i - 1] ?? {}
    const isTick = type === 'shape' && /^M[^LM]*L[^LM]*$/.test(path) && ['grid', 'outline'].includes(stroke) && width
    if (mark.type !== 'text' || !isTick || !/^[−\d.,%e-]+$/.test(mark.source)) return []
    return `${mark.source} at ${Math.round(mark.box.x - x + 0.01)}, ${Math.round(mark.box.y - y + 0.01)}`
  })
}

function expectSharedScales(scene) {
  let seen = 0
  for (const { id } of panelsOf(scene)) {
    const drawn = drawFigure(choose({ headline: false })(showOnly([id])(scene)))
    expect.soft(scalesOf(drawn, `a:${id}`), id).toEqual(scalesOf(drawn, id))
    seen += scalesOf(drawn, id).length
  }
  return seen
}

describe.each(figures)('%s beside itself at another ρ', (_, given) => {
  const scene = compared(given, lowRho)

  test('fits every shape, with nothing small, cut or overlapping', () => {
    for (const [i, [shape, [page, leastType]]] of shapes.entries())
      for (const language of i < 2 ? languages : [languages[i % 2]]) {
        const drawn = drawFigure(scene, { page, language })
        expect.soft(figureFaults(drawn, leastType), `${shape}, ${language}`).toEqual([])
        expect(drawn.cells.length).toBeGreaterThan(1)
      }
  })

  test('gives every part, grip, table and slot a name of its own', () => {
    const slots = new Map()
    const ask = (job, input, slot = '') => {
      const question = JSON.stringify(input)
      expect(slots.get(job.name + slot) ?? question).toBe(question)
      slots.set(job.name + slot, question)
      return askAtOnce(job, input)
    }
    const [both, alone] = [drawFigure(showEverything(scene), { ask }), drawFigure(given)]
    const grips = ({ marks }) => marks.filter(({ type }) => type === 'grip').map(({ id }) => id)
    for (const ids of [both.parts.map(({ id }) => id), grips(both)]) expect([...new Set(ids)]).toEqual(ids)
    expect(grips(both)).toEqual(expect.arrayContaining(grips(alone).map((id) => `a:${id}`)))
    for (const { name, rows } of alone.figure.tables) {
      expect(both.figure.tables.find((table) => table.name === `A ${name}`).rows).toEqual(rows)
      expect(both.figure.tables.map((table) => table.name)).toContain(`B ${name}`)
    }
  })
})

test.each(['rotation', 'spectrum', 'proof'])('%s fits a rotation beside every map, also beside text', (chapter) => {
  const content = v.parse(contentSchema, { layout: 'text-figure', text: 'Which keeps pairs closer?' })
  for (const [i, { name, spec }] of mapPresets.entries()) {
    const scene = compared(
      sceneOf(chapter),
      set({ map: spec, rho: 0.5 }),
      setOptional({ content: i % 3 ? undefined : content }),
    )
    const page = shapes[scene.content ? 0 : 1][1][0]
    expect.soft(figureFaults(drawFigure(scene, { page, language: languages[i % 2] }), 20), name.en).toEqual([])
  }
})

describe('shared axes', () => {
  test('two sets of data have one scale, and fit', () => {
    const scene = compared(named.data, changeSettings({ report: dataReports.qualified(), colour: 'z' }))
    expect(figureFaults(drawFigure(scene), 20)).toEqual([])
    const drawn = drawFigure(showOnly(['z', 'h', 'nonlinear'])(scene))
    for (const id of ['z', 'h', 'nonlinear']) expect(scalesOf(drawn, `a:${id}`), id).toEqual(scalesOf(drawn, id))
  })

  test.each(distinct)('every panel of %s has one scale at two values of ρ', (id, scene) => {
    expect(expectSharedScales(compared(scene, lowRho)) > 0).toBe(!['proof/lean', 'basics/theorem'].includes(id))
  })

  const shear = { kind: 'shear', dimension: 3, scale: 2, shear: 1.5 }
  const longer = { ...defaultTraining, steps: 300, width: 12 }
  test.each([
    ['rotation', set({ map: shear })],
    ['spectrum-map', set({ map: shear })],
    ['proof-step-3', set({ map: shear })],
    ['proof-step-6', set({ map: shear })],
    ['hermite-step', changeSettings({ degree: 2 })],
    ['hermite-time', set({ rho: 0.01 })],
    ['learn-untrained', changeSettings({ training: longer })],
  ])('and so has %s with other settings', (name, edit) => {
    expect(expectSharedScales(compared(named[name], edit))).toBeGreaterThan(0)
  })

  test('the range holds both sides, and is a chart’s own again afterwards', () => {
    const chart = (domain) => () => plot({ x: 0, y: 0, width: 400, height: 300 }, { domain: [0, 1] }, { domain })
    const rangeOf = ({ area, valueAt }) => [area.y + area.height, area.y].map((y) => valueAt([0, y])[1])
    expect(drawAlike([chart([-2, 1]), chart([0, 5])]).map(rangeOf)).toEqual([
      [-2, 5],
      [-2, 5],
    ])
    expect(rangeOf(chart([0, 5])())).toEqual([0, 5])
  })
})

test('both sides are drawn from the same noise', () => {
  const at = (scene) =>
    drawFigure(showOnly(['z'])(scene))
      .marks.filter(({ type }) => type === 'cloud')
      .map(({ layers }) => layers[0].positions.from)
  const [a, b] = at(compared({ ...named.rotation, step: 3 }, set({ map: twist, seed: 11 })))
  expect(a).toEqual(b)
  // With η the first step's noise, z′ = ρz + √(1−ρ²)η.
  const scene = compared(named.rotation, lowRho)
  const [[start], next] = [at(scene), at({ ...scene, step: 1 })]
  const noise = [0.9, 0.3].map((rho, side) => next[side].map((z, i) => (z - rho * start[i]) / Math.sqrt(1 - rho ** 2)))
  expect(Math.max(...noise[0].map((value, i) => Math.abs(value - noise[1][i])))).toBeLessThan(1e-4)
  expect(Math.max(...noise[0])).toBeGreaterThan(2)
})

describe('labels', () => {
  test('say that nothing differs yet', () => {
    for (const [name, scene] of figures)
      if (name !== 'rotation-quiz') expect(differencesIn(pin(scene)), name).toEqual([[], []])
    expect(drawFigure(pin(named.rotation)).figure.title.en).toMatch(/change anything/)
  })

  test('give each side its own ρ and finding, as does the footer', () => {
    const scene = compared(named.rotation, set({ rho: 1 }))
    const [a, b] = labelsOf(scene)
    expect(a).toEqual(['A', 'Correlation ρ = 0.90', 'The best encoder only rotates the latent space'])
    expect(b).toEqual(['B', 'Correlation ρ = 1.00', expect.stringMatching(/ties/)])
    const { title, facts } = drawFigure(scene).figure
    expect(title.en).toBe('Correlation ρ: 0.90 against 1.00')
    expect(facts.map((fact) => fact.en ?? fact).filter((fact) => fact.includes('rho'))).toEqual([
      'A: $\\rho=0.90$',
      'B: $\\rho=1.00$',
    ])
  })

  test('set a symbol apart from the Chinese word that follows it', () => {
    const scene = compared(named['ou-spring'], changeSettings({ stiffness: 3, noise: 1 }))
    expect(drawFigure(scene).figure.title.zh).toBe('A 对比 B：回复速率 θ 和噪声强度 σ')
  })

  test('name two maps by the menu and their sliders', () => {
    const scene = compared(named.rotation, set({ map: twist }))
    const [a, b] = labelsOf(scene)
    expect([a[1], b[1]]).toEqual([
      expect.stringMatching(/^Map: Rotation, Angle = \d+°$/),
      'Map: Twist, Strength a = 1.50',
    ])
    const { title, explanation } = drawFigure(scene).figure
    expect(title.en).toBe('Map: Rotation against Twist')
    expect(explanation.en).toMatch(/^A dot has the same colour.*\nA: Drag the cloud of h to turn Q\.\n$/)
  })

  const SHARED = ['view', 'seed', 'points', 'samples', 'speed', 'history', 'logAxis', 'form', 'lemmas']
  function editsOf(control) {
    if (control.type === 'number')
      return [control.min, control.max].filter((end) => Math.abs(end - control.value) > 1e-6).map(control.set)
    if (control.type === 'toggle') return [control.set(!control.value)]
    if (control.type === 'text') return [control.set(control.id === 'matrix' ? '1 2; 3 4' : 'z1; z2 + z1; z3')]
    if (control.type === 'cells') return control.rows.flat().map((cell) => cell.set(cell.value + 0.5))
    return control.options?.filter(({ id }) => id !== control.value).map(({ edit }) => edit) ?? []
  }

  test.each(figures)('in %s follow every control, and change places with the sides', (_, given) => {
    const scene = pin(given)
    const { main, more } = controlsOf(scene, askNothing)
    const isSecret = !!given.settings.rotation?.quiz
    for (const control of controlsIn([main, more]))
      for (const edit of editsOf(control)) {
        const [a, b] = differencesIn(edit(scene))
        if (!isSecret) expect.soft(a.length + b.length > 0, control.id).toBe(!SHARED.includes(control.id))
        const ids = (traits) => traits.map(({ id }) => id)
        expect(differencesIn(swapped(edit(scene))).map(ids)).toEqual([b, a].map(ids))
      }
  })

  test.each([
    ['rotation', changeSettings({ aligned: 1 })],
    ['rotation-triangle', changeSettings(({ triangle }) => ({ triangle: triangle.toReversed() }))],
    ['ou', changeSettings({ start: [1, 1, 1] })],
    ['spectrum-beat', changeSettings({ weights: [0.55, 0, 0.15, 0, 0.3, 0, 0, 0] })],
    ['proof-step-6', changeSettings({ whitened: 1 })],
    ['assumptions-planning', changeSettings({ goal: [0, 0, 0] })],
    ['learn-train', changeSettings({ aligned: 1 })],
    ['data', changeSettings({ report: dataReports.qualified() })],
  ])('in %s tell of a change that no control shows', (name, edit) => {
    const [a, b] = differencesIn(compared(named[name], edit))
    expect(a[0].value.en).not.toBe(b[0].value.en)
  })

  test.each(distinct)('in %s miss no ρ or map that changes the picture', (_, scene) => {
    const words = (each) => JSON.stringify(drawFigure(each).marks.map((mark) => mark.source ?? mark.path))
    for (const edit of [lowRho, set({ map: { kind: 'spiral', a: 0.7 } })])
      if (differencesIn(compared(scene, edit)).flat().length === 0)
        expect(words(edit(scene)) === words(scene)).toBe(true)
  })

  test('are only letters while a question is open', () => {
    const scene = compared(
      named.rotation,
      set({ map: twist }),
      setOptional({ question: v.parse(questionSchema, { text: 'Which is linear?' }) }),
    )
    expect(labelsOf(scene)).toEqual([['A'], ['B']])
    const answered = { ...scene, question: { ...scene.question, answered: true } }
    expect(labelsOf(answered)[1][1]).toMatch(/Twist/)
    for (const language of languages) expect(figureFaults(drawFigure(answered, { language }), 20)).toEqual([])
  })

  test('neither name a map that a quiz hides, nor tell whether it is the other side’s', () => {
    const said = (map, quizOfA) => {
      const scene = compared(sceneOf('rotation', { quiz: quizOfA }), set({ map }), changeSettings({ quiz: true }))
      const { title, facts, explanation } = drawFigure(scene).figure
      return [labelsOf(scene), title, facts, explanation]
    }
    for (const quizOfA of [true, false]) expect(said(twist, quizOfA)).toEqual(said(named.rotation.map, quizOfA))
    expect(JSON.stringify(said(twist, true))).not.toMatch(/twist|rotation/i)
  })

  test('keep the findings back with the headline', () => {
    const scene = compared(named.rotation, lowRho, choose({ headline: 'Which wins?' }))
    expect(labelsOf(scene).map((texts) => texts.length)).toEqual([2, 2])
  })

  test('count what they have no room for', () => {
    const training = {
      ...defaultTraining,
      steps: 100,
      width: 8,
      depth: 1,
      shape: 4,
      learningRate: 0.02,
      objective: 'whitening',
    }
    const scene = compared(named['learn-untrained'], lowRho, changeSettings({ training }))
    expect(labelsOf(scene)[1][1]).toMatch(/and \d more$/)
    expect(figureFaults(drawFigure(scene), 20)).toEqual([])
  })

  test('mark the side that failed, and only that', () => {
    const scene = compared(named.rotation, set({ map: { kind: 'formula', text: '1/z1; z2' } }))
    expect(labelsOf(scene).map((texts) => texts.includes('This side cannot be computed'))).toEqual([false, true])
  })
})

describe('both sides are live', () => {
  const scene = compared(named.rotation, lowRho)
  const drag = (id, kind) => gripOf(drawFigure(scene), id)[kind]([300, 300], [340, 320])(scene)

  test('a drag turns its own side’s Q, and the camera is shared', () => {
    const [onA, onB, orbited] = [drag('a:h', 'drag'), drag('h', 'drag'), drag('a:h', 'otherDrag')]
    expect([onA.map, onB.pinned.map, orbited.map, orbited.pinned.map]).toEqual(Array(4).fill(scene.map))
    expect(onA.pinned.map).not.toEqual(scene.map)
    expect(onA.pinned.map).toEqual(onB.map)
    expect([onA.rho, onA.pinned.rho]).toEqual([0.3, 0.9])
    expect(orbited.camera).toEqual(drag('h', 'otherDrag').camera)
    expect(orbited.camera).not.toEqual(scene.camera)
  })

  test('a panel is enlarged on both', () => {
    expect(drawFigure(toggleEnlarged('loss')(scene)).cells.map(({ id }) => id)).toEqual(['a:loss', 'loss'])
  })

  test('data of another kind says so, and checkpoints show their last beside data that has none', () => {
    const beside = (name) => compared(named[name], changeSettings({ report: null, lastInDetail: undefined }))
    expect(labelsOf(beside('data-embeddings'))[0]).toContain('A’s data makes another figure. Swap to see it.')
    expect(figureIdOf(swapped(beside('data-checkpoints')))).toBe('data')
  })

  test('the clock waits for the side whose training is behind', () => {
    const ask = (job, input, slot) => {
      const state = askAtOnce(job, input)
      if (job.name !== 'train' || !slot) return state
      return { ...state, done: false, value: { ...state.value, checkpoints: state.value.checkpoints.slice(0, 10) } }
    }
    const scene = compared(named['learn-train'], lowRho)
    expect(drawFigure(scene, { ask }).figure.clock).toMatchObject({ ready: 9, end: 71 })
    expect(drawFigure(scene).figure.clock.ready).toBeUndefined()
  })

  test('a hint goes to the side under the pointer, and either side holds the clock', () => {
    const options = { language: 'en', typesetter, ask: askAtOnce }
    const page = shapes[0][1][0]
    const hinted = (grip) =>
      composeScene(scene, page, { ...options, live: { playing: false, hover: { grip }, hold() {} } })
        .parts.filter(({ marks }) => JSON.stringify(marks, ['words', 'en']).includes('Drag to turn'))
        .map(({ id }) => id)
    expect([hinted('a:h'), hinted('h')]).toEqual([['a:h'], ['h']])
    for (const late of [0.9, 0.3, undefined]) {
      const hold = vi.fn()
      const ask = (job, input) => (job.name === 'cloud' && input.rho === late ? askNothing : askAtOnce)(job, input)
      composeScene(scene, page, { ...options, ask, live: { playing: true, hold } })
      expect(hold.mock.calls.length > 0).toBe(late !== undefined)
    }
  })
})
