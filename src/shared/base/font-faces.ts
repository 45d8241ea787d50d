export const FONT_FACE = /@font-face\s*\{[^}]*\}/g

/** A minifier may shorten U+0-FF to U+??. */
function rangesOf(face: string): number[][] {
  const list = /unicode-range:([^;}]*)/.exec(face)?.[1] ?? ''
  return [...list.matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)].map(([, first, last = first]) => [
    parseInt(first.replaceAll('?', '0'), 16),
    parseInt(last.replaceAll('?', 'f'), 16),
  ])
}

/**
 * The `@font-face` rules of a style sheet that a text needs. Every slice that claims a character is kept, as a font may
 * claim one that it lacks; but ASCII comes from the first slice that has it.
 */
export function facesFor(css: string, text: string): string[] {
  let codes = [...new Set(text)].map((character) => character.codePointAt(0) as number)
  return (css.match(FONT_FACE) ?? []).filter((face) => {
    const ranges = rangesOf(face)
    const claims = (code: number) => ranges.some(([first, last]) => code >= first && code <= last)
    const needed = codes.some(claims)
    if (claims(0x7a)) codes = codes.filter((code) => code > 0x7f)
    return needed
  })
}

/** The address of the font file in a `@font-face` rule. */
export const urlOf = (face: string): string => (/url\(([^)]*)\)/.exec(face) as RegExpExecArray)[1]
