import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { atEndOfClicks, click, clicksOf, startingClicks, stillsWithAnswer } from '@renderer/chapters/clicks'
import { asSlide } from '@renderer/chapters/reveal'
import { standalone } from '@renderer/chapters/scene-figure'
import { listSteps } from '@shared/document/list-steps'
import { isAsking } from '@shared/document/scene'
import { drawFigure } from '../../support/figures'
import { holds } from '../../support/properties'
import { question, slideScene } from '../../support/slides'

test.each([
  ['no list', 'One\n\nTwo', []],
  ['bullets, nested and numbered', 'Intro\n- a\n  - b\n1. c\n2) d', [2, 3, 4, 5]],
  ['a paragraph after the list', '- a\n  more\n\n  and more\n\nSo.\n\nDone.', [1, 6]],
  ['a formula straight after the list', '- a\n$$ x $$', [1, 2]],
  ['code', '```\n- a\n```\n- b', [4]],
  ['a minus sign in a formula', '$$\nx\n- y\n$$\n- b', [5]],
  ['a rule, a negative number and emphasis', '* * *\n-1 is small\n*so* it is', []],
  ['Windows line ends', '- a\r\n- b', [1, 2]],
])('the clicks of %s', (_, text, lines) => expect(listSteps(text)).toEqual(lines))

const wordsOn = (scene) =>
  drawFigure(scene)
    .layers.filter(({ id }) => id === 'text' || id === 'question')
    .flatMap(({ marks }) => marks.flatMap(({ source }) => source ?? []))
    .join(' ')

function walk(scene, by) {
  const next = click(scene, by, true)
  return next ? [scene, ...walk(next, by)] : [scene]
}

describe('a talk', () => {
  const text = 'Start\n\n- first\n- second'
  const scene = standalone(
    slideScene(
      { layout: 'text-figure', text, reveal: true },
      { question },
      { shown: ['z', 'h'], reveal: [['z'], ['h']] },
    ),
  )

  test('shows the panels, then the lines, and last the answer', () => {
    const seen = walk(atEndOfClicks(scene, 'first'), 1).map((step) => [
      drawFigure(step).cells.length,
      ...['Start', 'first', 'second', 'lowest', 'degree'].filter((word) => wordsOn(step).includes(word)),
    ])
    expect(seen).toEqual([
      [1, 'Start'],
      [2, 'Start'],
      [2, 'Start', 'first'],
      [2, 'Start', 'first', 'second', 'lowest'],
      [2, 'Start', 'first', 'second', 'lowest', 'degree'],
    ])
  })

  test('goes back the way that it came, counts its steps, and leaves the slide as it was saved', () => {
    const slides = fc.record({
      layout: fc.constantFrom('title', 'text', 'text-figure', 'picture', 'figure', 'board'),
      lines: fc.nat(4),
      reveal: fc.boolean(),
      asks: fc.boolean(),
      panels: fc.boolean(),
    })
    const walksBothWays = ({ layout, lines, reveal, asks, panels }) => {
      const saved = standalone(
        slideScene(
          { layout, reveal, text: '- x\n'.repeat(lines) },
          asks ? { question } : {},
          panels ? { reveal: [['z'], ['h']] } : {},
        ),
      )
      const forwards = walk(atEndOfClicks(saved, 'first'), 1)
      expect(walk(atEndOfClicks(saved, 'last'), -1).toReversed()).toEqual(forwards)
      expect(forwards.map((step) => clicksOf(step)?.taken ?? 1)).toEqual(forwards.map((_, i) => i + 1))
      expect(clicksOf(saved)?.steps.length ?? 1).toBe(forwards.length)
      expect(forwards.map(isAsking)).toEqual(forwards.map((_, i) => asks && i < forwards.length - 1))
      for (const step of forwards) expect(asSlide(step)).toEqual(saved)
    }
    holds([slides], walksBothWays, 150)
  })

  test('carries on where it was stopped, but never starts on an answer that was previewed', () => {
    const midway = walk(atEndOfClicks(scene, 'first'), 1)[2]
    expect(startingClicks(midway)).toEqual(midway)
    expect(startingClicks({ ...scene, question: { ...question, answered: true } })).toEqual(
      atEndOfClicks(scene, 'first'),
    )
  })

  test('outside a talk every line is there, and a click gives the answer before it leaves', () => {
    const answered = click(scene, 1, false)
    expect(wordsOn(scene)).toContain('second')
    expect(wordsOn(answered)).toContain('degree')
    expect([click(answered, 1, false), click(answered, -1, false), click(scene, -1, false)]).toEqual([
      undefined,
      scene,
      undefined,
    ])
  })

  test('is printed with the question on one page and its answer on the next', () => {
    expect(stillsWithAnswer(scene).map(isAsking)).toEqual([true, false])
  })
})
