import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js'
import { clamp, sum } from '@shared/base/numbers'
import type { Formula, Glyph } from './formula'

type Transform = Glyph['transform']
type Attributes = Record<string, string | undefined>

/** The thickness of a table's lines, which MathJax leaves to its style sheet. */
const RULE = 50

const numbers = (text = '') => text.split(/[ ,]+/).map(Number)
const attributesOf = (node: LiteElement) => (node.attributes ?? {}) as Attributes
const childrenOf = (node: LiteElement) => (node.children as LiteElement[]).filter((child) => child.attributes)

export const textOf = (node: LiteElement): string => (node.children as LiteText[]).map(({ value }) => value).join('')

/** The room for characters that the text's fonts will set. Chinese is an em wide, and other letters about 0.56. */
export const roomFor = (text: string): number => sum([...text].map((character) => (character < '\u2190' ? 0.56 : 1)))

function transformed(outer: Transform, attribute = ''): Transform {
  let [sx, sy, x, y] = outer
  for (const [, name, list] of attribute.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [a, b] = numbers(list)
    if (name === 'scale') [sx, sy] = [sx * a, sy * (b ?? a)]
    else if (name === 'translate') [x, y] = [x + sx * a, y + sy * (b ?? 0)]
    else throw new Error('A slanted arrow cannot be drawn')
  }
  return [sx, sy, x, y]
}

/** A stroke as an outline. It winds as the font's outlines do, so that it cuts no hole where it crosses one. */
function bar(x1: number, y1: number, x2: number, y2: number, thickness: number): string {
  const share = thickness / 2 / (Math.hypot(x2 - x1, y2 - y1) || 1)
  const [dx, dy] = [share * (y1 - y2), share * (x2 - x1)]
  return `M${x1 + dx} ${y1 + dy}L${x2 + dx} ${y2 + dy}L${x2 - dx} ${y2 - dy}L${x1 - dx} ${y1 - dy}Z`
}

function rectPath(attributes: Attributes): string {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => Number(attributes[name] ?? 0))
  if (attributes.fill !== 'none' && !attributes['data-frame']) return `M${x} ${y}v${height}h${width}v${-height}Z`
  const thickness = Number(attributes['stroke-width'] ?? RULE)
  const across = [y, y + height].map((at) => bar(x - thickness / 2, at, x + width + thickness / 2, at, thickness))
  return [...across, ...[x, x + width].map((at) => bar(at, y, at, y + height, thickness))].join('')
}

/** The middle of a long bracket or arrow is a stretched bar in a viewport. Clamping its points does the clipping. */
function extender(viewport: LiteElement, outer: Transform): Glyph {
  const { x = 0, y = 0, viewBox } = attributesOf(viewport)
  const [left, top, width, height] = numbers(viewBox)
  const { d = '', transform } = attributesOf(childrenOf(viewport)[0])
  const [sx, sy] = transformed([1, 1, 0, 0], transform)
  const path = d.replace(/([A-Y])([^A-Z]*)/g, (_, command: string, list: string) => {
    const clamped = (list.match(/-?[\d.]+/g) ?? []).map((value, i) =>
      command === 'V' || (command !== 'H' && i % 2 === 1)
        ? clamp(sy * +value, top, top + height)
        : clamp(sx * +value, left, left + width),
    )
    return command + clamped.map(Math.round).join(' ')
  })
  return { path, transform: transformed(outer, `translate(${+x - left},${+y - top})`) }
}

/** About how wide a letter is, and how high its middle, in the font's units. */
const LETTER = { width: 560, middle: 250 }

/** Italic letters are named plainly, and a prime joins the letter before it. Blackboard letters stay as they are. */
function addSymbol({ symbols }: Formula, token: LiteElement, [scale, , x, y]: Transform): void {
  const letters = childrenOf(token).filter((child) => attributesOf(child)['data-c'])
  if (letters.length === 0) return
  const drawn = String.fromCodePoint(...letters.map((letter) => parseInt(attributesOf(letter)['data-c'] ?? '', 16)))
  const plain = drawn === '𝔼' || drawn === 'ℝ' ? drawn : drawn.normalize('NFKC')
  // A decimal's digits are swapped without typesetting again, so its name leaves them out.
  const name = /\d\.\d/.test(plain) ? '#' : plain
  const before = symbols.at(-1)
  if (name.startsWith('′') && before) return void (before.name += name)
  const [, , last] = transformed([1, 1, 0, 0], attributesOf(letters[letters.length - 1]).transform)
  const width = scale * (last + LETTER.width)
  symbols.push({ name, x: x + width / 2, y: y - scale * LETTER.middle, width })
}

function collect(formula: Formula, node: LiteElement, outer: Transform, inDecimal: boolean): void {
  const attributes = attributesOf(node)
  const transform = transformed(outer, attributes.transform)
  const draw = (path = '', isDigit?: boolean) => void formula.glyphs.push({ path, transform, isDigit })
  switch (node.kind) {
    case 'path':
      return draw(attributes.d, inDecimal && attributes['data-c'] !== '2E')
    case 'rect':
      return attributes['data-hitbox'] || attributes['data-bgcolor'] ? undefined : draw(rectPath(attributes))
    case 'line': {
      const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map((name) => Number(attributes[name]))
      return draw(bar(x1, y1, x2, y2, Number(attributes['stroke-width'] ?? RULE)))
    }
    case 'svg':
      return void formula.glyphs.push(extender(node, transform))
    case 'text': {
      const [text, [scale, , x, y]] = [textOf(node), transform]
      const bold = attributes['font-weight'] === 'bold'
      if (text) formula.texts.push({ text, x, y, scale: 1000 * scale, width: roomFor(text), bold })
      return
    }
  }
  if (/^m[ion]$/.test(attributes['data-mml-node'] ?? '')) addSymbol(formula, node, transform)
  const children = childrenOf(node)
  const isDecimal =
    attributes['data-mml-node'] === 'mn' && children.some((child) => attributesOf(child)['data-c'] === '2E')
  for (const child of children) collect(formula, child, transform, isDecimal)
}

/** Flattens MathJax's `svg` element. Only shapes are read from it, so no link, style or colour has any effect. */
export function formulaOf(svg: LiteElement): Formula {
  const { viewBox, 'data-mjx-viewBox': naturalBox } = attributesOf(svg)
  const [, top, width, height] = numbers(viewBox ?? naturalBox).map((length) => length / 1000)
  const formula: Formula = { glyphs: [], texts: [], symbols: [], width, ascent: -top, depth: height + top }
  for (const child of childrenOf(svg).flatMap(childrenOf)) collect(formula, child, [0.001, -0.001, 0, 0], false)
  return formula
}
