import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { chapterOf } from '@renderer/chapters/registry'
import { composeScene } from '@renderer/chapters/compose-scene'
import { contextOf } from '@renderer/chapters/scene-figure'
import { frame } from '@renderer/figure/framing'
import { layersOf } from '@renderer/figure/layout/compose'
import { languages } from '@shared/base/phrase'
import { builtInLectures } from '../../support/built-in'
import { askAtOnce, sceneOf } from '../../support/figures'
import { expectLossPanel, formula, knownMap, lampsOf, readChecked, sampling } from '../../support/known-maps'
import { readFigure, sweep } from '../../support/sweep'
import { typesetter } from '../../support/typesetter'

const read = (map, settings = {}, changes = {}) => readFigure(sceneOf('rotation', settings, { map, ...changes }))

test('the finding, the lamps and the floor agree with closed forms', () => {
  const aligned = fc.constantFrom(0, 0, 1)
  sweep(
    { known: knownMap, aligned, ...sampling },
    ({ known, aligned, language, ...changes }) => {
      const shown = readChecked(sceneOf('rotation', { aligned }, { map: known.map, ...changes }), language)
      const isOrthogonal = ['rotation', 'mirror'].includes(known.form)
      const ties = known.lamps.every(Boolean) && [0, 1].includes(changes.rho)
      const form = known.form === 'scrambled' && known.map.kind === 'formula' ? 'nonlinear' : known.form
      expect(shown.finding).toBe(aligned ? (isOrthogonal ? 'home' : 'notHome') : ties ? 'tie' : form)
      expect(lampsOf(shown)).toEqual(known.lamps)
      expectLossPanel(shown, known, changes.rho)
      if (aligned && isOrthogonal) expect(shown.texts[0]).toContain(`fitted ${known.form}`)
      if (aligned) expect(shown.texts.some((text) => text.endsWith('^2}=0.000$'))).toBe(isOrthogonal)
    },
    24,
  )
})

describe('a 45° turn typed to three digits', () => {
  const map = formula('0.707z1-0.707z2; 0.707z1+0.707z2; z3')

  test('is a rotation, and Align back brings it home', () => {
    expect(read(map).texts[0]).toBe('This map is a rotation, to within the digits typed')
    expect(read(map, { aligned: 1 }).finding).toBe('home')
  })

  test('keeps its lamps when the samples could see the rounding', () => {
    const rough = formula('0.7z1-0.7z2; 0.7z1+0.7z2')
    const failing = (job, input) => {
      const state = askAtOnce(job, input)
      if (job.name !== 'alignment') return state
      const covariance = { statistic: 0.028, tolerance: 0.008, pass: false }
      return { ...state, value: { ...state.value, lamps: { ...state.value.lamps, covariance } } }
    }
    const shown = readFigure(sceneOf('rotation', {}, { map: rough }), { ask: failing })
    expect([shown.finding, lampsOf(shown)]).toEqual(['rotation', [true, true, true]])
  })

  test.each(['0.70z1-0.70z2; 0.70z1+0.70z2', '0.9z1-0.3z2; 0.3z1+0.9z2', '0.705z1-0.705z2; 0.705z1+0.705z2'])(
    'unlike %s',
    (text) => expect(read(formula(text)).finding).toBe('covariance'),
  )
})

test('a huge scale is not taken for a mean', () => {
  expect(lampsOf(read(formula('1e9*z1; z2')))).toEqual([true, false, true])
})

test('at a tie, no heading says that higher degrees lose more', () => {
  for (const rho of [0, 1]) expect(read(formula('z1'), {}, { rho }).texts.join()).not.toContain('lose more')
})

test('while a slider moves, the finding is that of the numbers still on show', () => {
  const late = (job, input) =>
    job.name === 'spectrum'
      ? { ...askAtOnce(job, { map: { kind: 'twist', a: 0 } }), fresh: false }
      : askAtOnce(job, input)
  const shown = readFigure(sceneOf('rotation', {}, { map: { kind: 'twist', a: 0.5 } }), { ask: late })
  expect(shown.finding).toBe('rotation')
  expect(shown.texts).toEqual(expect.arrayContaining(['exact $L=0.600$', 'Alignment loss sits on its floor']))
})

describe('the quiz of the class on the theorem', () => {
  const { slides } = builtInLectures.theorem
  const first = slides.findIndex(({ scene }) => scene.settings.rotation?.quiz)
  const puzzle = slides.slice(first, first + 5)

  /** All that can be read, heard, exported or pressed, with the pointer on the cloud of h. */
  function everythingSaid(slide, language, more) {
    const settings = { rotation: { ...slide.scene.settings.rotation, ...more } }
    const scene = { ...slide.scene, settings, samples: 4000, points: 500 }
    const live = { playing: false, hover: { grip: 'h' }, hold() {} }
    const setting = { language, typesetter }
    const composition = composeScene(scene, frame({ width: 1920, height: 1080 }), { ...setting, ask: askAtOnce, live })
    const marks = layersOf(composition, setting).flatMap((layer) => layer.marks)
    const { explanation, films, tables } = composition.figure
    return JSON.stringify([
      marks.map(({ type, source, label, cursor }) => [type, source?.replace(/\d\.\d+\\le[\d.]+/, ''), label, cursor]),
      [explanation, films, tables],
      chapterOf(scene).controls(contextOf(scene, askAtOnce)),
    ])
  }

  test.each(languages)('differs between its two maps only in the letter, in %s', (language) => {
    for (const more of [{}, { showTriangle: true, aligned: 1 }]) {
      const [a, b] = puzzle.slice(0, 2).map((slide) => everythingSaid(slide, language, more))
      expect(a).toMatch(/(Cloud|点云) A/)
      expect(b).toMatch(/(Cloud|点云) B/)
      expect(b.replace(/(Cloud|点云) B/g, '$1 A')).toBe(a)
      expect(a).not.toMatch(/rotation|twist|turn|旋转|扭转/i)
    }
  })

  test('is not answered by the titles beside it', () => {
    for (const { title } of puzzle.slice(2)) expect(title.en + title.zh).not.toMatch(/\b[AB]\b/)
  })
})
