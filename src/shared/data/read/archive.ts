import { Problem } from '../../base/problem'
import { roleOf } from '../common/roles'
import type { Column, ParsedFile } from './parsed-file'

export interface ArchiveMember {
  name: string
  /** `place` names the file and the member, for messages. */
  read(place: string): Column[]
}

/** Reads a file of named arrays. One that cannot be read is set aside, unless its name gives it a role. */
export function readArchive(fileName: string, members: ArchiveMember[]): ParsedFile {
  const parsed: ParsedFile = { name: fileName, groups: [], isTable: false, unreadable: [], notes: [] }
  for (const { name, read } of members)
    try {
      parsed.groups.push({ name, columns: read(`${fileName}, ${name}`) })
    } catch (problem) {
      if (!(problem instanceof Problem) || roleOf(name)) throw problem
      parsed.unreadable.push({ name, problem })
    }
  return parsed
}
