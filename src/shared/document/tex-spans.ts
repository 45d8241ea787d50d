/** A stretch of Markdown in which its own signs mean nothing. */
export interface TexSpan {
  /** Code is found only so that its dollars are left alone. An unclosed formula is the rest of its line. */
  kind: 'code' | 'inline' | 'display' | 'unclosed'
  start: number
  end: number
  tex: string
}

const SPAN = new RegExp(
  [
    /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:\n[ \t>]*\k<fence>[`~]* *$|(?![^]))/,
    /(?<ticks>`+)(?!`).*?[^`\n]\k<ticks>(?!`)|`+/,
    // As in TeX, a blank line ends a formula, so a missing delimiter spoils one paragraph at most.
    /\$\$(?<dollars>(?:\\.|\$(?!\$)|[^\\$\n]|\\?\n(?![ \t>]*\n))+)\$\$/,
    /\\\[(?<brackets>(?:\\[^[\]\n]|[^\\\n]|\\?\n(?![ \t>]*\n))+)\\\]/,
    /(?<environment>\\begin\{(?<name>[a-zA-Z]+\*?)\}(?:(?!\\begin\{\k<name>\})[^])*?\\end\{\k<name>\})/,
    /\\\((?<parentheses>(?:\\[^()\n]|[^\\\n])+)\\\)/,
    /(?<unclosed>(?:\$\$(?<=^[ \t]*\$\$)|\\begin\{[a-zA-Z]+\*?\}).*)/,
    // As in Pandoc, a formula has no space just inside its dollars and no digit after them, so "$5 or $6" is text.
    /\$(?<inline>(?!\s)(?:\\.|[^\\$`\n])*(?:\\.|[^\\$`\s]))\$(?!\d)/,
    /\\./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
)

/** The formulas and the code in some Markdown whose lines end in `\n`. This needs no parser. */
export function texSpans(markdown: string): TexSpan[] {
  return [...markdown.matchAll(SPAN)].flatMap(({ 0: whole, index, groups = {} }): TexSpan[] => {
    const { fence, ticks, dollars, brackets, environment, parentheses, unclosed, inline } = groups
    const span = { start: index, end: index + whole.length }
    if (fence || ticks) return [{ ...span, kind: 'code', tex: '' }]
    if (unclosed) return [{ ...span, kind: 'unclosed', tex: unclosed }]
    if (inline || parentheses) return [{ ...span, kind: 'inline', tex: inline || parentheses }]
    const tex = dollars || brackets || environment
    if (!tex) return []
    const isQuoted = /^\s*>/.test(markdown.slice(markdown.lastIndexOf('\n', index) + 1, index))
    return [{ ...span, kind: 'display', tex: isQuoted ? tex.replace(/\n[ \t>]*/g, '\n') : tex }]
  })
}
