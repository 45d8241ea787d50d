import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { dataLimits } from '@shared/data/common/limits'
import { parseDataFile } from '@shared/data/read'
import { table } from './fixtures'
import { parsed, rounded, rowsOf, zAndH } from './reading'

const [z, h] = [rounded(24, 3), rounded(24, 3, 2)]
const rows = z.map((row, i) => [...row, ...h[i]])
const indexed = rows.map((row, i) => [i, ...row])
const names = ['z1', 'z2', 'z3', 'h1', 'h2', 'h3']
const notesOn = (content) => parsed(content).notes.map(({ en }) => en)

describe('a list in each cell', () => {
  const list = (row) => `[${row.join(', ')}]`
  const wrapped = ([first, ...rest]) => `[ ${first}\n  ${rest.join('  ')} ]`
  const listed = (write, cells = z.map((row, i) => [i, `"${write(row)}"`, `"${write(h[i])}"`])) =>
    table([['id', 'z', 'h'], ...cells])

  it('reads the same numbers however Python printed them', () => {
    const style = fc.record({
      write: fc.constantFrom(
        list,
        wrapped,
        JSON.stringify,
        (row) => `[${row.join(' ')}]`,
        (row) => `[${list(row)}]`,
        (row) => `(${row.join(', ')})`,
        (row) => `[${row.map((x) => `[${x}]`).join('\n ')}]`,
        (row) => `array([${row.join(',\n       ')}], dtype=float32)`,
        (row) => `tensor(${list(row)}, device='cuda:0', grad_fn=<AddBackward0>)`,
        (row) => list(row.map((x) => `np.float32(${x})`)),
      ),
      delimiter: fc.constantFrom(',', ', ', ';', '\t', ' '),
      ending: fc.constantFrom('\n', '\r\n'),
      quoted: fc.boolean(),
    })
    const agrees = ({ write, delimiter, ending, quoted }) => {
      fc.pre(quoted || !write(z[0]).includes(']\n'))
      const cell = (row) => (quoted ? `"${write(row)}"` : write(row))
      const text = table([['id', 'z', 'h'], ...z.map((row, i) => [i, cell(row), cell(h[i])])], delimiter)
      expect(zAndH(text.replaceAll('\n', ending))).toEqual([z, h])
    }
    fc.assert(fc.property(style, agrees), { seed: 1, numRuns: 200 })
  })

  it.each([
    ['line 17, column h has a list of 2 against 3', '[1.5 2]'],
    ['line 17, column h was cut short with "..."', '[1.5 2 ... 3]'],
    ['line 17, column h holds a matrix', '[[1 2 3] [4 5 6]]'],
    ['line 17, column h[2] is not a number: "nan"', '[1.5 nan 3]'],
    ['line 17, column h[2] is not a number: it is empty', '[1.5, , 3]'],
    ['line 17, column h is not a list of numbers: "None"', 'None'],
  ])('counts wrapped lines, and refuses with: %s', (cause, cell) => {
    const cells = z.map((row, i) => [i, `"${wrapped(row)}"`, `"${i === 5 ? cell : wrapped(h[i])}"`])
    expect(() => zAndH(listed(wrapped, cells))).toThrow(cause)
  })

  it('lets a list that is not wanted be ragged', () => {
    const cells = rows.map((row, i) => [...row, `"${list(Array(1 + (i % 4)).fill(7))}"`])
    expect(zAndH(table([[...names, 'tokens'], ...cells]))).toEqual([z, h])
  })
})

describe('two header rows', () => {
  it.each([
    ['z,z,z,h,h,h\n0,1,2,0,1,2\n', rows],
    ['Run 7\n\nz,z,z,h,h,h\n1.00,2.00,3.00,4.00,5.00,6.00\n', rows],
    ['z,z,z,h,h,h\nx,y,z,x,y,z\n', rows],
    ['z,,,h,,\n1,2,3,1,2,3\n', rows],
    ['z,h,z,h,z,h\n0,0,1,1,2,2\n', z.map((row, i) => row.flatMap((x, j) => [x, h[i][j]]))],
    [',z,z,z,h,h,h\n,0,1,2,0,1,2\n', indexed],
    [',z,z,z,h,h,h\n,0,1,2,0,1,2\nsample,,,,,,\n', indexed],
    ['kind,z,z,z,h,h,h\ndim,0,1,2,0,1,2\n', indexed],
    [',z,,,h,,\nid,a,b,c,a,b,c\n,,,,,,\n', indexed],
    ['z,,,h,,,\n0,1,2,0,1,2,label\n', rows.map((row, i) => [...row, i % 2])],
    ['Embeddings,run 7,,,,\nz1,z2,z3,h1,h2,h3\n', rows],
  ])('reads %j', (header, cells) => expect(zAndH(header + table(cells))).toEqual([z, h]))

  it('keeps a first row of data under repeated headings', () =>
    expect(parsed(`z,z,h,h\n${'3,5,0,1\n'.repeat(12)}`).groups[0].columns[0].rows).toBe(12))
})

describe('a file of labels', () => {
  const labelsIn = (content) => {
    const { groups, mayHaveHeading } = parsed(content)
    const [{ name, rows: count, textAt }] = groups[0].columns
    return { name, mayHaveHeading, texts: Array.from({ length: count }, (_, i) => textAt(i)) }
  }
  const repeated = (...words) => Array(6).fill(words).flat()

  it.each([
    [['left', 'right']],
    [['big cat', 'dog, small', 'None']],
    [['class 1', 'class 2']],
    [['#ff0000', '#001122']],
  ])('reads %j, and leaves a doubtful heading to the count of rows', (words) => {
    const texts = repeated(...words)
    const text = table(texts.map((word) => [word.includes(',') ? `"${word}"` : word]))
    expect(labelsIn(text)).toMatchObject({ texts, mayHaveHeading: false })
    expect(labelsIn(`animal\n${text}`)).toMatchObject({ texts: ['animal', ...texts], mayHaveHeading: true })
  })

  it('knows a heading that names labels', () => {
    const texts = repeated('a', 'b')
    expect(labelsIn(['Label', ...texts].join('\r\n'))).toEqual({ name: 'Label', texts, mayHaveHeading: false })
  })

  it('reads several columns', () => {
    const { groups } = parsed(['class\tside', ...repeated('cat\tleft', 'dog\tright')].join('\n'))
    expect(groups.map(({ name, columns }) => [name, columns[0].textAt(1)]).flat()).toEqual([
      'class',
      'dog',
      'side',
      'right',
    ])
  })

  it('says when labels are not UTF-8', () => {
    const text = table([[...names, 'label'], ...rows.map((row, i) => [...row, i === 20 ? 'café' : 'tea'])])
    expect(notesOn(text)).toEqual([])
    expect(notesOn(Buffer.from(text, 'latin1'))).toEqual(['a: its labels are not UTF-8, so some letters are lost.'])
  })
})

describe('a line among the rows that begins with #', () => {
  const withLine = (line, delimiter) =>
    table([['id', ...names], ...indexed.toSpliced(5, 0, line.split(','))], delimiter)

  it.each(['#N/A', '#DIV/0!,1.2', '#WERT!', '#N/A,1,2,3,4,5,6', '#5,1,2,3,4,5,6.5', '# 5,1,2,3,4,5,6.5', '#0.12,1.2'])(
    'refuses %s',
    (line) => {
      for (const delimiter of [',', '\t', ' '])
        expect(() => parsed(withLine(line, delimiter))).toThrow(/line 7 begins with "#.* damaged row/)
    },
  )

  it.each([
    '#',
    '#####',
    '# batch 2',
    '#batch 2',
    '# 2',
    '#rho,0.9',
    '# mean,1,2,3,4,5,6.5',
    '#a,b,c,d,e,f,g',
    '# 2 of 3,,,,,,',
  ])('passes %s', (line) => {
    for (const delimiter of [',', '\t', ' ']) expect(zAndH(withLine(line, delimiter))).toEqual([z, h])
  })

  it.each(['#', '#N/A\n'])('does not take a first row that begins with %j for a header or a title', (start) =>
    expect(() => parsed(start + table(h))).toThrow('line 1 begins with "#'),
  )

  it('keeps rows whose labels begin with #', () =>
    expect(zAndH(table([['colour', ...names], ...rows.map((row, i) => [i % 2 ? '#ff0000' : '#3', ...row])]))).toEqual([
      z,
      h,
    ]))
})

describe('a row of totals', () => {
  const sumsOf = (cells) => cells[0].map((_, j) => cells.reduce((total, row) => total + row[j], 0).toFixed(3))
  const sums = sumsOf(rows)
  const labelled = (label) => rows.map((row, i) => [label(i), ...row])
  const underHeader = (cells) => table([cells[0].length > names.length ? ['id', ...names] : names, ...cells])

  it.each([
    ['line 26', [...indexed, ['Total', ...sums]]],
    ['line 26', [...indexed, ['合计', ...sums]]],
    ['line 26', [...indexed, ['', ...sums]]],
    ['line 26', [...indexed, [24, ...sums]]],
    ['line 26', [...rows, sums]],
    ['line 2', [['Mean:', ...rows[0]], ...indexed]],
    ['lines 26, 27', [...labelled((i) => `s${i}`), ['Grand total', ...sums], ['std', ...rows[0]]]],
  ])('leaves out %s (%#)', (lines, cells) => {
    expect(zAndH(underHeader(cells))).toEqual([z, h])
    expect(notesOn(underHeader(cells))).toEqual([expect.stringContaining(`left out ${lines},`)])
  })

  it('refuses a total among labelled rows', () => {
    const cells = labelled(() => 'cat').toSpliced(12, 0, ['Subtotal', ...sumsOf(rows.slice(0, 12))])
    expect(() => parsed(underHeader(cells))).toThrow('line 14 is a total')
  })

  it('keeps samples whose label is such a word', () =>
    expect(zAndH(underHeader(labelled((i) => ['max', 'sum', 'mean'][i % 3])))).toEqual([z, h]))

  it('finds the sums of any table, and never takes a sample for them', () => {
    const shapes = fc.constantFrom(
      (x) => x,
      (x) => x + 1000,
      Math.sign,
      (x) => Math.sign(x) / 2,
      (x) => Number(x > 1.5),
    )
    const tells = (count, width, seed, shape) => {
      const samples = rounded(count, width, seed)
      const rowsIn = (cells) => parsed(table([names.slice(0, width), ...cells], ';')).groups[0].columns[0].rows
      expect(rowsIn(samples.map((row) => row.map(shape)))).toBe(count)
      if (width > 1) expect(rowsIn([...samples, sumsOf(samples)])).toBe(count)
    }
    const sizes = [fc.integer({ min: 12, max: 40 }), fc.integer({ min: 1, max: 3 })]
    fc.assert(fc.property(...sizes, fc.nat(), shapes, tells), { seed: 1, numRuns: 200 })
  })
})

describe('the bytes of a text', () => {
  it('may be shared', () => {
    const content = Buffer.from(table(h))
    const bytes = new Uint8Array(new SharedArrayBuffer(content.length))
    bytes.set(content)
    expect(rowsOf(parseDataFile({ name: 'a', bytes }).groups[0].columns)).toEqual(h)
  })

  it('are refused past the limit', () => {
    const bytes = new Uint8Array(dataLimits.textBytes + 1).fill(49, 0, 5000)
    expect(() => parseDataFile({ name: 'a', bytes })).toThrow('531 MB are over the limit of 530')
  })
})
