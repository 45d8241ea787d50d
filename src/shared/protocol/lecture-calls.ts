import * as v from 'valibot'
import type { AssetTable } from '../document/assets'
import { type LectureFile, lectureFileSchema, type RecentFile } from '../document/saved-state'
import { exportCallSchemas } from './export-calls'

const path = lectureFileSchema.entries.name
const assets = v.record(v.string(), v.string())

/** The lecture is saved apart from the view state, `place`, which is small and changes far more often. */
type StatePart = 'lecture' | 'place'

/** The part of the protocol that keeps and presents lectures. A browser offers none of it. */
export const lectureCallSchemas = {
  loadState: v.undefined(),
  saveState: v.object({ part: v.literal('place'), text: v.string() }),
  /** Autosaves the lecture. `used` lists its assets, and `added` holds those that are not on disk yet. */
  keepLecture: v.object({ text: v.string(), used: v.array(v.string()), added: assets }),
  /** Writes assets ahead of the lecture that uses them. */
  keepAssets: assets,
  loadAssets: v.undefined(),
  forgetLecture: v.undefined(),
  quarantineState: v.literal('lecture'),
  recentFiles: v.undefined(),
  readRecent: path,
  /** Looks at a recent file, of which the page has seen the version with this digest. */
  inspectRecent: v.object({ path, digest: lectureFileSchema.entries.digest }),
  /** Puts first among the recent files the one that the user has just opened, which is found by its name. */
  adoptFile: lectureFileSchema,
  /** Writes over the recent file at `path`, or else asks the user where to save, and suggests `name`. */
  saveLecture: v.object({ ...exportCallSchemas.saveFile.entries, name: path, path: v.optional(path) }),
  readCopiedSlides: v.undefined(),
  present: v.boolean(),
  swapDisplays: v.undefined(),
}

export interface LectureCallResults {
  /** The autosaved state, and whether a talk was under way when the page crashed. */
  loadState: Partial<Record<StatePart, string>> & { presenting: boolean; keepsCrashing: boolean }
  saveState: undefined
  /** The assets that are missing from the disk. If there are any, the lecture was not written. */
  keepLecture: string[]
  keepAssets: undefined
  /** The assets of the autosaved lecture. */
  loadAssets: AssetTable
  forgetLecture: undefined
  /** Where the unreadable part now lies. */
  quarantineState: string
  recentFiles: RecentFile[]
  readRecent: Uint8Array
  /** Nothing if the file is gone, and its bytes only if they are new to the page. */
  inspectRecent: { digest: string; bytes?: Uint8Array } | undefined
  adoptFile: LectureFile
  /** The file that was written, unless the user cancelled. */
  saveLecture: LectureFile | undefined
  /** The text on the clipboard if it is a lecture's. The page gets no other. */
  readCopiedSlides: string | undefined
  present: undefined
  swapDisplays: undefined
}

/** The name under which the page may open its one other window. */
export const PRESENTER_WINDOW = 'presenter'
