import { expect, test } from 'vitest'
import { markupOf } from '@renderer/figure/markdown/elements'
import { blocksOf } from '@renderer/figure/markdown/parser'
import { builtInSlides } from '../../support/built-in'
import { typesetter } from '../../support/typesetter'

const markup = (source) => markupOf(blocksOf(source), { metrics: typesetter.metrics, language: 'en' })
const textOf = (node) => (typeof node === 'string' ? node : node.children.map(textOf).join(''))
const namesIn = (nodes) => nodes.flatMap((node) => (node.name ? [node.name, ...namesIn(node.children)] : []))
const read = (source) => markup(source).map(textOf).join('\n\n')

test.each([
  'One line\nand another\n\nA new paragraph',
  'It costs $5, or $6 with a * b * c and tanh(2*z1)*z2.',
  '<b>bold</b> </p><script>1</script> <!-- aside --> &lt;',
  'Say:\n    this is indented\n\tand so is this\n\n      and this',
  'C:\\talks\\one_two_three.npy [1] (see)\n====',
])('plain notes read as they were typed: %j', (source) => {
  expect(read(source)).toBe(source)
  expect(new Set(namesIn(markup(source)))).toEqual(new Set(['p']))
})

test('the notes of the built-in lectures read as they were typed', () => {
  const notes = builtInSlides.flatMap((slide) => [slide.notes.en, slide.notes.zh])
  expect(notes.map(read)).toEqual(notes)
})

test('Markdown becomes elements, and a formula a drawing with a name', () => {
  const nodes = markup('- **a** $\\rho$\n\n![b](https://example.org/b.png) [c](https://example.org) $\\nope$')
  expect(namesIn(nodes).join(' ')).toBe('ul li p strong svg path p mark p span mark')
  expect(JSON.stringify(nodes)).toContain('"aria-label":"ρ"')
  expect(JSON.stringify(nodes)).not.toMatch(/"(href|src)"/)
})
