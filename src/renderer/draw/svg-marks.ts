import { type Attributes, element, escaped } from '@shared/base/markup'
import type { ShapeMark } from '../figure/marks'
import type { PlacedText } from '../figure/place'
import { colourOf, type Theme } from '../figure/theme'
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

export function shapeToSvg(mark: ShapeMark, theme: Theme, definitions: Definitions): string {
  const { path: d, fill, stroke, width = 2, dashed, opacity, halo, clip } = mark
  const common = {
    d,
    fill: 'none',
    'fill-opacity': opacity,
    'stroke-opacity': opacity,
    'clip-path': clip && `url(#${definitions.idOf('clipPath', {}, element('rect', { ...clip }))})`,
  }
  const around = { stroke: theme.ground, 'stroke-width': (stroke ? width : 0) + HALO_WIDTH - 2 }
  const outline = stroke && {
    stroke: colourOf(stroke, theme),
    'stroke-width': width,
    'stroke-dasharray': dashed && DASHES.join(' '),
  }
  const body = element('path', { ...common, ...(fill && { fill: colourOf(fill, theme) }), ...outline })
  return halo ? element('path', { ...common, ...around }) + body : body
}

export function textToSvg({ runs, size, bold, ink = 'ink', halo }: PlacedText, theme: Theme, definitions: Definitions) {
  const pass = (strokeWidth?: number) =>
    runs.flatMap(({ run, x, y }) => {
      // The length keeps words clear of formulas in a program that ignores embedded fonts.
      if ('text' in run)
        return element('text', { x, y, textLength: run.width * size, 'xml:space': 'preserve' }, escaped(run.text))
      return run.formula.glyphs.map(({ path, transform }) => {
        const [a, d, e, f] = transform.map((value) => value * size)
        return element('use', {
          'xlink:href': `#${definitions.idOf('path', { d: path })}`,
          transform: `matrix(${[a, 0, 0, d, e + x, f + y].map((value) => +value.toPrecision(6)).join(' ')})`,
          'stroke-width': strokeWidth && strokeWidth / Math.abs(a),
        })
      })
    })
  const font = { 'font-size': size, 'font-weight': bold ? 700 : 440 }
  const width = HALO_WIDTH + 2
  const around = { fill: 'none', stroke: theme.ground, 'stroke-width': width, 'aria-hidden': 'true' }
  const body = element('g', { ...font, fill: colourOf(ink, theme) }, ...pass())
  return halo ? element('g', { ...font, ...around }, ...pass(width)) + body : body
}
