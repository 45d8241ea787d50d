import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { range } from '@shared/base/numbers'
import { readRows } from '@shared/data/common/row-source'
import { load } from '@shared/data/load'
import { nested } from '@shared/math/rows'
import { between, holds } from '../../support/properties'
import { filesOf, gaussian, npy, npyHeader, npz, table, twist } from './fixtures'

const loaded = (contents, { choice = undefined, lag = undefined } = {}) =>
  load(filesOf(contents), choice, undefined, { lag })
const valuesOf = (source) => nested(readRows(source))
const notesOf = ({ notes }) => notes.map(({ en }) => en).join('\n')
const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, x]) => [key, change(x)]))

/** An array of any shape, from its values in C order. */
const shaped = (rows, ...shape) =>
  Buffer.concat([npyHeader("'<f8'", shape), Buffer.from(Float64Array.from(rows.flat()).buffer)])
const saved = (array) => (Buffer.isBuffer(array) ? array : npy(array))
const archive = (arrays) => ({ 'run.npz': npz(mapValues(arrays, saved)) })
const files = (arrays) => Object.fromEntries(Object.entries(arrays).map(([name, x]) => [`${name}.npy`, saved(x)]))
const csv = (headings, rows) => ({ 'run.csv': table([headings, ...rows]) })
const sideBySide = (...tables) => tables[0].map((_, i) => tables.flatMap((rows) => rows[i]))

const mix = (a, first, b, second) => first.map((row, i) => row.map((x, j) => a * x + b * second[i][j]))
const noisy = (rows, size, seed) => mix(1, rows, size, gaussian(rows.length, rows[0].length, seed))
const stepped = (rows, rho, seed) =>
  mix(rho, rows, Math.sqrt(1 - rho * rho), gaussian(rows.length, rows[0].length, seed))
const turn =
  (angle) =>
  ([x, y, ...rest]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle), ...rest]

const z = gaussian(60, 2)
const zNext = stepped(z, 0.9, 2)
const [h, hNext] = [z, zNext].map((rows) => rows.map(turn(1)))
const wide = gaussian(60, 5, 3)

describe('sources', () => {
  it('reads an array in place', () => {
    const given = filesOf(files({ z, h }))
    const dataset = load(given)
    given[1].bytes.writeDoubleLE(7, given[1].bytes.length - 8)
    expect(valuesOf(dataset.h)).toEqual(h.with(59, [h[59][0], 7]))
  })

  it('reads any choice of columns from several arrays', () => {
    const columns = [...range(1, 5).map((i) => `a:${i}`), 'b:1', 'b:2']
    const all = sideBySide(wide, h)
    holds(
      [fc.array(fc.nat(6), { minLength: 1, maxLength: 8 }), fc.boolean()],
      (picks, fortran) => {
        const choice = { z: ['z'], h: picks.map((j) => columns[j]) }
        const dataset = loaded(archive({ z, a: npy(wide, { fortran }), b: h }), { choice })
        expect(valuesOf(dataset.h)).toEqual(all.map((row) => picks.map((j) => row[j])))
      },
      30,
    )
  })

  it('counts negligible values as 0, and checks only the columns that are used', () => {
    const arrays = archive({ z: z.with(3, [1e-40, 1]), a: sideBySide(h, z.with(5, [NaN, 0])) })
    expect(valuesOf(loaded(arrays, { choice: { z: ['z'], h: ['a:1-2'] } }).z)[3]).toEqual([0, 1])
    expect(() => loaded(arrays, { choice: { z: ['z'], h: ['a:2-3'] } })).toThrow('row 6, column 3 is not a number')
  })

  it('takes more columns than rows, and hints at a transposed array', () => {
    const transposed = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]))
    expect(loaded(files({ z, h: gaussian(60, 200) }))).toMatchObject({ h: { width: 200 }, notes: [] })
    expect(() => loaded(files({ z, h: transposed(wide) }))).toThrow(/60 rows against 5\..*transposed/)
    expect(() => loaded(files({ z: transposed(z), h: transposed(h) }))).toThrow(/too few rows: 2.*transposed/)
    expect(notesOf(loaded(files({ z: gaussian(12, 60), h: gaussian(12, 60, 2) })))).toMatch(/transposed/)
  })
})

describe('trajectories', () => {
  const episodes = { z: shaped(z, 3, 20, 2), h: shaped(wide, 3, 20, 5) }
  const threeEpisodes = { episodeStarts: [0, 20, 40], lag: 1 }
  const ids = z.map((_, i) => Math.floor(i / 20))
  const marked = (marks, name = 'episode') => csv([name, 'z1', 'z2', 'h1', 'h2'], sideBySide(marks, z, h))
  const first = z.map(([x]) => [x])

  it.each([
    ['three axes', archive(episodes)],
    ['a flat z', archive({ ...episodes, z })],
    ['a column', marked(ids)],
    [
      'a column of words',
      marked(
        ids.map((id) => `walk-${'abc'[id]}`),
        'traj_id',
      ),
    ],
    ['a column whose numbers come back', marked(ids.map((id) => id % 2))],
    ['an array', archive({ z, h, trajectory: ids })],
    ['a file', files({ z, episode_ids: ids, h })],
    [
      'a column in a file of h',
      { 'z.npy': npy(z), 'h.csv': table([['episode', 't', 'a'], ...ids.map((id, i) => [id, i % 20, h[i][0]])]) },
    ],
  ])('finds the episodes in %s', (_, contents) => {
    const dataset = loaded(contents)
    expect(dataset).toMatchObject({ ...threeEpisodes, notes: [] })
    expect(valuesOf(dataset.z)).toEqual(z)
  })

  it.each([
    [shaped(first, 3, 20), episodes.h],
    [shaped(first, 3, 20, 1), episodes.h],
    [shaped(first, 3, 20, 1), shaped(first, 3, 20, 1)],
  ])('reads trajectories of one number (%#)', (z, h) => {
    const dataset = loaded(archive({ z, h }))
    expect(dataset).toMatchObject({ ...threeEpisodes, inputs: [{ width: 1 }, {}] })
    expect(valuesOf(dataset.z)).toEqual(first)
  })

  it('takes a lag exactly when it leaves enough pairs', () => {
    for (const lag of range(1, 25)) {
      const run = () => loaded(archive(episodes), { lag }).lag
      if (3 * (20 - lag) >= 10) expect(run()).toBe(lag)
      else expect(run).toThrow(/too few pairs.*20 rows/)
    }
  })

  it('takes flat rows as one trajectory only if a lag is given', () => {
    expect(loaded(archive({ z, h }), { lag: 4 })).toMatchObject({ episodeStarts: [0], lag: 4 })
    expect(loaded(archive({ z, h }))).toEqual(expect.not.objectContaining({ lag: 1 }))
  })

  it('keeps the episodes of explicit pairs, and refuses a lag for them', () => {
    const pairs = archive({ ...episodes, z_next: episodes.z, h_next: episodes.h })
    expect(loaded(pairs).episodeStarts).toEqual([0, 20, 40])
    expect(loaded(pairs).lag).toBeUndefined()
    expect(() => loaded(pairs, { lag: 1 })).toThrow('a lag cannot be used')
  })

  it('refuses episodes of different shapes', () => {
    expect(() => loaded(archive({ ...episodes, z: shaped(z, 20, 3, 2) }))).toThrow('20 × 3 against 3 × 20')
    expect(() => loaded(archive({ ...episodes, z: z.slice(30) }))).toThrow('(3, 20, 5) is read as (episodes')
  })

  it.each([
    [/sort the rows/, marked(ids.map((_, i) => i % 3))],
    [/row 8 needs a whole number/, marked(ids.with(7, 'nan'))],
    [/"t" runs backwards at row 3/, archive({ z, h, episode: ids, t: ids.map((_, i) => (i * 13) % 20) })],
  ])('pairs no rows that are not in order: %s', (cause, contents) => {
    expect(loaded(contents).lag).toBeUndefined()
    expect(notesOf(loaded(contents))).toMatch(cause)
    expect(() => loaded(contents, { lag: 1 })).toThrow(cause)
  })

  it('measures episodes of one row without pairs', () => {
    const dataset = loaded(marked(range(1, 60)))
    expect([dataset.lag, notesOf(dataset)]).toEqual([undefined, 'The episodes are too short to give pairs.'])
  })

  it('notes an array whose first axis is time', () => {
    const frames = [gaussian(8, 2)]
    for (const time of range(1, 29)) frames.push(stepped(frames[time - 1], 0.9, time + 1))
    expect(notesOf(loaded(archive({ h: shaped(frames.flat(), 30, 8, 2) })))).toMatch(/Time seems to be the first axis/)
  })
})

describe('no true z', () => {
  it.each([
    ['pairs', archive({ h, h_next: hNext }), {}],
    ['files of pairs', files({ next_h: hNext, h }), {}],
    ['trajectories', archive({ h: shaped(h, 3, 20, 2) }), {}],
    ['a file of trajectories', files({ embeddings: shaped(h, 3, 20, 2) }), {}],
    ['a lag', files({ h }), { lag: 2 }],
    ['a choice', archive({ a: h, b: hNext }), { choice: { h: ['a'], hNext: ['b'] } }],
  ])('loads h with %s', (_, contents, options) => {
    const dataset = loaded(contents, options)
    expect([dataset.z, dataset.next?.z, valuesOf(dataset.h)]).toEqual([undefined, undefined, h])
    expect(!dataset.next).not.toBe(!dataset.lag)
  })

  it('says what to add to h alone', () => {
    for (const contents of [files({ h }), archive({ h, other: z })])
      expect(loaded(contents).cause.en).toMatch(/Add the true latents z, or the next step h_next, or give a lag/)
  })

  it('asks about a lone array that does not say what it is', () => {
    const { cause, candidates } = loaded(files({ a: shaped(h, 3, 20, 2) }), { lag: 1 })
    expect(cause.en).toMatch(/which columns or arrays are z and h/)
    expect(candidates).toMatchObject([{ rows: 60, steps: 20 }])
  })

  it('names an unused array that may be z', () => {
    expect(notesOf(loaded(archive({ state: z, h, h_next: hNext })))).toBe('Nothing is named z; not used: state.')
  })

  it('refuses z′ without z', () => {
    const choice = { h: ['h'], hNext: ['h'], zNext: ['z'] }
    expect(() => loaded(archive({ z, h }), { choice })).toThrow('z′ is given without z')
  })
})

describe('names of the next step', () => {
  const taken = (dataset) => dataset.cause?.en ?? [dataset.z, dataset.h, dataset.next.z, dataset.next.h].map(valuesOf)
  const four = [z, h, zNext, hNext]
  const spellings = [
    ['#_t', '#_tp1'],
    ['#_t', '#_t1'],
    ['#_t', '#_t+1'],
    ['#', '#_t_plus_1'],
    ['#_t0', '#_t1'],
    ['#_t1', '#_t2'],
    ['#', 'next_#'],
    ['#', 'next#'],
  ].map((patterns) => patterns.flatMap((pattern) => ['z', 'h'].map((role) => pattern.replace('#', role))))

  it.each(spellings)('reads %s, %s, %s and %s as arrays, files and columns', (...names) => {
    const arrays = Object.fromEntries(names.map((name, i) => [name, four[i]]).toReversed())
    const headings = names.flatMap((name) => [`${name}_0`, `${name}_1`])
    for (const contents of [archive(arrays), files(arrays), csv(headings, sideBySide(...four))]) {
      expect(taken(loaded(contents))).toEqual(four)
      expect(loaded(contents).inputs.some(({ byOrder }) => byOrder)).toBe(false)
    }
  })

  it.each(['tp1', 't1', 't+1'])('reads columns such as z2_%s, and columns of one dimension', (next) => {
    const headings = ['t', next].flatMap((time) => ['z1', 'z2', 'h1', 'h2'].map((name) => `${name}_${time}`))
    expect(taken(loaded(csv(headings, sideBySide(...four))))).toEqual(four)
    const narrow = four.map((rows) => rows.map(([x]) => [x]))
    expect(taken(loaded(csv(['z_t', 'h_t', `z_${next}`, `h_${next}`], sideBySide(...narrow))))).toEqual(narrow)
  })

  it('does not take t1 as the next step where there is no other', () => {
    for (const contents of [archive({ z_t1: z, h_t1: h }), csv(['z_t1', 'z_t2', 'h_t1', 'h_t2'], sideBySide(z, h))])
      expect(loaded(contents)).toMatchObject({ z: { width: 2 }, h: { width: 2 }, next: undefined })
  })
})

describe('checkpoints', () => {
  const order = (contents) => loaded(contents).checkpoints.map(({ name, step }) => [name.replace('.npy', ''), step])
  const named = (...names) => Object.fromEntries([['z', z], ...names.map((name) => [name, h])])

  it('goes by the numbers in the names, whatever the order given and the widths', () => {
    const stages = { h_100: wide, h_200: hNext, h_1000: h }
    const shuffled = fc.shuffledSubarray(Object.entries({ z, ...stages }), { minLength: 4 })
    holds(
      [shuffled, fc.constantFrom(files, archive)],
      (entries, save) => {
        const dataset = loaded(save(Object.fromEntries(entries)))
        expect(dataset.checkpoints.map(({ step }) => step)).toEqual([100, 200, 1000])
        expect([...dataset.checkpoints, dataset].map(({ h }) => valuesOf(h))).toEqual([wide, hNext, h, h])
        expect(dataset).toMatchObject({ next: undefined, notes: [], others: [] })
      },
      20,
    )
  })

  it.each([
    [
      files(named('run7_h_10k', 'run7_h_500')),
      [
        ['run7_h_500', 500],
        ['run7_h_10k', 10_000],
      ],
    ],
    [
      files(named('h_0.2_epoch9', 'h_0.7_epoch3')),
      [
        ['h_0.7_epoch3', 3],
        ['h_0.2_epoch9', 9],
      ],
    ],
    [
      files({ step20: h, step3: h, truth: z }),
      [
        ['step3', 3],
        ['step20', 20],
      ],
    ],
    [
      files(named('h_b', 'h_a')),
      [
        ['h_b', null],
        ['h_a', null],
      ],
    ],
    [
      files(named('b', 'a')),
      [
        ['b', null],
        ['a', null],
      ],
    ],
    [
      files(named('final', 'h_5', 'h_init')),
      [
        ['h_init', null],
        ['h_5', null],
        ['final', null],
      ],
    ],
    [
      archive(named('h', 'h_epoch2', 'h_score')),
      [
        ['h_epoch2', null],
        ['h', null],
      ],
    ],
    [
      { ...files({ z }), ...archive({ h_epoch2: h, h_epoch1: h }) },
      [
        ['h_epoch1', 1],
        ['h_epoch2', 2],
      ],
    ],
    [
      csv(
        ['z', 'h_epoch1', 'h_epoch2'],
        wide.map((row) => row.slice(2)),
      ),
      [
        ['h_epoch1', 1],
        ['h_epoch2', 2],
      ],
    ],
    [
      mapValues({ 'e2.npz': h, 'e1.npz': wide }, (h) => archive({ z, h })['run.npz']),
      [
        ['e1.npz', 1],
        ['e2.npz', 2],
      ],
    ],
  ])('orders other names (%#)', (contents, expected) => expect(order(contents)).toEqual(expected))

  it('takes the next step of the last checkpoint', () => {
    const { next } = loaded(archive({ z, z_next: zNext, h_2: h, h_1: z, h_next_2: hNext, h_next_1: zNext }))
    expect(valuesOf(next.h)).toEqual(hNext)
  })

  it.each([
    [/both "h_mean" and "h_logvar"/, archive(named('h_mean', 'h_logvar'))],
    [/actions\.npy: neither names nor numbers/, files(named('h', 'actions'))],
    [/h alone cannot be judged/, files({ h_100: h, h_200: h })],
    [/holds z, and they differ/, mapValues({ 'a.npz': z, 'b.npz': zNext }, (z) => archive({ z, h })['run.npz'])],
    [/the next step of h_2/, archive({ z, z_next: zNext, h_1: z, h_2: h, h_next_1: zNext })],
  ])('asks with %s', (cause, contents) => expect(loaded(contents).cause.en).toMatch(cause))

  it('checks every checkpoint', () => {
    expect(() => loaded(files({ z, h_1: h.slice(1), h_2: h }))).toThrow(/h_1\.npy.*60 rows against 59/)
    expect(() => loaded(files({ z, h_1: h.with(2, [0, NaN]), h_2: h }))).toThrow('h_1.npy: row 3, column 2')
  })
})

describe('four files with no telling names', () => {
  const inOrder = (a, b, c, d) => loaded(files({ a, b, c, d }))
  const [seed, rows] = [fc.nat(1e6), fc.constantFrom(120, 500)]

  it('are pairs if one encoder saw two steps', () => {
    const encoders = fc.constantFrom(
      turn(0),
      turn(2),
      twist(1.5),
      ([x, y, w]) => [x, y + x * x, w],
      ([x, y, w]) => [5 + 30 * x, y - w, Math.tanh(w), x * y, 0],
    )
    const cases = [seed, rows, between(0.4, 0.995), encoders, fc.constantFrom(0, 0.05, 1)]
    holds(
      cases,
      (seed, rows, rho, encode, noise) => {
        const now = gaussian(rows, 3, seed)
        const next = stepped(now, rho, seed + 1)
        const [h, hNext] = [now, next].map((z, i) => noisy(z.map(encode), noise, seed + 2 + i))
        const dataset = inOrder(now, h, next, hNext)
        expect(notesOf(dataset)).toMatch(/bear out/)
        expect(valuesOf(dataset.next.h)).toEqual(hNext)
      },
      60,
    )
  })

  it('are checkpoints if they are three views of one z, however near to it', () => {
    const angle = fc.constantFrom(0, 0.1, 1)
    const stage = fc.constantFrom(
      (z, size, seed) => noisy(z, size, seed),
      (z, size, seed) => stepped(z, Math.sqrt(1 - size * size), seed),
      (z, size) => z.map(twist(size)),
    )
    const sizes = fc.constantFrom([0.9, 0.5, 0.1], [0.3, 0.2, 0.1], [0.3, 0.3, 0.3], [0.5, 0.05, 0.01], [0, 0, 0])
    holds(
      [seed, rows, angle, stage, sizes],
      (seed, rows, angle, stage, sizes) => {
        const z = gaussian(rows, 3, seed)
        const dataset = inOrder(z, ...sizes.map((size, i) => stage(z, size, seed + 1 + i).map(turn(angle))))
        expect([dataset.next, notesOf(dataset)]).toEqual([
          undefined,
          'Taken as 3 checkpoints, in the order given; h is d.npy.',
        ])
      },
      60,
    )
  })

  it('are not pairs if the fourth is of another encoder, or the third of another scale', () => {
    expect(inOrder(z, h, zNext, hNext).next).toBeDefined()
    expect(inOrder(z, h, zNext, zNext.map(turn(3))).next).toBeUndefined()
    expect(inOrder(z, h, mix(5, zNext, 0, z), mix(5, hNext, 0, h)).next).toBeUndefined()
  })

  it('uses names that tell z from h, and asks if the numbers do not agree', () => {
    expect(valuesOf(loaded(files({ z_a: z, z_b: zNext, h_a: h, h_b: hNext })).next.z)).toEqual(zNext)
    expect(loaded(files({ z, h, c: gaussian(60, 2, 9), d: hNext })).cause.en).toMatch(/c\.npy, d\.npy: neither/)
  })
})

describe('labels', () => {
  const sides = z.map(([x]) => (x > 0 ? 'left' : 'right'))
  const labelsIn = ({ others }) => others.map(({ name, rows, textAt }) => [name, range(0, rows - 1).map(textAt)])
  const beside = (name, lines) => ({ 'a.npy': npy(z), [name]: lines.join('\n'), 'b.npy': npy(h) })

  it('takes a file of words under any name, with or without a heading', () => {
    expect(labelsIn(loaded(beside('h.txt', sides)))).toEqual([['h.txt', sides]])
    expect(labelsIn(loaded(beside('meta.tsv', ['side', ...sides])))).toEqual([['side', sides]])
  })

  it('takes an unnamed file of classes', () => {
    const classes = z.map((_, i) => i % 3)
    expect(labelsIn(loaded(files({ z, h, y: classes })))).toEqual([['y.npy', classes.map(String)]])
  })

  it('takes words beside whole numbers, and classes that are named after h', () => {
    const lines = ['side,age', ...sides.map((side, i) => `${side},${20 + (i % 7)}`)]
    expect(loaded(beside('meta.csv', lines)).others.map(({ name }) => name)).toEqual(['side', 'age'])
    const dataset = loaded(files({ z, h, h_labels: z.map((_, i) => i % 3) }))
    expect(dataset).toMatchObject({ checkpoints: undefined, others: [{ name: 'h_labels.npy' }] })
  })

  it('notes a wrong count', () => {
    const dataset = loaded(beside('meta.tsv', sides.slice(5)))
    expect([dataset.others, notesOf(dataset)]).toEqual([[], 'Left out meta.tsv: it has 55 rows against 60.'])
  })

  it('takes a label for each step, or for each episode', () => {
    const ids = z.map((_, i) => Math.floor(i / 20))
    const dataset = loaded(archive({ h: shaped(h, 3, 20, 2), room: shaped(ids, 3, 20), task: [0, 1, 2] }))
    expect(labelsIn(dataset)).toEqual(['room', 'task'].map((name) => [name, ids.map(String)]))
  })
})
