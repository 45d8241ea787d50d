import { type Attributes, element, escaped } from '@shared/base/markup'
import type { Box } from '../figure/geometry'
import { type ShapeMark, STROKE_WIDTH } from '../figure/marks'
import type { PlacedText } from '../figure/place'
import { spoken } from '../figure/spoken'
import { colourOf, hasHalo, type Theme } from '../figure/theme'
import type { Glyph } from '../figure/typeset/formula'
import { fontWeight } from '../figure/typeset/metrics'
import type { Outliner } from '../figure/typeset/outlines'
import { DASHES, HALO_WIDTH } from './paint'

/** Glyphs and clips, each written once. Drawings that share a page need different prefixes. */
export class Definitions {
  private readonly ids = new Map<string, string>()
  readonly markup: string[] = []

  constructor(private readonly prefix: string) {}

  idOf(name: string, attributes: Attributes, content = ''): string {
    const key = element(name, attributes, content)
    let id = this.ids.get(key)
    if (!id) {
      this.ids.set(key, (id = this.prefix + this.ids.size))
      this.markup.push(element(name, { id, ...attributes }, content))
    }
    return id
  }
}

export const rectangle = ({ x, y, width, height }: Box) => ({ x, y, width, height })

export function shapeToSvg(mark: ShapeMark, theme: Theme, definitions: Definitions): string {
  const { path: d, fill, stroke, width = STROKE_WIDTH, dashed, opacity, halo, clip } = mark
  const common = {
    d,
    fill: 'none',
    'fill-opacity': opacity,
    'stroke-opacity': opacity,
    'clip-path': clip && `url(#${definitions.idOf('clipPath', {}, element('rect', rectangle(clip)))})`,
  }
  const around = { stroke: theme.ground, 'stroke-width': (stroke ? width : 0) + HALO_WIDTH - 2 }
  const outline = stroke && {
    stroke: colourOf(stroke, theme),
    'stroke-width': width,
    'stroke-dasharray': dashed && DASHES.join(' '),
  }
  const body = element('path', { ...common, ...(fill && { fill: colourOf(fill, theme) }), ...outline })
  return hasHalo(halo, theme) ? element('path', { ...common, ...around }) + body : body
}

/** With an `outliner` the words become outlines, which look the same in every program. Without one they stay text. */
export function textToSvg(mark: PlacedText, theme: Theme, definitions: Definitions, outliner?: Outliner): string {
  const { source, runs, size, bold, ink = 'ink', halo } = mark
  const typed = (text: string, x: number, y: number, textLength?: number) =>
    element('text', { x, y, textLength, 'xml:space': 'preserve' }, escaped(text))

  const outlined = (glyphs: Glyph[], x: number, y: number, strokeWidth?: number) =>
    glyphs.map(({ path, transform }) => {
      const [a, d, e, f] = transform.map((value) => value * size)
      return element('use', {
        'xlink:href': `#${definitions.idOf('path', { d: path })}`,
        transform: `matrix(${[a, 0, 0, d, e + x, f + y].map((value) => +value.toPrecision(6)).join(' ')})`,
        'stroke-width': strokeWidth && strokeWidth / Math.abs(a),
      })
    })

  const pass = (strokeWidth?: number) =>
    runs.flatMap(({ run, x, y }) => {
      if ('formula' in run) return outlined(run.formula.glyphs, x, y, strokeWidth)
      // The length keeps words clear of formulas in a program that ignores embedded fonts.
      if (!outliner) return typed(run.text, x, y, run.width * size)
      const { glyphs, missing } = outliner(run.text, bold)
      return [...outlined(glyphs, x, y, strokeWidth), ...missing.map((rest) => typed(rest.text, x + size * rest.x, y))]
    })

  const font = { 'font-size': size, 'font-weight': fontWeight(bold) }
  const width = HALO_WIDTH + 2
  const around = { fill: 'none', stroke: theme.ground, 'stroke-width': width, 'aria-hidden': 'true' }
  const body = element(
    'g',
    { ...font, fill: colourOf(ink, theme), 'aria-label': outliner && spoken(source) },
    ...pass(),
  )
  return halo ? element('g', { ...font, ...around }, ...pass(width)) + body : body
}
