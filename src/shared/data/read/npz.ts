import { Unzip, type UnzipFileFilter, UnzipInflate, unzipSync } from 'fflate'
import { sum } from '../../base/numbers'
import { Problem } from '../../base/problem'
import { checkBytes, checkLimit, dataLimits, problemIn, units } from '../common/limits'
import { roleOf } from '../common/roles'
import { tableShape } from './array'
import { excerpt } from './cells'
import { readNpy } from './npy'
import { readHeader } from './npy-header'
import type { DataFile, ParsedFile } from './parsed-file'

const PEEK_BYTES = 8192
/** Past this size, unpacking takes long enough that the first header is worth a look beforehand. */
const PEEK_THRESHOLD_BYTES = 20e6

export const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

const isArray = (entry: string) => /\.npy$/i.test(entry) && !entry.startsWith('__MACOSX/')
const arrayName = (entry: string) => excerpt(entry.replace(/^.*\/|\.npy$/gi, ''), 100)

function withZipErrors<T>(place: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (error instanceof Problem) throw error
    throw problemIn(place, {
      en: 'the file ends early, or the archive is damaged. Save or copy it again.',
      zh: '文件不完整，或压缩包已损坏，请重新保存或复制。',
    })
  }
}

function checkFirstShape({ name, bytes }: DataFile): void {
  const starts: { entry: string; start: Uint8Array }[] = []
  const unzip = new Unzip((file) => {
    file.ondata = (error, start) => error ?? starts.push({ entry: file.name, start })
    file.start()
  })
  unzip.register(UnzipInflate)
  unzip.push(bytes.subarray(0, PEEK_BYTES))
  const [first] = starts
  if (!first || first.start.length < 1000 || !isArray(first.entry) || !roleOf(arrayName(first.entry))) return
  const place = `${name}, ${arrayName(first.entry)}`
  tableShape(place, readHeader(place, first.start).shape)
}

/** Lists the archive's arrays and checks their sizes, which its directory gives without unpacking them. */
function listArrays(file: DataFile): string[] {
  const entries: { name: string; originalSize: number }[] = []
  let count = 0
  const filter: UnzipFileFilter = (entry) => {
    checkLimit(file.name, ++count, dataLimits.columns, units.arrays)
    if (isArray(entry.name)) entries.push(entry)
    return false
  }
  unzipSync(file.bytes, { filter })
  for (const { name, originalSize } of entries)
    checkBytes(`${file.name}, ${arrayName(name)}`, originalSize, dataLimits.fileBytes)
  const unpacked = sum(entries.map(({ originalSize }) => originalSize))
  checkBytes(file.name, unpacked, dataLimits.totalBytes)
  if (unpacked > PEEK_THRESHOLD_BYTES) checkFirstShape(file)
  return entries.map(({ name }) => name)
}

export function readNpz(file: DataFile, report: (progress: number) => void): ParsedFile {
  const entries = withZipErrors(file.name, () => listArrays(file))
  if (entries.length === 0)
    throw problemIn(file.name, {
      en: 'it holds no .npy arrays. Save a workbook as CSV, and tensors with np.savez.',
      zh: '其中没有 .npy 数组。工作簿请另存为 CSV，张量请用 np.savez 保存。',
    })
  const parsed: ParsedFile = { name: file.name, groups: [], isTable: false, unreadable: [], notes: [] }
  let done = 0
  const filter: UnzipFileFilter = ({ name }) => {
    if (isArray(name)) report(done++ / entries.length)
    return isArray(name)
  }
  for (const [entry, bytes] of Object.entries(withZipErrors(file.name, () => unzipSync(file.bytes, { filter })))) {
    const name = arrayName(entry)
    try {
      parsed.groups.push({ name, columns: readNpy(`${file.name}, ${name}`, bytes) })
    } catch (problem) {
      if (!(problem instanceof Problem) || roleOf(name)) throw problem
      parsed.unreadable.push({ name, problem })
    }
  }
  return parsed
}
