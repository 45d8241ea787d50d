import { create, type Font, registerFormat } from 'fontkit/core'
import { WOFF2Font } from 'fontkit/formats/WOFF2Font'
import { facesFor, urlOf } from '@shared/base/font-faces'
import { memoize } from '@shared/base/memoize'
import type { Glyph } from './formula'
import { fontWeight } from './metrics'

registerFormat(WOFF2Font)

/** Text as outlines, in ems. A stretch that none of the fonts has stays text. */
export interface Outlines {
  glyphs: Glyph[]
  missing: { text: string; x: number }[]
  width: number
}

export type Outliner = (text: string, bold?: boolean) => Outlines

/** Shapes text with the fonts that a style sheet's `@font-face` rules name, as a browser would. */
export function outlinerFor(css: string, readFont: (url: string) => Uint8Array): Outliner {
  const fontAt = memoize((url: string) => create(readFont(url)) as Font, Infinity)
  const fontFor = memoize(
    (character: string) =>
      facesFor(css, character)
        .map((face) => fontAt(urlOf(face)))
        .find((font) => font.hasGlyphForCodePoint(character.codePointAt(0) as number)),
    Infinity,
  )
  const weighted = memoize((wght: number) => memoize((font: Font) => font.getVariation({ wght }), Infinity))

  function stretchesOf(text: string) {
    const stretches: { font?: Font; text: string }[] = []
    for (const character of text) {
      const [font, last] = [fontFor(character), stretches.at(-1)]
      if (last && last.font === font) last.text += character
      else stretches.push({ font, text: character })
    }
    return stretches
  }

  return (whole, bold) => {
    const outlines: Outlines = { glyphs: [], missing: [], width: 0 }
    for (const { font, text } of stretchesOf(whole)) {
      if (!font) {
        outlines.missing.push({ text, x: outlines.width })
        outlines.width += [...text].length
        continue
      }
      const { glyphs, positions } = weighted(fontWeight(bold))(font).layout(text)
      const em = 1 / font.unitsPerEm
      for (const [i, { xAdvance, xOffset, yOffset }] of positions.entries()) {
        const path = glyphs[i].path.toSVG()
        if (path) outlines.glyphs.push({ path, transform: [em, -em, outlines.width + em * xOffset, -em * yOffset] })
        outlines.width += em * xAdvance
      }
    }
    return outlines
  }
}
