import { sum } from '../../base/numbers'
import { checkBytes, dataLimits, problemIn } from '../common/limits'
import type { Progress } from '../common/progress'
import { roleOf } from '../common/roles'
import { type ArchiveMember, readArchive } from './archive'
import { tableShape } from './array'
import { excerpt } from './cells'
import { readNpy } from './npy'
import { type NpyHeader, readHeader } from './npy-header'
import type { DataFile, ParsedFile } from './parsed-file'
import { isStored, peek, unpack, zipEntries, type ZipEntry } from './zip'

/** Past this size, unpacking takes long enough that the header is worth a look beforehand. */
const PEEK_THRESHOLD_BYTES = 20e6
/** The header of an array of numbers is shorter than this. */
const HEADER_BYTES = 1000

const isArray = ({ name }: ZipEntry) => /\.npy$/i.test(name) && !name.startsWith('__MACOSX/')
export const arrayName = ({ name }: ZipEntry) => excerpt(name.replace(/^.*\/|\.npy$/gi, ''), 100)

function checkBeforeUnpacking(place: string, entry: ZipEntry): void {
  checkBytes(place, entry.size, dataLimits.fileBytes)
  if (entry.size < PEEK_THRESHOLD_BYTES || !roleOf(arrayName(entry))) return
  const start = peek(place, entry)
  if (start.length >= HEADER_BYTES) tableShape(place, readHeader(place, start).shape)
}

export function arrayEntries(file: DataFile): ZipEntry[] {
  const entries = zipEntries(file.name, file.bytes).filter(isArray)
  if (entries.length === 0)
    throw problemIn(file.name, {
      en: 'it holds no .npy arrays. Save a workbook as CSV, and tensors with np.savez.',
      zh: '其中没有 .npy 数组。工作簿请另存为 CSV，张量请用 np.savez 保存。',
    })
  return entries
}

/** Reads an array's header, and unpacks no more than it must. */
export function headerOf(place: string, entry: ZipEntry): NpyHeader {
  const start = isStored(entry) ? entry.packed : peek(place, entry)
  return readHeader(place, start.length >= HEADER_BYTES ? start : unpack(place, entry))
}

export function readNpz(file: DataFile, report: Progress): ParsedFile {
  const entries = arrayEntries(file)
  const placeOf = (entry: ZipEntry) => `${file.name}, ${arrayName(entry)}`
  for (const entry of entries) checkBeforeUnpacking(placeOf(entry), entry)
  checkBytes(file.name, sum(entries.map(({ size }) => size)), dataLimits.totalBytes)

  // Damage to any array refuses the whole file, so all are unpacked before any may be set aside.
  const members = entries.map((entry, i): ArchiveMember => {
    report(i / entries.length)
    const bytes = unpack(placeOf(entry), entry)
    return { name: arrayName(entry), read: (place) => readNpy(place, bytes) }
  })
  return readArchive(file.name, members)
}
