/** XML has no way to write these, not even as references. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu

/** Text that stays text in HTML and XML, between tags or in an attribute. */
export const escaped = (text: string): string =>
  text.replace(UNWRITABLE, '\ufffd').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)

export type Attributes = Record<string, string | number | false | undefined>

/** `children` are markup already. Attributes without a value are left out. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(3) : escaped(String(value))}"`)
  return `<${name}${written.join('')}>${children.join('')}</${name}>`
}
