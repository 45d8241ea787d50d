const ITEM = /^\s*([-*+]|\d{1,9}[.)])\s+\S/
const RULE = /^\s*([-*_])(\s*\1){2,}\s*$/
const FENCE = /^\s*(`{3,}|~{3,})/

/**
 * The lines of some Markdown, counted from 1, at which a click stops: each item of a list, and whatever follows a list.
 * Clicks are counted before the Markdown parser has loaded, so this reads lines, and the typesetter obeys it.
 */
export function listSteps(markdown: string): number[] {
  const steps: number[] = []
  let [closer, inList, afterBlank] = ['', false, false]
  for (const [i, line] of markdown.split(/\r\n?|\n/).entries()) {
    if (closer) {
      if (closer === '$$' ? line.includes(closer) : line.trim().startsWith(closer)) closer = ''
      continue
    }
    const isItem = ITEM.test(line) && !RULE.test(line)
    const endsList: boolean = inList && !isItem && /^\S/.test(line) && (afterBlank || /^(#|`{3}|~{3}|\$\$)/.test(line))
    if (isItem || endsList) steps.push(i + 1)
    inList = isItem || (inList && !endsList)
    afterBlank = !line.trim()
    closer = FENCE.exec(line)?.[1] ?? (line.split('$$').length % 2 === 0 ? '$$' : '')
  }
  return steps
}
