export const FONT_FACE = /@font-face\s*\{[^}]*\}/g

/** The upright typeface has Chinese too, and stands in for what the others lack. */
export type Typeface = 'upright' | 'italic' | 'code'

export const typefaceOf = (face: string): Typeface =>
  /font-family:[^;]*Source Code/.test(face) ? 'code' : /font-style:\s*italic/.test(face) ? 'italic' : 'upright'

/** A minifier may shorten U+0-FF to U+??. */
function rangesOf(face: string): number[][] {
  const list = /unicode-range:([^;}]*)/.exec(face)?.[1] ?? ''
  return [...list.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)].map(([, first, last = first]) => [
    parseInt(first.replaceAll('?', '0'), 16),
    parseInt(last.replaceAll('?', 'f'), 16),
  ])
}

/**
 * The `@font-face` rules of a style sheet that a text needs, in any typeface. Every slice that claims a character is
 * kept, as a font may claim one that it lacks; but ASCII comes from the first slice of each typeface that has it.
 */
export function facesFor(css: string, text: string): string[] {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0) as number)
  const withAscii = new Set<Typeface>()
  return (css.match(FONT_FACE) ?? []).filter((face) => {
    const [ranges, typeface] = [rangesOf(face), typefaceOf(face)]
    const claims = (code: number) => ranges.some(([first, last]) => code >= first && code <= last)
    const needed = codes.some((code) => (code > 0x7f || !withAscii.has(typeface)) && claims(code))
    if (claims(0x7a)) withAscii.add(typeface)
    return needed
  })
}

/** The address of the font file in a `@font-face` rule. */
export const urlOf = (face: string): string => (/url\(([^)]*)\)/.exec(face) as RegExpExecArray)[1]
