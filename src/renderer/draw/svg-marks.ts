import { type Attributes, element, escaped } from '@shared/base/markup'
import type { Box } from '../figure/geometry'
import { type PlacedRun, type ShapeMark, STROKE_WIDTH } from '../figure/marks'
import type { PlacedText } from '../figure/place'
import { spoken } from '../figure/spoken'
import { colourOf, hasHalo, type Theme } from '../figure/theme'
import type { Glyph } from '../figure/typeset/formula'
import { CODE_FAMILY, type FontStyle, fontWeight } from '../figure/typeset/metrics'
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

/** How much wider than ours Latin letters are in the widest font that commonly stands in for it, DejaVu Sans. */
const WIDEST_STAND_IN = { regular: 1.28, bold: 1.34, code: 1.01 }
/** These characters are an em wide in every font. */
const FULL_WIDTH = /[\u3000-\u9fff\uff00-\uff60]/g

/**
 * Attributes that keep words within their room whatever the font. They are narrowed until even a wide font fits, and a
 * program that knows `textLength` stretches them back to just that room.
 */
function fitted(
  text: string,
  ems: number,
  size: number,
  { bold, typeface }: FontStyle,
  x: number,
  y: number,
): Attributes {
  const full = text.match(FULL_WIDTH)?.length ?? 0
  const widest = full + (ems - full) * WIDEST_STAND_IN[typeface === 'code' ? typeface : bold ? 'bold' : 'regular']
  const squeeze = +(widest > ems ? ems / widest : 1).toFixed(3)
  return {
    transform: `matrix(${squeeze} 0 0 1 ${+x.toFixed(3)} ${+y.toFixed(3)})`,
    textLength: (ems * size) / squeeze,
    lengthAdjust: 'spacingAndGlyphs',
  }
}

/**
 * An outliner makes words into outlines, which look the same in every program. `fitted` keeps them as text for a program
 * that may lack the fonts, and `text` for one that has them.
 */
export type Lettering = Outliner | 'fitted' | 'text'

export function textToSvg(
  mark: PlacedText,
  theme: Theme,
  definitions: Definitions,
  lettering: Lettering = 'text',
): string {
  const { source, runs, size, bold, ink = 'ink', halo } = mark
  const typed = (text: string, place: Attributes) =>
    element('text', { ...place, 'xml:space': 'preserve' }, escaped(text))

  const outlined = (glyphs: Glyph[], em: number, x: number, y: number, strokeWidth?: number) =>
    glyphs.map(({ path, transform }) => {
      const [a, d, e, f] = transform.map((value) => value * em)
      return element('use', {
        'xlink:href': `#${definitions.idOf('path', { d: path })}`,
        transform: `matrix(${[a, 0, 0, d, e + x, f + y].map((value) => +value.toPrecision(6)).join(' ')})`,
        'stroke-width': strokeWidth && strokeWidth / Math.abs(a),
      })
    })

  function drawn({ run, x, y, scale = 1 }: PlacedRun, strokeWidth?: number): string[] {
    const em = scale * size
    if ('formula' in run) return outlined(run.formula.glyphs, em, x, y, strokeWidth)
    const font = run.font ?? { bold }
    const own = run.font && {
      'font-size': em,
      'font-weight': fontWeight(font.bold),
      'font-style': font.typeface === 'italic' && 'italic',
      'font-family': font.typeface === 'code' && CODE_FAMILY,
    }
    if (lettering === 'text') return [typed(run.text, { x, y, textLength: run.width * em, ...own })]
    if (lettering === 'fitted') return [typed(run.text, { ...fitted(run.text, run.width, em, font, x, y), ...own })]
    const { glyphs, missing } = lettering(run.text, font)
    return [
      ...outlined(glyphs, em, x, y, strokeWidth),
      ...missing.map((rest) => typed(rest.text, { x: x + em * rest.x, y, ...own })),
    ]
  }

  const pass = (strokeWidth?: number) =>
    runs.map((run) => {
      const markup = drawn(run, strokeWidth).join('')
      return run.ink && run.ink !== ink && !strokeWidth
        ? element('g', { fill: colourOf(run.ink, theme) }, markup)
        : markup
    })

  const font = { 'font-size': size, 'font-weight': fontWeight(bold) }
  const width = HALO_WIDTH + 2
  const around = { fill: 'none', stroke: theme.ground, 'stroke-width': width, 'aria-hidden': 'true' }
  const body = element(
    'g',
    { ...font, fill: colourOf(ink, theme), 'aria-label': typeof lettering === 'function' && spoken(source) },
    ...pass(),
  )
  return halo ? element('g', { ...font, ...around }, ...pass(width)) + body : body
}
