import { Problem } from '@shared/base/problem'
import { words } from './words'

export interface Section {
  text: string
  notes: string
}

export interface SplitMarkdown {
  title?: string
  sections: Section[]
}

const FRONT_MATTER = /^\n*---[ \t]*\n([^]*?)\n(?:---|\.\.\.)[ \t]*(?:\n|$)/
const YAML_KEY = /^[\w-]+ *:(\s|$)/
const YAML_OTHER = /^(\s|- |#|$)/

/** Code comes first, so that what looks like a comment or a rule within it is passed over. */
const TOKENS = new RegExp(
  [
    /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(?<fence>`{3,}(?!`)(?=[^`\n]*$)|~{3,}(?!~)).*(?:[^]*?\n[ \t>]*\k<fence>[`~]*[ \t]*$|[^]*)/,
    /(?<![`\\])(?<ticks>`+)(?!`).{1,1000}?(?<!`)\k<ticks>(?!`)/,
    /(?<ownLine>^[ \t]*)?(?<!\\)<!--(?<comment>[^]*?)(?:(?<closed>-->)(?<lineEnd>[ \t]*\n)?|(?![^]))/,
    /^ {0,3}(?<rule>-{3,})[ \t]*$/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
)

function titleIn(yaml: string): string | undefined {
  const value = /^title *:(?: *[>|][-+]?$)?(.*(?:\n[ \t]+.*)*)/m.exec(yaml)?.[1].replace(/\s+/g, ' ').trim()
  const [, double, single] = /^"((?:[^"\\]|\\.)*)"|^'((?:[^']|'')*)'/.exec(value ?? '') ?? []
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? value?.replace(/ #.*/, '')
}

/** A file may also begin with a rule and a first slide. */
function frontMatterOf(source: string): { length: number; title?: string } {
  const [whole = '', yaml = ''] = FRONT_MATTER.exec(source) ?? []
  const lines = yaml.split('\n')
  const isYaml = YAML_KEY.test(lines[0]) && lines.every((line) => YAML_KEY.test(line) || YAML_OTHER.test(line))
  return isYaml ? { length: whole.length, title: titleIn(yaml) } : { length: 0 }
}

/** Whether dashes belong to the line above, which is then the head of a table or, if they are many, a heading. */
function underlines(rule: string, before: string): boolean {
  const [above = '', aboveThat = ''] = before.slice(-1000).split('\n').slice(0, -1).reverse()
  if (!above.trim() || aboveThat.trim()) return false
  return /^\s*\|[^|]*\|\s*$/.test(above) || (rule.length > 3 && !/^\s*([#>]|[-*+] )/.test(above))
}

/** Cuts Markdown at its rules, and takes out its front matter and comments. Empty sections are dropped. */
export function splitMarkdown(name: string, typed: string): SplitMarkdown {
  // Where a Mac types # with Option, the space after it easily becomes a no-break one.
  const source = typed.replace(/\r\n?/g, '\n').replace(/^(#+|[-*+])\u00a0/gm, '$1 ')
  const { length, title } = frontMatterOf(source)
  const body = source.slice(length)
  const sections: Section[] = []
  let [text, notes, from] = ['', '', 0]

  function endSection(): void {
    const section = { text: text.replace(/^\s*\n/, '').trimEnd(), notes: notes.trim() }
    if (section.text || section.notes) sections.push(section)
    text = notes = ''
  }

  for (const { 0: token, index, groups = {} } of body.matchAll(TOKENS)) {
    const { rule, comment, closed, ownLine, lineEnd }: Partial<Record<string, string>> = groups
    const isBreak = rule !== undefined && !underlines(rule, body.slice(from, index))
    if (!isBreak && comment === undefined) continue
    text += body.slice(from, index)
    from = index + token.length
    if (comment === undefined) {
      endSection()
      continue
    }
    // Left as text, what was meant for the lecturer alone would reach the projector.
    if (!closed) throw new Problem(words.openComment(name, source.slice(0, length + index).split('\n').length))
    notes += `${comment.trim()}\n\n`
    if (ownLine === undefined && lineEnd) text = `${text.trimEnd()}\n`
    else if (!lineEnd) text += ownLine ?? ''
  }
  text += body.slice(from)
  endSection()
  return { title, sections }
}
