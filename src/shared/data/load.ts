import type { Phrase } from '../base/phrase'
import { AmbiguityError } from './ambiguity'
import { assignByName, type RoleAssignment } from './assign'
import { type Candidate, catalogue } from './candidates'
import { checkSizes } from './common/limits'
import { type Progress, subProgress } from './common/progress'
import { type Role, type RoleChoice, roles } from './common/roles'
import { type Dataset, datasetOf } from './dataset'
import { parseDataFile } from './read'
import { excerpt } from './read/cells'
import type { Column, DataFile, ParsedFile } from './read/parsed-file'

/** Returned when the files can be read, but the user must say which candidate has which role. */
export interface RoleQuestion {
  cause: Phrase
  candidates: Candidate[]
}

/** The share of the time that goes on parsing. The rest goes on checking the values. */
const PARSING_SHARE = 0.8

function assignByChoice(parsedFiles: ParsedFile[], choice: RoleChoice): RoleAssignment {
  const { columnsNamed } = catalogue(parsedFiles)
  const columns = new Map<Role, Column[]>()
  for (const role of roles) if (choice[role]) columns.set(role, choice[role].flatMap(columnsNamed))
  return { columns, byOrder: [], isChosen: true, notes: [] }
}

export interface LoadOptions {
  /** Pairs rows this far apart. Rows with no episodes are then one trajectory. */
  lag?: number
}

export function load(
  files: DataFile[],
  choice?: RoleChoice,
  report: Progress = () => {},
  { lag }: LoadOptions = {},
): Dataset | RoleQuestion {
  checkSizes(files.map(({ name, bytes }) => ({ name, size: bytes.length })))
  const parsing = subProgress(report, 0, PARSING_SHARE)
  const parsedFiles = files.map(({ name, bytes }, i) =>
    parseDataFile({ name: excerpt(name, 120), bytes }, subProgress(parsing, i / files.length, (i + 1) / files.length)),
  )
  try {
    const assignment = choice ? assignByChoice(parsedFiles, choice) : assignByName(parsedFiles)
    return datasetOf(parsedFiles, assignment, subProgress(report, PARSING_SHARE, 1), lag)
  } catch (error) {
    if (!(error instanceof AmbiguityError)) throw error
    const { candidates } = catalogue(parsedFiles)
    // The array that is missing may be one that could not be read.
    const [unreadable] = parsedFiles.flatMap((parsed) => parsed.unreadable)
    if (unreadable && candidates.length < 2) throw unreadable.problem
    return { cause: error.phrase, candidates }
  }
}
