import { zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { foreignFormatProblem } from '@shared/data/read/foreign-formats'
import { npy, npz } from './fixtures'
import { parsed } from './reading'

const latin1 = (text) => Buffer.from(text, 'latin1')
const HDF5 = '\x89HDF\r\n\x1a\n\0\0'
const longList = JSON.stringify(Array(2000).fill(0.25))

describe('formats that need converting', () => {
  it.each([
    ['PyTorch', 'torch.load', zipSync({ 'run/data.pkl': latin1('\x80\x02}') })],
    ['PyTorch', 'weights_only=True', latin1('\x80\x02\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19.')],
    ['pickle', 'pickle.load', latin1('\x80\x04\x95\0\0')],
    ['HDF5', 'h5py.File', latin1(HDF5)],
    ['MATLAB 7.3', 'v[()].T', latin1('MATLAB 7.3 MAT-file'.padEnd(512) + HDF5)],
    ['MATLAB', 'loadmat', latin1('MATLAB 5.0 MAT-file, Platform')],
    ['Parquet', 'read_parquet', latin1('PAR1\x15\x04')],
    ['JSON', 'json.load', '{"z": [[0.5, 1]]}'],
    ['JSON', 'json.load', '\ufeff[[0.5, 1], [2, 3]]'],
    ['JSON', 'json.load', longList],
    ['JSON', 'read_json', '[{"z1": 0.5}]'],
    ['JSON Lines', 'lines=True', `{"z": ${longList}}\n`.repeat(2)],
  ])('names %s, and converts it with %s', (format, call, content) => {
    const { en, zh } = foreignFormatProblem({ name: 'run.bin', bytes: Buffer.from(content) }).phrase
    const line = en.slice(en.indexOf('import numpy'))
    expect(en.replace(line, '')).toContain(format)
    for (const part of [call, '"run.bin"', 'np.savez("run-converted.npz"']) expect(line).toContain(part)
    expect(zh).toContain(line)
    expect(() => parsed(content, 'run.bin')).toThrow(en)
  })

  it.each([
    ['.npy', npy([1, 2])],
    ['.npz', npz({ data: npy([1, 2]) })],
    ['a list on each line', '[0.5, 1]\n[2, 3]\n'],
    ['a title in brackets', '[run 7]\n0.5,1\n'],
    ['a heading PAR1', 'PAR1,PAR2\n0.5,1\n'],
    ['.safetensors with a header of 640 bytes', latin1('\x80\x02\0\0\0\0\0\0{')],
  ])('leaves %s to its reader', (_, content) =>
    expect(foreignFormatProblem({ name: 'a.pt', bytes: Buffer.from(content) })).toBeUndefined(),
  )

  it('keeps the name of the file inside its string', () => {
    const { message } = foreignFormatProblem({ name: 'a"); x("\\\n\u202e猫.h5', bytes: latin1(HDF5) })
    expect(message).toContain(String.raw`h5py.File("a\"); x(\"\\\U0000000a\U0000202e猫.h5")`)
  })
})
