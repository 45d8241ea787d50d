import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { setMarkdown } from '@renderer/figure/markdown'
import { place } from '@renderer/figure/place'
import { createTypesetter } from '@renderer/figure/typeset/typesetter'
import { listSteps } from '@shared/document/list-steps'
import { holds } from '../../support/properties'
import { typesetter } from '../../support/typesetter'

const setting = { language: 'en', typesetter }
const SIZE = 40

function set(source, style = {}) {
  const { width = 1200 } = style
  const text = setMarkdown(source, { size: SIZE, width, ...style }, setting)
  const marksOf = (untilLine, height = Infinity) => place(text.marks({ x: 0, y: 0, width, height }, untilLine), setting)
  const marks = marksOf()
  const texts = marks.filter(({ type }) => type === 'text')
  const runs = texts.flatMap((mark) => mark.runs.map(({ run, ...placed }) => ({ ...run, ...placed })))
  // ƒ stands for a formula.
  const lines = texts.map((mark) => mark.runs.map(({ run }) => run.text ?? 'ƒ').join(''))
  return { ...text, marksOf, marks, texts, runs, lines }
}

const textIn = (source, isWanted) => set(source).runs.flatMap((run) => (run.text && isWanted(run) ? run.text : []))
const picture = (width, height, data = 'data:image/png;base64,AAAA') => ({ data, width, height })

describe('inline', () => {
  test.each([
    ['$5 or $6', ['$5 or $6']],
    ['\\$x\\$ and $x$ and \\(y\\)', ['$x$ and ƒ and ƒ']],
    ['$a_1 * b_1$ and $a_2 * b_2$', ['ƒ and ƒ']],
    ['`$x$ **y**`', ['$x$ **y**']],
    ['one\ntwo\r\nthree', ['one', 'two', 'three']],
    ['a * b * c, 2*z*w, z**2 + w**2, snake_case_name', ['a * b * c, 2*z*w, z**2 + w**2, snake_case_name']],
    ['Fill ____ and ____.', ['Fill ____ and ____.']],
    ['<b>x</b> &amp; <script>1</script>', ['<b>x</b> &amp; <script>1</script>']],
    ['[the paper](https://example.org)', ['the paper']],
    ['[1]: Mehler', ['[1]: Mehler']],
    ['so $$x$$ holds', ['so', 'ƒ', 'holds']],
    ['$$\na\n- b\n$$', ['ƒ']],
    ['- a\n  $$\n  b\n  $$', ['a', 'ƒ']],
    ['\\[\na \\\\[2pt] b\n\\]', ['ƒ']],
    ['\\begin{align}\na &= b \\\\\n\n- c &= d\n\\end{align}', ['ƒ']],
    ['```\n$$\n  x_1 * y\n```\n$$y$$', ['$$', '  x_1 * y', 'ƒ']],
    ['| $|x|$ | b |\n|-|-|\n| $P(a|b)$ | c \\| d |', ['ƒ', 'b', 'ƒ', 'c | d']],
    ['7. a\n1. b', ['7.', 'a', '8.', 'b']],
  ])('%j', (source, lines) => {
    expect(set(source)).toMatchObject({ lines, faults: [] })
  })

  test('emphasis and code have their own faces', () => {
    const source = 'a **b** *c* ***d*** `e`'
    expect(textIn(source, ({ font }) => font.bold)).toEqual(['b', 'd'])
    expect(textIn(source, ({ font }) => font.typeface === 'italic')).toEqual(['c', 'd'])
    expect(textIn(source, ({ font }) => font.typeface === 'code')).toEqual(['e'])
  })

  test.each([
    ['**注意：**这是', '注意：'],
    ['这是**“旋转”**的', '“旋转”'],
    ['函数**f(x)**是', 'f(x)'],
    ['甲，**乙**。丙', '乙'],
  ])('bold beside Chinese punctuation: %s', (source, bold) => {
    expect(textIn(source, ({ font }) => font.bold)).toEqual([bold])
    expect(set(source).lines).toEqual([source.replaceAll('*', '')])
  })

  test('a line grows for a tall formula, and only then', () => {
    expect(set('a $x$').height).toBeCloseTo(1.32 * SIZE)
    const { runs } = set('$\\dfrac{a}{\\dfrac{b}{c}}$\n$\\dfrac{\\dfrac{a}{b}}{c}$')
    expect(runs[1].y - runs[0].y).toBeGreaterThan(SIZE * (runs[0].formula.depth + runs[1].formula.ascent))
  })

  test('a quoted formula loses the marks of the quotation', () => {
    expect(set('> $$\n> a\n> $$').runs[0].formula.glyphs).toHaveLength(1)
  })
})

describe('width', () => {
  test('a long word is broken, and loses nothing', () => {
    const { lines, isTooWide } = set('w'.repeat(100), { width: 400 })
    expect([lines.length > 5, lines.join(''), isTooWide]).toEqual([true, 'w'.repeat(100), false])
  })

  test.each([
    `$$${'x+'.repeat(40)}x$$`,
    `\`\`\`\n${'x = 1; '.repeat(20)}\n\`\`\``,
    `${'|abcdefgh'.repeat(9)}|\n${'|-'.repeat(9)}|`,
  ])('what cannot fit is flagged, and still stays in its room', (source) => {
    const { isTooWide, texts } = set(source, { width: 600 })
    expect(isTooWide).toBe(true)
    expect(Math.max(...texts.map(({ box }) => box.x + box.width))).toBeLessThan(600.1)
  })

  test('a list among centred text is centred as a whole', () => {
    const { box } = set('- one\n- a longer one', { align: 'centre' }).texts[1]
    expect(Math.abs(box.x - SIZE - (1200 - box.x - box.width))).toBeLessThan(5)
  })

  test('columns align as their rule says', () => {
    const boxes = set('|aaaa|bbbb|cccc|\n|:-|:-:|-:|\n|1|2|3|').texts.map(({ box }) => box)
    for (const [i, share] of [0, 0.5, 1].entries())
      expect(boxes[i + 3].x + share * boxes[i + 3].width).toBeCloseTo(boxes[i].x + share * boxes[i].width)
  })
})

describe('pictures', () => {
  test('a picture keeps its shape, and another of the same size takes its place', () => {
    for (const held of [picture(800, 400), picture(800, 400, 'data:image/png;base64,BBBB')]) {
      const { marks, lines } = set('![A $z$](p)', { pictures: { p: held }, tallestPicture: 300 })
      expect(marks[0]).toEqual({ type: 'image', picture: held, box: { x: 300, y: 0, width: 600, height: 300 } })
      expect(lines).toEqual(['A ƒ'])
    }
  })

  test.each(['https://example.org/a.png', 'picture-9', 'constructor', 'data:image/png;base64,AAAA'])(
    '%s is marked, and not shown',
    (name) => {
      const { marks, faults, runs } = set(`a\n\n![b](${name})`)
      expect(marks.some(({ type }) => type === 'image')).toBe(false)
      expect(faults).toMatchObject([{ line: 3, message: { en: expect.stringContaining('nothing is fetched') } }])
      expect(runs.at(-1).ink).toBe('bad')
    },
  )
})

describe('bad input', () => {
  test('bad TeX is marked in its place, with its true line', () => {
    const { lines, faults, marks, runs } = set('$$\nx\n$$\n\n- a $\\nope$ and $y$')
    expect(lines).toEqual(['ƒ', 'a $\\nope$ and ƒ'])
    expect(faults).toMatchObject([{ line: 5, message: { en: expect.stringContaining('\\nope') } }])
    expect(runs.filter(({ ink }) => ink === 'bad').map(({ text }) => text)).toEqual(['$\\nope$'])
    expect(marks.filter(({ fill }) => fill === 'badSoft')).toHaveLength(1)
  })

  test('a formula that is not closed spoils only its own line', () => {
    expect(set('$$ x\n\n**a**\n\n$$y$$')).toMatchObject({ lines: ['$$ x', 'a', 'ƒ'], faults: [{ line: 1 }] })
  })

  const filled = (unit) => unit.repeat(10_000 / unit.length)
  test.each([
    ...[
      '>',
      '> ',
      '- ',
      '1. ',
      '[',
      '![',
      '[a](',
      '*',
      '*a ',
      '*a_ ',
      '**a*',
      '_',
      '`',
      '` ``',
      '$',
      '$$a',
      '$a$ ',
    ].map(filled),
    ...[
      '\\(',
      '\\[',
      '\\begin{a}',
      '{',
      '|',
      '|a\n|-\n',
      '\n',
      'a\n',
      '- a\n',
      '中',
      '<',
      '\u0301',
      ' ',
      '\\',
      ']',
    ].map(filled),
    `${'|a'.repeat(1500)}\n${'|-'.repeat(1500)}\n${'a\n'.repeat(1500)}`,
    Array.from({ length: 95 }, (_, i) => `${'  '.repeat(i)}- a`).join('\n'),
    Array.from({ length: 1400 }, (_, i) => `$${i}$`).join(' '),
  ])('10,000 awkward characters are set: %#', (source) => {
    const { height, texts } = set(source)
    expect(height).toBeLessThan(1e6)
    expect(texts.every(({ box }) => box.x >= -0.1 && box.x + box.width <= 1200.1)).toBe(true)
  })

  test('any mixture of signs is set within its room', () => {
    const signs = [
      ...'*_`$\\[]()|>#-! \n\n\ta中，',
      '$$',
      '```',
      '1. ',
      '- ',
      '\\begin{cases}',
      '\\end{cases}',
      '|-|',
      '\ufdd0',
    ]
    holds(
      [fc.array(fc.constantFrom(...signs), { maxLength: 40, size: 'max' }), fc.constantFrom('left', 'centre')],
      (parts, align) => {
        const { height, texts, marks } = set(parts.join(''), { width: 500, align })
        expect(JSON.stringify(marks)).not.toMatch(/NaN|null|Infinity|[\ufdd0-\ufdd2]/)
        for (const { box } of texts)
          expect([box.x > -0.1, box.x + box.width < 500.1, box.y + box.height <= height]).toEqual([true, true, true])
      },
      200,
    )
  })
})

describe('revealing', () => {
  // Each @ becomes a word that names its line.
  const chunks = [
    ...['- @', '  - @', '1. @ $x_1$', '* **@**\n  @', '@', '', '## @', '> @\n> - @', '---', '- @ ![](p)'],
    ...['$$\na\n- b\n$$', '```\n- @\n@\n```', '\n|@|@|\n|-|-|\n|@|@|\n', '- $$\n  a\n  $$\n  @'],
  ]

  test('each click adds just the lines before the next step, and nothing moves', () => {
    holds([fc.array(fc.constantFrom(...chunks), { maxLength: 10 })], (parts) => {
      const numbered = parts
        .join('\n')
        .split('\n')
        .map((line, i) => line.replaceAll('@', `L${i + 1}`))
      const source = numbered.join('\n')
      const { marksOf, marks: all } = set(source, { pictures: { p: picture(40, 30) } })
      const content = (marks) => marks.filter(({ type }) => type !== 'shape')
      let before = -1
      for (const step of [...listSteps(source), Infinity]) {
        const marks = marksOf(step)
        const named = marks.flatMap((mark) => mark.source?.match(/L\d+/g) ?? [])
        expect(named).toEqual(
          numbered
            .slice(0, step - 1)
            .join()
            .match(/L\d+/g) ?? [],
        )
        expect(content(marks)).toEqual(content(all).slice(0, content(marks).length))
        expect(marks.length).toBeGreaterThan(before)
        before = marks.length
      }
    })
  })

  test('what would end below the box is left out', () => {
    const sources = set('a\nb\nc')
      .marksOf(undefined, 2.7 * SIZE)
      .map(({ source }) => source)
    expect(sources).toEqual(['a', 'b'])
  })
})

test('text waits for its fonts and formulas, and is then whole', () => {
  const loaded = { code: false, mathJax: false }
  const late = createTypesetter({
    ...typesetter.metrics,
    width: (text, font) =>
      font?.typeface !== 'code' || loaded.code ? typesetter.metrics.width(text, font) : undefined,
    formula: (tex) => (loaded.mathJax ? typesetter.metrics.formula(tex) : undefined),
  })
  const heightNow = () =>
    setMarkdown('`a`\n$\\dfrac12$', { size: SIZE, width: 1200 }, { ...setting, typesetter: late })?.height
  expect(heightNow()).toBeUndefined()
  loaded.code = true
  expect(heightNow()).toBeUndefined()
  loaded.mathJax = true
  expect(heightNow()).toBe(set('`a`\n$\\dfrac12$').height)
})

test('a typesetter that sets nothing sets no Markdown', () => {
  expect(setMarkdown('a', { size: 40, width: 400 }, { language: 'en', typesetter: () => undefined })).toBeUndefined()
})
