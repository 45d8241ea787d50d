import type { Span } from './faults'

/** Text that has been rewritten, and for each of its characters the span that was typed. */
export interface Source {
  text: string
  spans: Span[]
}

export const writtenAt = (text: string, span: Span): Source => ({ text, spans: Array.from(text.split(''), () => span) })

export const joined = (parts: Source[]): Source => ({
  text: parts.map(({ text }) => text).join(''),
  spans: parts.flatMap(({ spans }) => spans),
})

/** Where the characters from `from` up to `to` were typed. */
export const spanOf = ({ spans }: Source, from: number, to: number): Span => ({
  start: spans[from].start,
  end: spans[to - 1].end,
})

const SUPERSCRIPT = /[⁰¹²³⁴-⁹⁻]/

/** Replaces full-width and styled characters by plain ones, and writes ² as ^2 and a₁ as a_1. */
export function plainSource(typed: string): Source {
  const parts = [...typed.matchAll(/./gsu)].map(({ 0: character, index: start }) => {
    const [before, end] = [typed.charAt(start - 1), start + character.length]
    let text = character.normalize('NFKC')
    if (SUPERSCRIPT.test(character)) {
      if (!SUPERSCRIPT.test(before)) text = `^${text}`
      if (!SUPERSCRIPT.test(typed.charAt(end))) text += ' '
    } else if (/[₀-₉]/.test(character) && /([a-df-zα-ω‖]|z\|\|)$/i.test(typed.slice(0, start))) text = `_${text}`
    return writtenAt(text, { start, end })
  })
  return joined(parts)
}
