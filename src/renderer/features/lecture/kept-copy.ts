import { defineStore } from 'pinia'
import { describeError, Problem } from '@shared/base/problem'
import { type AssetTable, lengthOf } from '@shared/document/assets'
import { prepareSlides } from '@shared/document/lecture-file'
import { type AutosavedLecture, splitAutosavedLecture } from '@shared/document/saved-state'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { useLecture } from './store'
import { words } from './words'

/** The most characters of assets in one message, unless one alone has more. A longer message would hold up the keys. */
const BATCH = 2_000_000

const vanishing = {
  en: 'Its pictures or data keep vanishing from the profile.',
  zh: '其图片或数据不断从配置目录中消失。',
}

function firstBatch(assets: AssetTable): AssetTable {
  let length = 0
  return Object.fromEntries(Object.entries(assets).filter(([, text], i) => (length += text.length) <= BATCH || i === 0))
}

/** The autosaved copy of the open lecture, in the profile. A browser keeps none. */
export const useKeptCopy = defineStore('kept copy', () => {
  const [lectures, notices] = [useLecture(), useNotices()]
  /** The copy that the next start would find. */
  let onDisk: AutosavedLecture | undefined
  /** The hashes of the assets that are on disk, or on their way. */
  let sent = new Set<string>()
  /** The hashing or sending of assets that is under way. Every write waits for it, so none overtakes another. */
  let preparing: Promise<unknown> | undefined
  let writing = 0
  let failing = false
  let warned = false

  const current = (): AutosavedLecture => ({
    lecture: lectures.lecture,
    unsaved: lectures.edited,
    file: lectures.file,
    id: crypto.randomUUID(),
  })

  const unsent = (assets: AssetTable): AssetTable =>
    Object.fromEntries(Object.entries(assets).filter(([hash]) => !sent.has(hash)))

  async function sendAhead(assets: AssetTable): Promise<void> {
    for (let left = assets; lengthOf(left) > 0; left = unsent(left)) {
      const batch = firstBatch(left)
      await host.call('keepAssets', batch)
      for (const hash of Object.keys(batch)) sent.add(hash)
    }
  }

  const prepare = (work: Promise<void> | undefined) => (preparing = work?.finally(() => (preparing = undefined)))

  /** Writes the lecture as it is once its assets are ready. A window that is closing cannot wait, and does it `atOnce`. */
  async function write(atOnce: boolean, isRetry = false): Promise<void> {
    while (!atOnce && (preparing ?? prepare(prepareSlides(lectures.slides)))) await preparing
    const copy = current()
    const { text, assets } = splitAutosavedLecture(copy)
    const [used, added] = [Object.keys(assets), unsent(assets)]
    if (!atOnce && lengthOf(added) > BATCH) {
      await prepare(sendAhead(added))
      return write(atOnce, isRetry)
    }
    sent = new Set(used)
    const missing = await host.call('keepLecture', { text, used, added }).catch((error: unknown) => {
      for (const hash of Object.keys(added)) sent.delete(hash)
      throw error
    })
    if (missing.length === 0) return void (onDisk = copy)
    // Something has removed them from the profile, or an earlier write has failed.
    for (const hash of missing) sent.delete(hash)
    if (isRetry) throw new Problem(vanishing)
    return write(atOnce, true)
  }

  /** The copy of another lecture, or of one that had no file, would reopen in place of what has since been saved. */
  async function forgetOutdated({ file, unsaved }: AutosavedLecture): Promise<void> {
    if (!onDisk || unsaved || !file?.path || onDisk.file?.path === file.path) return
    await host.call('forgetLecture', undefined)
    onDisk = undefined
  }

  /** Writes the copy now. A failure is reported if it puts edits at risk. */
  async function flush({ atOnce = false } = {}): Promise<void> {
    if (!host.offers('keepLecture')) return
    writing++
    try {
      await write(atOnce).finally(() => writing--)
      failing = false
    } catch (error) {
      failing = true
      if (lectures.unsaved && !warned)
        notices.showLastingError('kept', new Problem(words.notKept(describeError(error))))
      await forgetOutdated(current()).catch(() => {})
    }
    warned = failing && lectures.unsaved
    if (!warned) notices.resolve('kept')
  }

  return {
    flush,
    /** Notes the copy that was found at the start. */
    found(copy: AutosavedLecture, assets: AssetTable): void {
      onDisk = copy
      sent = new Set(Object.keys(assets))
    },
    isWriting: () => writing > 0,
    isFailing: () => failing,
    /** The id of the copy on disk, if a newer one could not be written. */
    staleId: () => (failing ? onDisk?.id : undefined),
  }
})
