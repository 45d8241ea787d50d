import { texSpans } from './tex-spans'

const ITEM = /^\s*([-*+]|\d{1,9}[.)])\s+\S/
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/

/** The lines of some Markdown. One that carries on a formula or a block of code is missing. */
function linesOf(markdown: string): (string | undefined)[] {
  const text = markdown.replace(/\r\n?/g, '\n')
  const spans = texSpans(text)
  let [at, next] = [0, 0]
  return text.split('\n').map((line) => {
    while (next < spans.length && spans[next].end < at) next++
    const isInside = next < spans.length && spans[next].start < at
    at += line.length + 1
    return isInside ? undefined : line
  })
}

/**
 * The lines of some Markdown, counted from 1, at which a click stops: each item of a list, and whatever follows a list.
 * Clicks are counted before the Markdown parser has loaded, so this reads lines, and the typesetter obeys it.
 */
export function listSteps(markdown: string): number[] {
  const steps: number[] = []
  let [inList, afterBlank] = [false, false]
  for (const [i, line] of linesOf(markdown).entries()) {
    if (line === undefined) continue
    const isItem = ITEM.test(line) && !RULE.test(line)
    const endsList: boolean =
      inList && !isItem && /^\S/.test(line) && (afterBlank || /^(#|`{3}|~{3}|\$\$|\\\[|\\begin\{)/.test(line))
    if (isItem || endsList) steps.push(i + 1)
    inList = isItem || (inList && !endsList)
    afterBlank = !line.trim()
  }
  return steps
}
