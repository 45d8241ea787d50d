import { create, type Font, registerFormat } from 'fontkit/core'
import { WOFF2Font } from 'fontkit/formats/WOFF2Font'
import { facesFor, type Typeface, typefaceOf, urlOf } from '@shared/base/font-faces'
import { memoize } from '@shared/base/memoize'
import type { Glyph } from './formula'
import { type FontStyle, fontWeight } from './metrics'

registerFormat(WOFF2Font)

/** Text as outlines, in ems. A stretch that none of the fonts has stays text. */
export interface Outlines {
  glyphs: Glyph[]
  missing: { text: string; x: number }[]
  width: number
}

export type Outliner = (text: string, font?: FontStyle) => Outlines

/** How far a browser slants a font that has no italic. */
const SLANT = 0.25

/** Shapes text with the fonts that a style sheet's `@font-face` rules name, as a browser would. */
export function outlinerFor(css: string, readFont: (url: string) => Uint8Array): Outliner {
  const fontAt = memoize((url: string) => create(readFont(url)) as Font, Infinity)
  const facesWith = memoize((character: string) => facesFor(css, character), Infinity)
  const fontsIn = memoize((typeface: Typeface) =>
    memoize(
      (character: string) =>
        [typeface, 'upright']
          .flatMap((wanted) => facesWith(character).filter((face) => typefaceOf(face) === wanted))
          .map((face) => fontAt(urlOf(face)))
          .find((font) => font.hasGlyphForCodePoint(character.codePointAt(0) as number)),
      Infinity,
    ),
  )
  const weighted = memoize((wght: number) => memoize((font: Font) => font.getVariation({ wght }), Infinity))

  function stretchesOf(text: string, typeface: Typeface) {
    const fontFor = fontsIn(typeface)
    const stretches: { font?: Font; text: string }[] = []
    for (const character of text) {
      const [font, last] = [fontFor(character), stretches.at(-1)]
      if (last && last.font === font) last.text += character
      else stretches.push({ font, text: character })
    }
    return stretches
  }

  return (whole, { bold, typeface = 'upright' } = {}) => {
    const outlines: Outlines = { glyphs: [], missing: [], width: 0 }
    for (const { font, text } of stretchesOf(whole, typeface)) {
      if (!font) {
        outlines.missing.push({ text, x: outlines.width })
        outlines.width += [...text].length
        continue
      }
      const { glyphs, positions } = weighted(fontWeight(bold))(font).layout(text)
      const em = 1 / font.unitsPerEm
      const isSlanted = typeface === 'italic' && !font.italicAngle
      for (const [i, { xAdvance, xOffset, yOffset }] of positions.entries()) {
        const path = (isSlanted ? glyphs[i].path.transform(1, 0, SLANT, 1, 0, 0) : glyphs[i].path).toSVG()
        if (path) outlines.glyphs.push({ path, transform: [em, -em, outlines.width + em * xOffset, -em * yOffset] })
        outlines.width += em * xAdvance
      }
    }
    return outlines
  }
}
