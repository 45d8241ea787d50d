import type { Markup } from '../../figure/markdown/elements'

const OPENING = /[([“‘（「《]+$/
const CLOSING = /^[,.;:!?)\]%”’，。；：！？、）」》-]+/

const isFormula = (markup?: Markup) => typeof markup === 'object' && markup.name === 'svg'
const signsIn = (markup: Markup | undefined, signs: RegExp) =>
  (typeof markup === 'string' && signs.exec(markup)?.[0]) || ''

/** Keeps each formula with the punctuation around it. A browser would break the line on either side, as at any picture. */
export const glued = (siblings: Markup[]): Markup[] =>
  siblings.map((markup, i) => {
    const [before, after] = [siblings[i - 1], siblings[i + 1]]
    if (typeof markup === 'string') {
      const rest = isFormula(before) ? markup.replace(CLOSING, '') : markup
      return isFormula(after) ? rest.replace(OPENING, '') : rest
    }
    if (!isFormula(markup)) return { ...markup, children: glued(markup.children) }
    const children = [signsIn(before, OPENING), markup, signsIn(after, CLOSING)].filter(Boolean)
    return children.length > 1 ? { name: 'span', attributes: { class: 'glued' }, children } : markup
  })
