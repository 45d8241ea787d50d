import { problemIn } from '../common/limits'
import type { Progress } from '../common/progress'
import { wordsOf } from '../common/roles'
import { truncatedFileError } from './bytes'
import { encodingNotes } from './encoding'
import { foreignFormatProblem } from './foreign-formats'
import { readNpy } from './npy'
import { isNpy } from './npy-header'
import { readNpz } from './npz'
import type { ColumnGroup, DataFile, ParsedFile } from './parsed-file'
import { isSafetensors, readSafetensors } from './safetensors'
import { readText } from './text'
import { isZip } from './zip'

/** Joins single columns named alike, such as z1, Z_2 and z[3], in the order of their numbers. */
function joinNumbered(groups: ColumnGroup[]): ColumnGroup[] {
  const families = new Map<string | ColumnGroup, { group: ColumnGroup; number: number }[]>()
  for (const group of groups) {
    const words = wordsOf(group.name)
    const at = words.findLastIndex((word) => /^\d/.test(word))
    const joins = at >= 0 && group.columns.length === 1 && group.columns[0].kind !== 'index'
    const key = joins ? words.toSpliced(at, 1).join('_') : group
    const family = families.get(key) ?? []
    families.set(key, family)
    family.push({ group, number: Number(words[at]) })
  }
  return [...families].flatMap(([stem, family]) => {
    const members = family.toSorted((a, b) => a.number - b.number).map(({ group }) => group)
    if (typeof stem !== 'string' || new Set(family.map(({ number }) => number)).size < family.length) return members
    return { name: stem, columns: members.map(({ name, columns }) => ({ ...columns[0], name })) }
  })
}

function readFormat(file: DataFile, report: Progress): ParsedFile {
  const { name, bytes } = file
  if (bytes.length === 0) throw problemIn(name, { en: 'the file is empty.', zh: '文件是空的。' })
  if (isNpy(bytes))
    return { name, groups: [{ name: '', columns: readNpy(name, bytes) }], isTable: true, unreadable: [], notes: [] }
  if (isSafetensors(bytes)) return readSafetensors(file)
  if (/\.np[yz]$/i.test(name) && bytes.length < 6) throw truncatedFileError(name)
  const foreign = foreignFormatProblem(file)
  if (foreign) throw foreign
  if (isZip(bytes)) return readNpz(file, report)
  // With its first bytes damaged, only the name tells the format whose error to give.
  if (/\.safetensors$/i.test(name)) return readSafetensors(file)
  if (!bytes.subarray(0, 1000).includes(0)) return readText(file, report)
  throw problemIn(name, {
    en: 'it is not .npy, .npz, .safetensors or UTF-8 text. From a spreadsheet, save as "CSV UTF-8".',
    zh: '它不是 .npy、.npz、.safetensors 或 UTF-8 文本。在电子表格中请另存为“CSV UTF-8”。',
  })
}

/** Parses a file of any supported format, which is detected from its bytes and not from its name. */
export function parseDataFile(file: DataFile, report: Progress = () => {}): ParsedFile {
  const parsed = readFormat(file, report)
  return { ...parsed, groups: joinNumbered(parsed.groups), notes: [...parsed.notes, ...encodingNotes(parsed)] }
}
