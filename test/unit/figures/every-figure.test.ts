import { describe, expect, test } from 'vitest'
import { choose, showOnly, showPanel, toggleEnlarged } from '@renderer/chapters/panel-edits'
import { chapters } from '@renderer/chapters/registry'
import { figureIdOf, panelsOf } from '@renderer/chapters/scene-figure'
import { frame, frameScrolling } from '@renderer/figure/framing'
import { frameInline } from '@renderer/figure/layout/inline'
import { languages } from '@shared/base/phrase'
import { mapPresets } from '@shared/document/map-spec'
import { builtInSlides, everyClick } from '../../support/built-in'
import { describeMarks } from '../../support/describe-marks'
import { figureFaults, tallestEmptyBand } from '../../support/figure-faults'
import { askAtOnce, drawFigure, figures, sceneOf } from '../../support/figures'

// These checks share a file because they share the figures' results, which take longer to compute than to draw.

/** Each page, with the least size of type that it may have, in its own pixels. */
const shapes = Object.entries({
  '16:9': [frame({ width: 1920, height: 1080 }), 20],
  '4:3': [frame({ width: 1440, height: 1080 }), 20],
  'the narrowest window': [frame({ width: 1320, height: 1080 }), 20],
  'a square': [frame({ width: 1440, height: 1440 }), 20],
  'an upright page': [frame({ width: 1080, height: 1920 }), 20],
  'a small phone': [frameScrolling({ width: 320, height: 480 }, 1), 12],
  'a phone on its side': [frameScrolling({ width: 520, height: 360 }, 1), 12],
})
/** The room that the reader gives a figure on a phone, upright and sideways, on a tablet and on a laptop. */
const articles = [
  [360, 470],
  [574, 300],
  [768, 850],
  [800, 550],
].map(([width, height]) => frameInline({ width, height }, 1))
const narrowest = { page: shapes[2][1][0] }

/** One scene of each figure. */
const distinct = [...new Map(figures.map(([, scene]) => [figureIdOf(scene), scene]))]
const idsOf = (scene) => panelsOf(scene).map(({ id }) => id)

test('the list of figures leaves none out', () => {
  const all = chapters.flatMap(
    ({ id, settings }) =>
      settings.entries.view?.wrapped.options.map((view) => (view === id ? id : `${id}/${view}`)) ?? id,
  )
  expect(distinct.map(([id]) => id).sort()).toEqual([...all, 'data/embeddings', 'data/checkpoints'].sort())
})

test('a figure has the same panels whatever its settings, since saved scenes name them', () => {
  for (const [name, scene] of figures) {
    const ids = idsOf(scene)
    expect(ids, name).toEqual(idsOf(new Map(distinct).get(figureIdOf(scene))))
    expect(new Set([...ids, 'headline', 'footer']).size, name).toBe(ids.length + 2)
  }
})

describe.each(figures)('%s', (name, scene) => {
  // After a change that is meant, `npm test -- every-figure --update` records the figures again.
  test.each(languages)('is drawn as recorded, in %s', async (language) => {
    await expect(describeMarks(drawFigure(scene, { language }).marks)).toMatchFileSnapshot(
      `golden/${name}.${language}.txt`,
    )
  })

  test('fills every shape in both languages, with nothing small, cut or overlapping', () => {
    for (const [shape, [page, leastType]] of shapes)
      for (const language of languages) {
        const drawn = drawFigure(scene, { page, language })
        expect.soft(figureFaults(drawn, leastType), `${shape}, ${language}`).toEqual([])
        expect.soft(tallestEmptyBand(drawn), `an empty band in ${shape}`).toBeLessThan(0.13)
        expect(drawn.cells.map(({ id }) => id)).toEqual(idsOf(scene))
      }
  })
})

describe.each(distinct)('the panels of %s', (_, scene) => {
  const ids = idsOf(scene)

  test('fit every shape with any one enlarged or hidden, and at every step of a reveal', () => {
    const choices = ids.flatMap((id, i) => [
      [`${id} enlarged`, toggleEnlarged(id)],
      [`${id} hidden`, showPanel(id, false)],
      [`up to ${id}`, showOnly(ids.slice(0, i + 1))],
    ])
    for (const [i, [name, edit]] of choices.entries())
      for (const [j, [shape, [page, leastType]]] of shapes.entries()) {
        const language = languages[(i + j) % 2]
        const drawn = drawFigure(edit(scene), { page, language })
        expect.soft(figureFaults(drawn, leastType), `${name}, ${shape}, ${language}`).toEqual([])
      }
  })

  test('fit an article, together and each alone, and leave its headline to it', () => {
    for (const [i, shown] of [ids, ...ids.map((id) => [id])].entries())
      for (const [j, page] of articles.entries()) {
        const drawn = drawFigure(showOnly(shown)(scene), { page, language: languages[(i + j) % 2] })
        expect.soft(figureFaults(drawn, 12), `${shown} in ${page.width} units`).toEqual([])
        expect(drawn.parts.map(({ id }) => id)).toEqual([...shown, 'footer'])
      }
  })

  test('each have larger type when enlarged, and a live grip for each that they had', () => {
    const whole = drawFigure(scene)
    const marksOf = ({ layers }, id, type) =>
      layers.find((layer) => layer.id === id).marks.filter((mark) => mark.type === type)
    for (const id of ids) {
      const enlarged = drawFigure(toggleEnlarged(id)(scene))
      const [before, after] = [whole, enlarged].map((drawn) =>
        Math.min(...marksOf(drawn, id, 'text').map(({ size }) => size)),
      )
      expect.soft(after / before, id).toBeGreaterThan(1.25)
      expect(marksOf(enlarged, id, 'grip').map((grip) => grip.id)).toEqual(
        marksOf(whole, id, 'grip').map((grip) => grip.id),
      )
    }
  })

  test('keep their clouds at one scale in every shape', () => {
    for (const [shape, [page]] of shapes) {
      const units = drawFigure(scene, { page }).marks.flatMap(({ view }) => view?.unit ?? [])
      // The OU figure's second view closes in on one step, and the pixels' baseline is small. Their grids show by how much.
      if (units.length > 1 && !['ou', 'pixels/train'].includes(figureIdOf(scene)))
        expect.soft(Math.max(...units) / Math.min(...units), shape).toBeLessThan(1.001)
    }
  })
})

describe('a hidden panel computes nothing', () => {
  function jobsOf(scene, ids, headline = false) {
    const asked = new Set()
    const ask = (job, input) => (
      asked.add(job.name + (job.name === 'cloud' && input.map ? ' and its image' : '')),
      askAtOnce(job, input)
    )
    drawFigure(choose({ headline })(showOnly(ids)(scene)), { ask })
    return [...asked].sort()
  }
  const named = Object.fromEntries(figures)

  test.each([
    ['rotation-twist', ['decay'], ['decay', 'spectrum']],
    ['rotation-axis', ['space', 'forms', 'path'], ['cloud']],
    ['rotation-ball', ['ball', 'kept'], []],
    ['rotation-twist', ['z'], ['cloud', 'spectrum']],
    ['rotation-twist', ['h', 'loss'], ['alignment', 'cloud and its image', 'spectrum']],
    ['ou', ['cluster', 'step'], ['release']],
    ['hermite-step', ['polynomials'], []],
    ['mehler', ['formula', 'slice'], ['slice']],
    ['spectrum-map', ['weights', 'decay', 'product'], ['spectrum']],
    ['proof-step-3', ['steps'], []],
    ['learn-sweep', ['worlds'], ['world']],
    ['learn-train', ['loss'], ['train', 'untrained']],
  ])('%s with only %j asks for %j', (name, ids, jobs) => expect(jobsOf(named[name], ids)).toEqual(jobs))

  test('the headline takes no samples, and starts no sweep', () => {
    expect(jobsOf(named['rotation-twist'], [], true)).toEqual(['spectrum'])
    expect(jobsOf(named['learn-sweep'], [], true)).toEqual([])
  })

  test('with no panel, only the figures that are one result ask for it', () => {
    const asking = distinct.flatMap(([id, scene]) => (jobsOf(scene, []).length > 0 ? id : []))
    const arm = ['arm', 'train', 'plan', 'break'].map((view) => `pixels/${view}`)
    expect(asking).toEqual(['learn/train', 'learn/spectral', ...arm, 'data'])
  })
})

describe('in the narrowest window', () => {
  const light = (scene) => ({ ...scene, samples: 4000, points: 500 })
  // The slides that train a whole run are checked with the release tests.
  const untrained = builtInSlides.filter(({ scene }) => scene.chapter !== 'pixels')
  const faultsOf = (scene, language = 'en') => {
    const problems = []
    const ask = (job, input) => {
      const state = askAtOnce(job, input)
      if (state.problem) problems.push(state.problem.en)
      return state
    }
    // A slide with text is 16:9 in any window, so it is checked as it is projected.
    const page = scene.content || scene.question ? {} : narrowest
    return [...figureFaults(drawFigure(scene, { ...page, language, ask }), 20), ...problems]
  }

  test.each(untrained.map((slide) => [slide.title.en, slide]))(
    'the built-in slide “%s” fits at every step',
    (_, slide) => {
      for (const scene of everyClick(light(slide.scene)))
        for (const language of languages) expect.soft(faultsOf(scene, language), language).toEqual([])
    },
  )

  test.each(['rotation', 'spectrum', 'proof'])('%s takes every map', (chapter) => {
    const lone = { name: { en: 'one component' }, spec: { kind: 'formula', text: 'exp(z1)' } }
    const point = { name: { en: 'a point' }, spec: { kind: 'collapse', dimension: 3, s: 0, copy: false } }
    for (const [i, { name, spec }] of [...mapPresets, lone, point].entries())
      expect
        .soft(faultsOf(sceneOf(chapter, chapter === 'proof' ? { proofStep: 1 + (i % 6) } : {}, { map: spec })), name.en)
        .toEqual([])
  })

  test.each([0, 1])('nothing breaks at ρ = %i', (rho) => {
    const scenes = [...figures.map(([, scene]) => scene), ...builtInSlides.map(({ scene }) => light(scene))]
    for (const scene of scenes.filter(({ chapter }) => !['learn', 'data', 'pixels'].includes(chapter)))
      expect.soft(faultsOf({ ...scene, rho }), figureIdOf(scene)).toEqual([])
  })
})
