import { bytesToHex } from '@noble/hashes/utils.js'

/** Tells one content of a file from another. Times cannot: they are coarse on a USB stick, and programs reset them. */
export const digestOf = async (bytes: Uint8Array): Promise<string> =>
  bytesToHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)))

/** The lecture in the window. */
export interface Mine {
  /** The digest of the file as it was last read or written. The first release did not keep one. */
  base: string | undefined
  edited: boolean
  /** The id of the autosaved copy that the lecture was restored from, if it has not been edited since. */
  restoredFrom?: string
}

/** Its file, as it is now. A file that cannot be read as a lecture may be damaged, locked or half written. */
export type Disk =
  | { state: 'missing' }
  | { state: 'unreadable'; digest?: string }
  | { state: 'readable'; digest: string; sameAsMine?: boolean; supersedes?: string }

export type Verdict =
  /** The file holds nothing new. */
  | 'unchanged'
  /** The file has changed to just what the window holds. */
  | 'same'
  /** The file is the newer, and the window holds nothing else. */
  | 'reload'
  /** Each holds something that the other lacks. */
  | 'conflict'
  /** The window has edits, and the file may or may not have changed. */
  | 'uncertain'
  | 'missing'
  | 'unreadable'

/** The three-way comparison of the window, its file, and the version from which both began. */
export function reconcile({ base, edited, restoredFrom }: Mine, disk: Disk): Verdict {
  if (disk.state !== 'readable') return disk.state
  if (disk.digest === base) return 'unchanged'
  if (disk.sameAsMine) return 'same'
  if (!edited || (restoredFrom !== undefined && disk.supersedes === restoredFrom)) return 'reload'
  return base === undefined ? 'uncertain' : 'conflict'
}
