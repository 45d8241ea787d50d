import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Problem } from '@shared/base/problem'
import { readRows } from '@shared/data/common/row-source'
import { load } from '@shared/data/load'
import { nested } from '@shared/math/rows'
import { filesOf, gaussian, npy, npz, table } from './fixtures'

const rows = gaussian(24, 4).map((row) => row.map((x) => Number(x.toFixed(4))))
const [z, h] = [rows.map((row) => row.slice(0, 2)), rows.map((row) => row.slice(2))]
const names = ['z1', 'z2', 'h1', 'h2']

const loaded = (contents, choice?) => load(filesOf(contents), choice)
const numbersIn = (contents, choice?) => {
  const found = loaded(contents, choice)
  return found.cause?.en ?? [nested(readRows(found.z)), nested(readRows(found.h))]
}

describe('delimited text', () => {
  it('reads the same numbers however they were saved', () => {
    const style = fc.record({
      delimiter: fc.constantFrom(',', ', ', ';', '\t', '|', ' ', '   '),
      ending: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
      title: fc.constantFrom('', '\ufeff', 'Run 7 embeddings\n\n', '# seed: 7\n', 'sep=;\n'),
      headings: fc.constantFrom(names, ['Z_0', 'Z_1', 'H_0', 'H_1'], ['latent1', 'latent2', 'emb[1]', 'emb[2]']),
      write: fc.constantFrom(
        String,
        (x) => x.toExponential(18),
        (x) => String(x).replace('-', '−'),
      ),
      comma: fc.boolean(),
      quoted: fc.boolean(),
      index: fc.boolean(),
      label: fc.boolean(),
      reversed: fc.boolean(),
    })
    const agrees = ({ delimiter, ending, title, headings, write, comma, quoted, index, label, reversed }) => {
      const mark = comma && (quoted || !delimiter.includes(',')) ? ',' : '.'
      const cells = [headings, ...rows.map((row) => row.map((x) => write(x).replace('.', mark)))].map((row, i) =>
        [
          ...(index ? [i || 'id'] : []),
          ...(reversed ? row.toReversed() : row),
          ...(label ? [i ? `c${i % 3}` : 'kind'] : []),
        ].map((cell) => (quoted ? `"${cell}"` : cell)),
      )
      fc.pre(!quoted || delimiter !== ', ')
      expect(numbersIn({ 'a.csv': title.replaceAll('\n', ending) + table(cells, delimiter, ending) })).toEqual([z, h])
    }
    fc.assert(fc.property(style, agrees), { seed: 1, numRuns: 300 })
  })

  it.each([
    ['savetxt', table(h, ' ')],
    ['savetxt with a header and a footer', `# a,b\n${table(h, ' ')}# the end\n`],
    ['savetxt under a title of as many words', `Class embeddings\n${table(h, ' ')}`],
    ['a title padded by a spreadsheet', `h values,\n${table(h)}`],
    ['an index that comes last', table([['h1', 'h2', ''], ...h.map((row, i) => [...row, i])])],
    ['pandas without names', table([['', 0, 1], ...h.map((row, i) => [i, ...row])])],
    ['pandas without names or index', table([[0, 1], ...h])],
    ['pandas without a header', table(h.map((row, i) => [i, ...row]))],
    ['R', table([['"h1"', '"h2"'], ...h.map((row, i) => [`"${i + 1}"`, ...row])], ' ')],
    ['a label of numbers', table([['x', 'y', 'class'], ...h.map((row, i) => [...row, i % 2])])],
    ['a delimiter after each row', table([['a', 'b', ''], ...h.map((row) => [...row, ''])])],
  ])('reads a whole file from %s', (_, text) => expect(numbersIn({ 'z.npy': npy(z), 'b.txt': text })).toEqual([z, h]))

  it('reads one column of decimal commas', () => {
    const column = z.map(([x]) => [x / 8])
    expect(numbersIn({ a: table(column).replaceAll('.', ','), b: table(column) })).toEqual([column, column])
  })

  it('names the line of any faulty cell, and never drops its row', () => {
    const refuses = (row, column, text, header) => {
      const cells = h.with(row, h[row].with(column, text))
      const line = row + (header ? 4 : 1)
      const contents = { 'z.npy': npy(z), 'h.csv': (header ? 'Title\n\nh1,h2\n' : '') + table(cells) }
      expect(() => loaded(contents)).toThrow(new RegExp(`h.csv: line ${line}\\b`))
    }
    const fault = fc.constantFrom('nan', '', 'inf', '#N/A', 'oops', '1,2', '"3')
    fc.assert(fc.property(fc.nat(23), fc.nat(1), fault, fc.boolean(), refuses), { seed: 1, numRuns: 300 })
  })

  it('counts the lines inside a quoted label', () => {
    const cells = rows.map((row, i) => [...(i === 5 ? row.with(0, 'nan') : row), '"two\nlines"'])
    expect(() => loaded({ a: table([[...names, 'note'], ...cells]) })).toThrow('line 12, column z1 is not a number')
  })

  it('answers any text with data, a question or a Problem', () => {
    const text = fc.array(fc.constantFrom(...'1.5 -2 0 , , ; \n \n \t " # z1 h1 nan e'.split(' '), ' '), {
      size: 'large',
    })
    const survives = (pieces) => {
      try {
        expect(loaded({ a: pieces.join('') })).toBeTypeOf('object')
      } catch (error) {
        expect(error).toBeInstanceOf(Problem)
      }
    }
    fc.assert(fc.property(text, survives), { seed: 1, numRuns: 500 })
  })

  it.each([
    [/too few rows: 5, where at least 10 are needed/, table([names, ...rows.slice(0, 5)])],
    [/no rows of numbers/, table([names])],
    [
      /line 2, column h2 is not a number: "\(/,
      table([names, ...rows.map((row, i) => row.with(3, i % 4 === 1 ? 0.5 : '(1.5)'))]),
    ],
    [/is empty/, ''],
    [/CSV UTF-8/, Buffer.from(table([names, ...rows]), 'utf16le')],
    [/decimals or thousands/, table([names, ...rows.map(() => ['1,234', '2,345', '3,456', '4,567'])], ';')],
    [/over the limit of 5,000,000/, '1\n'.repeat(5_001_000)],
  ])('refuses with %s', (cause, text) => expect(() => loaded({ a: text })).toThrow(cause))
})

describe('which is which', () => {
  const taken = (...files) =>
    loaded(Object.fromEntries(files.map((name) => [name, npy(z)]))).inputs.map(
      ({ file, byOrder }) => file + (byOrder ? '?' : ''),
    )

  it('goes by the names of files, then by their order', () => {
    expect(taken('run7_H.npy', 'latents.npy')).toEqual(['latents.npy', 'run7_H.npy'])
    expect(taken('a.npy', 'b.npy')).toEqual(['a.npy?', 'b.npy?'])
    expect(taken('z_hat.npy', 'z.npy', 'labels.npy')).toEqual(['z.npy', 'z_hat.npy?'])
    expect(taken("h'.npy", 'z_next.npy', 'h.npy', 'z.npy')).toEqual(['z.npy', 'h.npy', 'z_next.npy', "h'.npy"])
  })

  it('finds pairs in a table', () => {
    const { next } = loaded({
      a: table([[...names, "h1'", 'h2′', 'z_next_1', 'z2_next'], ...rows.map((r) => [...r, ...r])]),
    })
    expect([nested(readRows(next.h)), nested(readRows(next.z))]).toEqual([z, h])
  })

  it.each([
    [table([['a', 'b', 'c', 'd'], ...rows]), { z: ['a', 'B'], h: ['c', 'd'] }],
    [table([['x', 'y', 'z', 'h'], ...rows]), { z: ['x', 'y'], h: ['z', 'h'] }],
    [table([['z1', 'z1', 'h1', 'h2'], ...rows]), { z: ['z1', 'z1 (2)'], h: ['h'] }],
    [table(rows), { z: ['1-2'], h: ['3', '4'] }],
    [npz({ arr_0: npy(h), arr_1: npy(z) }), { z: ['arr_1'], h: ['arr_0:1', 'arr_0:2'] }],
  ])('asks when names do not tell, and takes the answer (%#)', (content, choice) => {
    const { candidates } = loaded({ a: content })
    expect(candidates.flatMap(({ columns }) => columns)).toHaveLength(4)
    expect(numbersIn({ a: content }, choice)).toEqual([z, h])
  })

  it('does not take half a pair', () => {
    expect(numbersIn({ z: npy(z), h: npy(h), z_next: npy(z) })).toMatch(/are h′/)
    expect(() => loaded({ a: table(rows) }, { z: ['1'], h: ['2'], hNext: ['3'] })).toThrow('both z′ and h′')
  })
})
