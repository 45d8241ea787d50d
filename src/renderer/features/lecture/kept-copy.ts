import { defineStore } from 'pinia'
import { describeError, Problem } from '@shared/base/problem'
import type { AssetTable } from '@shared/document/assets'
import { type AutosavedLecture, splitAutosavedLecture } from '@shared/document/saved-state'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { useLecture } from './store'
import { words } from './words'

/** The autosaved copy of the open lecture, in the profile. A browser keeps none. */
export const useKeptCopy = defineStore('kept copy', () => {
  const [lectures, notices] = [useLecture(), useNotices()]
  /** The copy that the next start would find. */
  let onDisk: AutosavedLecture | undefined
  /** The assets that the main process holds. */
  let sent: AssetTable = {}
  let failing = false
  let warned = false

  async function write(copy: AutosavedLecture): Promise<void> {
    const { text, assets } = splitAutosavedLecture(copy)
    const added = Object.fromEntries(Object.entries(assets).filter(([hash]) => !(hash in sent)))
    sent = assets
    await host.call('keepLecture', { text, used: Object.keys(assets), added })
    onDisk = copy
  }

  /** The copy of another lecture, or of one that had no file, would reopen in place of what has since been saved. */
  async function forgetOutdated({ file, unsaved }: AutosavedLecture): Promise<void> {
    if (!onDisk || unsaved || !file?.path || onDisk.file?.path === file.path) return
    await host.call('forgetLecture', undefined)
    onDisk = undefined
  }

  /** Writes the copy now. A failure is reported if it puts edits at risk. */
  async function flush(): Promise<void> {
    if (!host.offers('keepLecture')) return
    const copy = { lecture: lectures.lecture, unsaved: lectures.edited, file: lectures.file, id: crypto.randomUUID() }
    try {
      await write(copy)
      failing = false
    } catch (error) {
      failing = true
      if (lectures.unsaved && !warned)
        notices.showLastingError('kept', new Problem(words.notKept(describeError(error))))
      await forgetOutdated(copy).catch(() => {})
    }
    warned = failing && lectures.unsaved
    if (!warned) notices.resolve('kept')
  }

  return {
    flush,
    /** Notes the copy that was found at the start. */
    found: (copy: AutosavedLecture) => void (onDisk = copy),
    isFailing: () => failing,
    /** The id of the copy on disk, if a newer one could not be written. */
    staleId: () => (failing ? onDisk?.id : undefined),
  }
})
