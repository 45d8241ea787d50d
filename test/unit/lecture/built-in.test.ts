import { describe, expect, test } from 'vitest'
import { unknownControls } from '@renderer/chapters/offered-controls'
import { changeSettings, settingsOf } from '@renderer/chapters/registry'
import { formulasIn, symbolsOf } from '@renderer/features/glossary/look-up'
import { markAnswer } from '@renderer/features/homework/marking'
import { taskFaults } from '@renderer/features/lecture/students-fields'
import { typesetWithMathJax } from '@renderer/figure/typeset/mathjax'
import { languages } from '@shared/base/phrase'
import { set } from '@shared/document/scene'
import { texSpans } from '@shared/document/tex-spans'
import { inLanguage } from '@shared/document/wording'
import { builtInLectures, builtInSlides, everyClick } from '../../support/built-in'
import { askAtOnce, drawFigure } from '../../support/figures'

const light = (scene) => ({ ...scene, samples: 4000, points: 500 })
const tasks = builtInSlides.flatMap(({ task }) => task ?? [])

const textsOf = ({ title, reading, task = {}, scene: { content = {}, question = {} } }) =>
  [title, reading, content.text, question.text, question.answer, question.choices, task.text, task.hint, task.solution]
    .flat()
    .filter(Boolean)

describe.each([
  ['tour', 5],
  ['mehler', 50],
  ['theorem', 50],
])('%s', (id, minutes) => {
  const { slides } = builtInLectures[id]

  test(`lasts ${minutes} minutes, with a title, a motivation, a question and a summary`, () => {
    expect(slides.reduce((total, { notes }) => total + Number(/^\(([\d.]+) min\)/.exec(notes.en)[1]), 0)).toBe(minutes)
    expect(slides[0].scene.content.layout).toBe('title')
    expect(slides[1].scene.content.text.en).toMatch(/world model[^]*LeJEPA/)
    expect(slides.filter(({ scene }) => scene.question).length).toBeGreaterThanOrEqual(id === 'tour' ? 1 : 2)
    expect(slides.at(-1).title.en).toBe('Summary')
  })

  test('offers students a text on every page, real controls and finished tasks', () => {
    for (const slide of slides) {
      expect(slide.title.en + slide.title.zh).not.toMatch(/[_^]/)
      expect(slide.reading.en.length, slide.title.en).toBeGreaterThan(60)
      expect([...unknownControls(slide.scene, slide.controls), ...taskFaults(slide)], slide.title.en).toEqual([])
    }
  })

  test('has the same formulas in both languages, and all can be set', () => {
    for (const words of slides.flatMap(textsOf)) {
      const [en, zh] = languages.map((language) => [
        ...new Set(texSpans(inLanguage(words, language)).map(({ tex }) => tex)),
      ])
      const long = (list) => list.filter((tex) => tex.length > 8).sort()
      expect.soft(long(zh)).toEqual(long(en))
      for (const tex of [...en, ...zh]) expect(typesetWithMathJax(tex).width, tex).toBeGreaterThan(0)
    }
  })

  // The record is there to be read: each symbol must come with the words that define it.
  test('introduces each symbol where the record says', async () => {
    const first = new Map()
    for (const [i, slide] of slides.entries())
      for (const scene of everyClick(light(slide.scene)))
        for (const mark of drawFigure(scene).marks)
          for (const { name, entry } of symbolsOf(formulasIn([mark]), scene))
            if (/\p{L}/u.test(name) && !first.has(entry ?? name))
              first.set(entry ?? name, `${i + 1}\t${name}\t${entry ? mark.source : 'NO MEANING'}\n`)
    const record = [...first.values()].join('')
    expect(record).not.toMatch('NO MEANING')
    await expect(record).toMatchFileSnapshot(`first-symbols/${id}.txt`)
  })
})

describe('the exercises', () => {
  test('are a dozen, of every kind, each with its own id, a hint and a solution', () => {
    expect(new Set(tasks.map(({ id }) => id)).size).toBe(12)
    expect(new Set(tasks.map(({ kind }) => kind))).toEqual(new Set(['choice', 'number', 'text', 'goal']))
    expect(tasks.filter(({ hint, solution }) => !hint.zh || !solution.zh)).toEqual([])
  })

  const coaxial = (scene) => {
    const [first, second] = settingsOf(scene).moves
    return changeSettings({ moves: [first, { ...second, axis: first.axis }] })(scene)
  }
  const solutions = {
    'stiff-spring': changeSettings({ stiffness: 2, noise: 2 }),
    'aim-correlation': changeSettings({ weights: [0.45, 0.55, 0, 0, 0, 0, 0, 0] }),
    'green-but-bad': set({ map: { kind: 'twist', a: 1.5 } }),
    'commuting-turns': coaxial,
  }

  test.each(builtInSlides.filter(({ task }) => task?.kind === 'goal').map((slide) => [slide.task.id, slide]))(
    'the goal %s is not met on arriving, and is met by its solution',
    (id, { task, scene }) => {
      const verdictOn = (scene) => markAnswer(task, { scene: light(scene), tries: 1, checked: true }, askAtOnce).verdict
      expect([verdictOn(scene), verdictOn(solutions[id](scene))]).toEqual(['wrong', 'right'])
    },
  )

  test('have the keys that quadrature and arithmetic give', () => {
    const mean = (f) => {
      let total = 0
      for (let z = -12; z < 12; z += 0.01) total += (0.01 * f(z) * Math.exp(-(z ** 2) / 2)) / Math.sqrt(2 * Math.PI)
      return total
    }
    const hermite = [(z) => z, (z) => z ** 2 - 1, (z) => z ** 3 - 3 * z, (z) => z ** 4 - 6 * z ** 2 + 3]
    const key = (id) => tasks.find((task) => task.id === id)
    const norms = hermite.slice(0, 3).map((f) => mean((z) => f(z) ** 2))
    expect(key('multi-index-norm').value).toBeCloseTo(norms[0] * norms[1] * norms[2], 6)
    const inCube = hermite.flatMap((f, i) => (Math.abs(mean((z) => z ** 3 * f(z))) > 1e-6 ? i : []))
    expect(key('cube-degrees').correct).toEqual(inCube)
    expect(Math.hypot(0.6, key('noise-size').value)).toBeCloseTo(1, 9)
    expect(key('two-children').value ** 2).toBeCloseTo(0.49, 9)
    const kept = mean((z) => hermite[1](z) * mean((noise) => hermite[1](0.8 * z + 0.6 * noise))) / norms[1]
    expect(key('unequal-axes').value).toBeCloseTo(kept, 6)
  })
})
