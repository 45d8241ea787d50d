import { MathJaxTexFont } from '@mathjax/mathjax-tex-font/js/svg.js'
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js'
import { RegisterHTMLHandler } from '@mathjax/src/js/handlers/html.js'
import { TeX } from '@mathjax/src/js/input/tex.js'
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js'
import { mathjax } from '@mathjax/src/js/mathjax.js'
import { SVG } from '@mathjax/src/js/output/svg.js'
import type { Formula, Glyph } from './formula'

const adaptor = liteAdaptor()
RegisterHTMLHandler(adaptor)

const typesetter = mathjax.document('', {
  InputJax: new TeX({
    packages: ['base', 'ams'],
    formatError(_: unknown, error: { message: string }) {
      throw new Error(`TeX: ${error.message}`)
    },
  }),
  OutputJax: new SVG({ fontCache: 'none', fontData: MathJaxTexFont, linebreaks: { inline: false } }),
})

const numbers = (text = '') => text.split(/[ ,]+/).map(Number)

/** MathJax only translates and scales. */
function transformed(outer: Glyph['transform'], attribute = ''): Glyph['transform'] {
  let [sx, sy, x, y] = outer
  for (const [, name, list] of attribute.matchAll(/(translate|scale)\(([^)]*)\)/g)) {
    const [a, b] = numbers(list)
    if (name === 'scale') [sx, sy] = [sx * a, sy * (b ?? a)]
    else [x, y] = [x + sx * a, y + sy * (b ?? 0)]
  }
  return [sx, sy, x, y]
}

function glyphsOf(node: LiteElement, outer: Glyph['transform'], inDecimal: boolean): Glyph[] {
  const { d, x = 0, y = 0, width, height, transform: attribute, ...data } = node.attributes as Record<string, string>
  const transform = transformed(outer, attribute)
  if (node.kind === 'path') return [{ path: d, transform, isDigit: inDecimal && data['data-c'] !== '2E' }]
  if (node.kind === 'text') throw new Error('TeX: it has a character that the mathematics font lacks')
  if (node.kind === 'rect') return [{ path: `M${x} ${y}h${width}v${height}h${-width}Z`, transform }]
  const children = (node.children ?? []) as LiteElement[]
  const isDecimal = data['data-mml-node'] === 'mn' && children.some((child) => child.attributes?.['data-c'] === '2E')
  return children.flatMap((child) => (child.attributes ? glyphsOf(child, transform, isDecimal) : []))
}

export function typesetWithMathJax(tex: string): Formula {
  const [svg] = (typesetter.convert(tex, { display: false }) as LiteElement).children as LiteElement[]
  const [, , width] = numbers(svg.attributes.viewBox).map((length) => length / 1000)
  const glyphs = (svg.children as LiteElement[]).flatMap((child) => glyphsOf(child, [0.001, 0.001, 0, 0], false))
  return { glyphs, width }
}
