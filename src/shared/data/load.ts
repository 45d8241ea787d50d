import type { Phrase } from '../base/phrase'
import { Ambiguity, assignByName, type Assignment } from './assign'
import { type Candidate, catalogue } from './candidates'
import { checkSizes } from './common/limits'
import { type Progress, stage } from './common/progress'
import { type Choice, type Role, roles } from './common/roles'
import { type Dataset, datasetOf } from './dataset'
import { readSource } from './read'
import { excerpt } from './read/cells'
import type { Column, DataFile, Source } from './read/source'

/** The files can be read, but someone must say which of the candidates is which. */
export interface Question {
  cause: Phrase
  candidates: Candidate[]
}

function assignByChoice(sources: Source[], choice: Choice): Assignment {
  const { columnsNamed } = catalogue(sources)
  const columns = new Map<Role, Column[]>()
  for (const role of roles) if (choice[role]) columns.set(role, choice[role].flatMap(columnsNamed))
  return { columns, byOrder: [] }
}

export function load(files: DataFile[], choice?: Choice, report: Progress = () => {}): Dataset | Question {
  checkSizes(files.map(({ name, bytes }) => ({ name, size: bytes.length })))
  const sources = files.map(({ name, bytes }, i) =>
    readSource({ name: excerpt(name, 120), bytes }, stage(report, i / files.length, (i + 1) / files.length)),
  )
  try {
    return datasetOf(sources, choice ? assignByChoice(sources, choice) : assignByName(sources))
  } catch (error) {
    if (!(error instanceof Ambiguity)) throw error
    const { candidates } = catalogue(sources)
    // The array that is missing may be one that could not be read.
    const [unreadable] = sources.flatMap((source) => source.unreadable)
    if (unreadable && candidates.length < 2) throw unreadable.problem
    return { cause: error.phrase, candidates }
  }
}
