import type { Phrase } from '../../base/phrase'
import type { Problem } from '../../base/problem'
import { problemIn } from '../common/limits'
import { decodeUtf8, hasSignature } from './bytes'
import type { DataFile } from './parsed-file'

/** The endings of formats that are not read, but are answered with the line of Python that converts them. */
export const foreignExtensions = ['pt', 'pth', 'pkl', 'pickle', 'h5', 'hdf5', 'mat', 'parquet', 'json', 'jsonl']

interface ForeignFormat {
  name: Phrase
  /** `start` is the beginning of `bytes`, as text. */
  matches(bytes: Uint8Array, start: string): boolean
  /** Python that imports what it needs and sets `d` to what the file at the quoted `path` holds. */
  load(path: string): string
  /** Python for the arguments of np.savez that follow the file's name. */
  arrays: string
}

const START_BYTES = 4096
const HDF5 = '\x89HDF\r\n\x1a\n'
/** The number that torch.save pickled first, before it wrote archives. */
const TORCH_MAGIC = '\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19'

/** A file that holds one array and no names gives an archive of one array. */
const ITEMS = '(d if hasattr(d, "items") else {"data": d}).items()'
const COLUMNS = '**{str(k): np.array(d[k].tolist()) for k in d}'

/** The first match counts: a MATLAB 7.3 file is also HDF5, and an old PyTorch file is also a pickle. */
const formats: ForeignFormat[] = [
  {
    name: { en: 'a PyTorch file', zh: 'PyTorch 文件' },
    matches: (bytes, start) =>
      hasSignature(bytes, 'PK\x03\x04')
        ? /^[^]{20,400}\/(data\.pkl|\.format_version)/.test(start)
        : bytes[0] === 0x80 && [2, 11].some((offset) => hasSignature(bytes, TORCH_MAGIC, offset)),
    load: (path) => `import torch; d = torch.load(${path}, map_location="cpu", weights_only=True)`,
    arrays: `**{str(k): v.detach().float().numpy() for k, v in (d.items() if isinstance(d, dict) else enumerate(d) if isinstance(d, (list, tuple)) else [("data", d)]) if torch.is_tensor(v)}`,
  },
  {
    name: { en: 'a pickle, which can run code when it is loaded', zh: 'pickle 文件，加载时可能执行代码' },
    // The zero would be part of the length with which a .safetensors file begins.
    matches: (bytes) => bytes[0] === 0x80 && bytes[1] >= 2 && bytes[1] <= 5 && bytes[2] !== 0,
    load: (path) => `import pickle; d = pickle.load(open(${path}, "rb"))`,
    arrays: `**{str(k): v for k, v in ${ITEMS}}`,
  },
  {
    name: { en: 'a MATLAB 7.3 file', zh: 'MATLAB 7.3 文件' },
    matches: (bytes) => hasSignature(bytes, 'MATLAB 7.3 MAT-file'),
    load: (path) => `import h5py; d = h5py.File(${path})`,
    arrays: '**{k: v[()].T for k, v in d.items() if isinstance(v, h5py.Dataset)}',
  },
  {
    name: { en: 'a MATLAB file', zh: 'MATLAB 文件' },
    matches: (bytes) => hasSignature(bytes, 'MATLAB 5.0 MAT-file'),
    load: (path) => `import scipy.io; d = scipy.io.loadmat(${path})`,
    arrays: '**{k: v for k, v in d.items() if k[0] != "_"}',
  },
  {
    name: { en: 'an HDF5 file', zh: 'HDF5 文件' },
    matches: (bytes) => [0, 512, 1024, 2048].some((offset) => hasSignature(bytes, HDF5, offset)),
    load: (path) => `import h5py; d = h5py.File(${path}); keys = []; d.visit(keys.append)`,
    arrays: '**{k.replace("/", "_"): d[k][()] for k in keys if isinstance(d[k], h5py.Dataset)}',
  },
  {
    name: { en: 'a Parquet file', zh: 'Parquet 文件' },
    matches: (bytes) => hasSignature(bytes, 'PAR1\x15'),
    load: (path) => `import pandas as pd; d = pd.read_parquet(${path})`,
    arrays: COLUMNS,
  },
  {
    name: { en: 'a JSON Lines file', zh: 'JSON Lines 文件' },
    matches: (_, start) => /^\s*\{\s*".*\}\s*\n\{\s*"/.test(start),
    load: (path) => `import pandas as pd; d = pd.read_json(${path}, lines=True, precise_float=True)`,
    arrays: COLUMNS,
  },
  {
    name: { en: 'a JSON file', zh: 'JSON 文件' },
    matches: (_, start) => /^\s*(\[\s*\{\s*"|\{\s*"[^"]*"\s*:\s*\{\s*"0"\s*:)/.test(start),
    load: (path) => `import pandas as pd; d = pd.read_json(${path}, precise_float=True)`,
    arrays: COLUMNS,
  },
  {
    name: { en: 'a JSON file', zh: 'JSON 文件' },
    // A table may have a list on each line, but its first list closes on that line and is followed by no list.
    matches: (bytes, start) =>
      /^\s*(\{\s*"[^"]*"\s*:|\[\s*\[[^\]]*(,|\]\s*,)|\[\s*\n)/.test(start) ||
      (/^\[[^\]\n]*,[^\]\n]*(\]\s*)?$/.test(start) && !bytes.subarray(0, -1).includes(10)),
    load: (path) => `import json; d = json.load(open(${path}, encoding="utf-8-sig"))`,
    arrays: `**{k: v for k, v in ${ITEMS}}`,
  },
]

/** Writes a Python string. Everything that could end it, or that does not show, is escaped. */
const pythonString = (text: string) =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (char) => `\\U${char.codePointAt(0)!.toString(16).padStart(8, '0')}`)}"`

/** Recognises a format that is not read by its first bytes, and makes the error that says how to convert it. */
export function foreignFormatProblem({ name, bytes }: DataFile): Problem | undefined {
  const start = decodeUtf8(bytes.subarray(0, START_BYTES))
  const format = formats.find(({ matches }) => matches(bytes, start))
  if (!format) return undefined
  const stem = name.replace(/\.\w+$/, '')
  const target = /\.npz$/i.test(name) ? `${stem}-converted.npz` : `${stem}.npz`
  const line = `import numpy as np; ${format.load(pythonString(name))}; np.savez(${pythonString(target)}, ${format.arrays})`
  return problemIn(name, {
    en: `it is ${format.name.en}. Convert it to .npz in Python: ${line}`,
    zh: `这是 ${format.name.zh}。请在 Python 中把它转换为 .npz：${line}`,
  })
}
