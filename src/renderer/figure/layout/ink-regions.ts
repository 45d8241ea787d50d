import { lazy } from '@shared/base/memoize'
import { sum } from '@shared/base/numbers'
import { apart, type Box, type Point } from '../geometry'
import type { View } from '../marks'
import type { Placed } from '../place'
import type { Layer, Part } from './part'

export const PAGE = 'page'

export type PartBox = Pick<Part, 'id' | 'panel' | 'box'>

export interface Letter {
  /** One UTF-16 unit, so that a place in the joined text is a place in the list. */
  character: string
  centre: Point
  width: number
  size: number
}

/** A part of the slide, and the things in it that ink can hold on to. */
export interface Region extends PartBox {
  clouds(): View[]
  /** The areas of its graphs and heat maps, without their labels. */
  charts(): Box[]
  /** Its text in reading order, without the spaces, which a line break may swallow. */
  letters(): Letter[]
  text(): string
}

/** About how wide a character is, beside others. A whole line has been measured, but not its letters. */
const weightOf = (character: string): number =>
  /[\s!'(),.:;Ifijlrt]/.test(character) ? 0.55 : /[MWmw]/.test(character) ? 1.5 : character >= '\u2e80' ? 2 : 1

function lettersIn(mark: Placed): Letter[] {
  if (mark.type !== 'text') return []
  const { size } = mark
  return mark.runs.flatMap(({ run, x, y }) => {
    const characters = 'text' in run ? run.text.split('') : ['$']
    const stride = (run.width * size) / sum(characters.map(weightOf))
    let end = x
    return characters.flatMap((character): Letter[] => {
      const width = stride * weightOf(character)
      end += width
      return /\s/.test(character) ? [] : [{ character, centre: [end - width / 2, y - size / 3], width, size }]
    })
  })
}

function chartsIn(marks: Placed[], clouds: View[]): Box[] {
  const boxes = marks.flatMap((mark) => (mark.type === 'heat' ? mark.box : (mark.type === 'shape' && mark.clip) || []))
  const charts: Box[] = []
  for (const box of boxes)
    if ([...clouds.map((view) => view.box), ...charts].every((other) => apart(box, other, -8))) charts.push(box)
  return charts
}

export const regionsOf = (parts: PartBox[], layers: Layer[]): Region[] =>
  parts.map(({ id, panel, box }) => {
    const marks = layers.find((layer) => layer.id === id)?.marks ?? []
    const clouds = lazy(() => marks.flatMap((mark) => (mark.type === 'cloud' ? mark.view : [])))
    const letters = lazy(() => marks.flatMap(lettersIn))
    const text = lazy(() =>
      letters()
        .map(({ character }) => character)
        .join(''),
    )
    return { id, panel, box, clouds, charts: lazy(() => chartsIn(marks, clouds())), letters, text }
  })
