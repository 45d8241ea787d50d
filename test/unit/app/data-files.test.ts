import { rmSync, truncateSync } from 'node:fs'
import { posix, win32 } from 'node:path'
import { describe, expect, test } from 'vitest'
import { DataFiles } from '../../../src/main/app/data-files'
import { openPaths } from '../../../src/main/app/open-paths'
import { readFiles } from '../../../src/main/cli/common/read-files'
import { distinctNames } from '../../../src/main/files/distinct-names'
import { lectureText, scratch } from '../../support/lectures'

const file = scratch()
const { signal } = new AbortController()
const textsOf = (files) => files.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()])

function sized(name, size, start = '') {
  truncateSync(file(name, start), size)
  return file(name)
}

test.each([
  [posix, ['/a/z.npy', '/a/run1/h.npy', '/a/run2/h.npy'], ['z.npy', 'run1/h.npy', 'run2/h.npy']],
  [posix, ['/a/step_1/out/h.npy', '/a/step_2/out/h.npy'], ['step_1/out/h.npy', 'step_2/out/h.npy']],
  [posix, ['/a/h.npy', '/a/b/../h.npy'], ['h.npy', 'h.npy']],
  [posix, ['/h.npy', '/a/h.npy'], ['/h.npy', 'a/h.npy']],
  [win32, ['C:\\run\\h.npy', 'D:/run/h.npy'], ['C:/run/h.npy', 'D:/run/h.npy']],
])('files are named by as few folders as tell them apart (%#)', (platform, paths, names) =>
  expect(distinctNames(paths, platform)).toEqual(names),
)

test('the command line shares its bytes, and keeps the paths by which columns are chosen', async () => {
  const paths = [file('a/t.csv', '1'), file('b/t.csv', '2')]
  const files = await readFiles(paths, { z: ['a/t.csv:1'], h: ['b/t.csv:1'] })
  expect(textsOf(files)).toEqual([
    ['a/t.csv', '1'],
    ['b/t.csv', '2'],
  ])
  expect(files[0].bytes.buffer).toBeInstanceOf(SharedArrayBuffer)
  expect((await readFiles(paths, { z: [`${paths[0]}:1`], h: [paths[1]] })).map(({ name }) => name)).toEqual(paths)
})

describe('a handle', () => {
  test('stands for bytes that outlast their file, until other files replace them', async () => {
    const data = new DataFiles()
    const lend = async (files) => (await data.lend({ files }, signal)).files
    const first = await openPaths([file('first.csv', '1')], data)
    expect(first).toEqual([{ name: 'first.csv', bytes: new Uint8Array(), handle: expect.any(String) }])
    const [{ bytes }] = await lend(first)
    rmSync(file('first.csv'))
    expect((await lend(first))[0].bytes).toBe(bytes)

    await lend(await openPaths([file('second.csv', '2')], data))
    await expect(lend(first)).rejects.toThrow(/Could not open .*first\.csv: the folder or file does not exist/)
    file('first.csv', '3')
    expect(textsOf(await lend(first))).toEqual([['first.csv', '3']])
  })

  test('joins those of another dialog and plain bytes, and the set is named and limited as a whole', async () => {
    const data = new DataFiles()
    const apart = async (...paths) => (await Promise.all(paths.map((path) => openPaths([path], data)))).flat()
    const runs = await apart(file('run1/h.npy', '1'), file('run2/h.npy', '2'))
    const input = await data.lend({ files: [{ name: 'z.npy', bytes: Buffer.from('0') }, ...runs], lag: 2 }, signal)
    expect([input.lag, ...textsOf(input.files)]).toEqual([2, ['z.npy', '0'], ['run1/h.npy', '1'], ['run2/h.npy', '2']])
    const files = await apart(sized('z.npy', 1100e6), sized('h.npy', 1100e6))
    await expect(data.lend({ files }, signal)).rejects.toThrow('2,200 MB are over the limit of 2,000')
  })

  test('cannot be a path, and is not read for a cancelled job', async () => {
    const data = new DataFiles()
    const files = await openPaths([file('h.npy', '1')], data)
    await expect(data.lend({ files: [{ ...files[0], handle: file('h.npy') }] }, signal)).rejects.toThrow(
      'Not an opened',
    )
    await expect(data.lend({ files }, AbortSignal.abort())).rejects.toThrow('aborted')
  })
})

describe('opening', () => {
  const open = (...paths) => openPaths(paths, new DataFiles())

  test.each([
    ['h.npy', 2001e6, '', '2,001 MB are over the limit of 2,000'],
    ['scene.png', 531e6, '', '531 MB are over the limit of 530'],
    ['talk.json', 531e6, '', '531 MB are over the limit of 530'],
    ['run.parquet', 3000e6, 'PAR1\x15', 'it is a Parquet file'],
  ])('%s is refused before it is read', (name, size, start, cause) =>
    expect(open(sized(name, size, start))).rejects.toThrow(cause),
  )

  test('takes 64 files as a set, whichever comes first', async () => {
    const paths = [file('labels', 'a'), ...Array.from({ length: 64 }, (_, i) => file(`${i}/h.safetensors`, '1'))]
    expect((await open(...paths.slice(0, 64))).filter(({ handle }) => handle)).toHaveLength(64)
    await expect(open(...paths)).rejects.toThrow('65 files are over the limit of 64')
  })

  test.each([
    ['lists by name', { z: [[-1, 2]], h: [[3, 4]] }],
    ['rows', Array(9).fill([1, 2])],
    ['records', Array(30).fill({ z1: 0.5, h1: -0.5 })],
  ])('JSON of %s is data', (_, data) =>
    expect(open(file('run.json', JSON.stringify(data)))).rejects.toThrow(
      /run\.json: it is a JSON (file|table).*np\.savez/,
    ),
  )

  test.each([lectureText([{}]), lectureText([{}]).slice(0, 20), lectureText([{}], { format: 1 }), '{"version": 1}'])(
    'other JSON is left to the lecture’s reader (%#)',
    async (text) => expect(textsOf(await open(file('talk.json', text)))).toEqual([['talk.json', text]]),
  )
})
