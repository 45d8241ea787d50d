import * as v from 'valibot'
import { type LectureFile, lectureFileSchema } from '../document/saved-state'
import { exportCallSchemas } from './export-calls'

const path = lectureFileSchema.entries.name

/** The lecture is saved apart from the view state, `place`, which is small and changes far more often. */
const stateParts = ['lecture', 'place'] as const
export type StatePart = (typeof stateParts)[number]
const part = v.picklist(stateParts)

/** The part of the protocol that keeps and presents lectures. A browser offers none of it. */
export const lectureCallSchemas = {
  loadState: v.undefined(),
  saveState: v.object({ part, text: v.string() }),
  quarantineState: part,
  recentFiles: v.undefined(),
  readRecent: path,
  /** Puts first among the recent files the one that the user has just opened, which is found by its name. */
  adoptFile: lectureFileSchema,
  /** Writes over the recent file at `path`, or else asks the user where to save. */
  saveLecture: v.object({ ...exportCallSchemas.saveFile.entries, path: v.optional(path) }),
  present: v.boolean(),
  swapDisplays: v.undefined(),
}

export interface LectureCallResults {
  /** The autosaved state, and whether a talk was under way when the page crashed. */
  loadState: Partial<Record<StatePart, string>> & { presenting: boolean; keepsCrashing: boolean }
  saveState: undefined
  /** Where the unreadable part now lies. */
  quarantineState: string
  recentFiles: Required<LectureFile>[]
  readRecent: Uint8Array
  adoptFile: LectureFile
  /** The file that was written, unless the user cancelled. */
  saveLecture: LectureFile | undefined
  present: undefined
  swapDisplays: undefined
}

/** The name under which the page may open its one other window. */
export const PRESENTER_WINDOW = 'presenter'
