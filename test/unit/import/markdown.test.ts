import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type PictureSource, readMarkdown } from '@renderer/features/import/read-markdown'
import { Room } from '@renderer/features/import/room'
import { splitMarkdown } from '@renderer/features/import/split-markdown'
import { Problem } from '@shared/base/problem'
import { lectureFromText, lectureToText } from '@shared/document/lecture-file'

const picture = { data: 'data:image/png;base64,AAAA', width: 1, height: 1 }

async function read(text: string | Uint8Array) {
  const asked: string[] = []
  const source: PictureSource = {
    async find(name) {
      asked.push(name)
      return name.startsWith('my ') ? { name, bytes: new Uint8Array() } : undefined
    },
    read: async () => picture,
  }
  const bytes = typeof text === 'string' ? Buffer.from(text) : text
  const result = await readMarkdown({ name: 'talk.md', bytes }, new Room(), source, new AbortController().signal)
  return { ...result, asked, contents: result.slides.map(({ scene }) => scene.content) }
}

const talk = `---
title: "Why: a rotation"
author:
  - Ada
---

# Why a **rotation**?
Lecture 7

---
## Decay as $a*b*\\rho^k$
- one <!-- Pause. -->
<!--
Ask them.
---
-->
- two
---
No heading
`

test.each([
  ['as typed', Buffer.from(talk)],
  ['with CRLF and a byte order mark', Buffer.from(`\ufeff${talk.replaceAll('\n', '\r\n')}`)],
  ['with no-break spaces after its marks', Buffer.from(talk.replaceAll('# ', '#\u00a0'))],
  ['in UTF-16', Buffer.from(`\ufeff${talk}`, 'utf16le')],
])('a talk %s gives its title, headlines, layouts and notes', async (_, bytes) => {
  const { title, slides, contents } = await read(bytes)
  expect(title).toBe('Why: a rotation')
  expect(slides.map(({ title, notes }) => [title, notes])).toEqual([
    ['Why a rotation?', ''],
    ['Decay as $a*b*\\rho^k$', 'Pause.\n\nAsk them.\n---'],
    ['', ''],
  ])
  expect(contents).toEqual([
    { layout: 'title', text: 'Lecture 7' },
    { layout: 'text', text: '- one\n- two', reveal: true },
    { layout: 'text', text: 'No heading' },
  ])
})

test.each([
  '```yaml\n---\n<!-- kept -->\n```',
  '````\n```\n---\n````',
  '- item\n  ~~~\n---\n  ~~~',
  '| one |\n---\n| row |',
  'a | b\n--- | ---\n1 | 2',
  'Write `<!-- this -->` for a note',
  'Heading\n-------\ntext',
])('%j is one slide, unchanged', (text) =>
  expect(splitMarkdown('a.md', `${text}\n---\nNext`).sections).toEqual([
    { text, notes: '' },
    { text: 'Next', notes: '' },
  ]),
)

test('a rule at the start is not front matter, and empty slides are dropped', async () => {
  const { title, slides } = await read('---\n# One\n---\n\n---\n# Two\n---\n')
  expect([title, ...slides.map((slide) => slide.title)]).toEqual([undefined, 'One', 'Two'])
})

test('pictures are embedded, and remote ones are not even looked for', async () => {
  const { contents, missing, asked } = await read(
    [
      '![](my%20plot.png)',
      'Words\n\n![A plot](<my plot.png>)',
      '![a](my%20a.png) ![b](https://example.invalid/b.png) ![c](c.png) `![d](d.png)`',
      `![](data:image/png;base64,${'A'.repeat(20_000)})`,
    ].join('\n---\n'),
  )
  expect(contents).toEqual([
    { layout: 'picture', text: '', picture },
    { layout: 'text-picture', text: 'Words', picture: { ...picture, description: 'A plot' } },
    {
      layout: 'text',
      text: '![a](picture-1) ![b](https://example.invalid/b.png) ![c](c.png) `![d](d.png)`',
      pictures: { 'picture-1': { ...picture, description: 'a' } },
    },
    { layout: 'picture', text: '', picture },
  ])
  expect(missing).toEqual(['https://example.invalid/b.png', 'c.png'])
  expect(asked.join()).not.toMatch(/https|d\.png/)
})

test.each([
  [' \n---\n', 'has no slides'],
  ['# A\n\n<!-- the answer is 7', 'the comment on line 3 has no closing'],
  [`A\n---\n${'x'.repeat(10_001)}`, 'slide 2 has 10,001 characters'],
  ['![](my%20a.png)'.repeat(21), 'slide 1 has 21 pictures'],
  ['A\n---\n'.repeat(501), '501 slides'],
  [Buffer.from('caf\xe9', 'latin1'), 'not UTF-8'],
])('bad input %# is refused with its cause', (text, cause) => expect(read(text)).rejects.toThrow(cause))

test('any text is refused, or gives a lecture that opens again', async () => {
  const piece = fc.constantFrom(
    ...'\n|\n|\n---\n|# |- |```|`|<!--|-->|$$|a|中|![x](my%20a.png)|title: t| |\\'.split('|'),
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      const result = await read(pieces.join('')).catch((error: unknown) => void expect(error).toBeInstanceOf(Problem))
      const lecture = { title: result?.title ?? '', slides: result?.slides ?? [] }
      expect(lectureFromText(lectureToText(lecture))).toEqual(lecture)
    }),
    { seed: 12, numRuns: 300 },
  )
})
