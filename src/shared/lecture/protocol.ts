import * as v from 'valibot'
import { exportCallSchemas } from '../protocol-exports'

const path = v.pipe(v.string(), v.maxLength(4096))

/** The path is absent where the host does not know it. */
export const lectureFileSchema = v.object({ name: path, path: v.optional(path) })
export type LectureFile = v.InferOutput<typeof lectureFileSchema>

/** The lecture is kept apart from the place in it, which is small and changes far more often. */
const keptParts = ['lecture', 'place'] as const
export type KeptPart = (typeof keptParts)[number]
const part = v.picklist(keptParts)

/** The part of the protocol that keeps and presents lectures. A browser offers none of it. */
export const lectureCallSchemas = {
  recall: v.undefined(),
  keep: v.object({ part, text: v.string() }),
  setAside: part,
  recentFiles: v.undefined(),
  readRecent: path,
  /** Puts first among the recent files the one that the user has just opened, which is found by its name. */
  adoptFile: lectureFileSchema,
  /** Over the recent file at `path`; otherwise the user is asked where. */
  saveLecture: v.object({ ...exportCallSchemas.saveFile.entries, path: v.optional(path) }),
  present: v.boolean(),
  swapDisplays: v.undefined(),
}

export interface LectureCallResults {
  /** What was kept, and whether a talk was under way when the page crashed. */
  recall: Partial<Record<KeptPart, string>> & { presenting: boolean; keepsCrashing: boolean }
  keep: undefined
  /** Where the unreadable part now lies. */
  setAside: string
  recentFiles: Required<LectureFile>[]
  readRecent: Uint8Array
  adoptFile: LectureFile
  /** Nothing, if the user cancelled. */
  saveLecture: LectureFile | undefined
  present: undefined
  swapDisplays: undefined
}

/** The name under which the page may open its one other window. */
export const PRESENTER_WINDOW = 'presenter'
