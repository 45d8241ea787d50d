import { fileNameOf } from '@shared/base/file-names'
import { inLanguage } from '@shared/document/wording'
import { LECTURE_EXTENSION, lectureToBytes, prepareSlides } from '@shared/document/lecture-file'
import type { LectureFile } from '@shared/document/saved-state'
import { host } from '../../host'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { words } from '../common/words'
import type { Resolution } from './file-words'
import { useKeptCopy } from './kept-copy'
import { askWhichVersion, type Look, lookAtFile, needsAnswer, reportUnreadable } from './outside-changes'
import { useQuestion } from './question'
import { listRecentFiles } from './recent-files'
import { useLecture } from './store'

/** What the save dialog suggests: the lecture's own file, a copy beside it, or else its title. */
function suggestedName(asCopy: boolean): string {
  const { file, lecture } = useLecture()
  const { language, say } = usePreferences()
  if (!file?.path) return `${fileNameOf(inLanguage(lecture.title, language), 'lecture')}.${LECTURE_EXTENSION}`
  return asCopy ? file.path.replace(/\.\w+$/, `${say({ en: ' (copy)', zh: '（副本）' })}$&`) : file.path
}

/** Writes over the file at `path`, or else asks where. */
async function write(name: string, bytes: Uint8Array<ArrayBuffer>, path?: string): Promise<LectureFile | undefined> {
  if (host.offers('saveLecture')) return host.call('saveLecture', { name, bytes, path })
  const saved = await host.call('saveFile', { name, bytes })
  return saved ? { name: saved } : undefined
}

interface SaveOptions {
  anew?: boolean
  /** Whether the new file is meant to lie beside the old one. */
  asCopy?: boolean
  /** The version of the file that the user has agreed to overwrite. */
  over?: Look
}

/** Tells whether the lecture is now in a file. It must be called in turn. */
export async function save({ anew = false, asCopy = false, over }: SaveOptions = {}): Promise<boolean> {
  const [lectures, notices, kept] = [useLecture(), useNotices(), useKeptCopy()]
  try {
    // The autosaved copy goes first, so that a kill at any point leaves none that is older than the file.
    await kept.flush()
    await prepareSlides(lectures.slides)
    const { lecture } = lectures
    const bytes = lectureToBytes(lecture, kept.staleId())
    const look = anew ? undefined : await lookAtFile()
    if (look?.verdict === 'reload') return true
    // The file may have changed once more while the question was open.
    if (look && needsAnswer(look) && !(over && over.file.digest === look.file.digest))
      return await act(look, await askWhichVersion(look))
    const file = await write(suggestedName(asCopy), bytes, look?.file.path)
    if (!file) return false
    lectures.markSaved(lecture, file)
    await kept.flush()
    for (const topic of ['save', 'file']) notices.resolve(topic)
    notices.showMessage(words.saved(file.name))
    await listRecentFiles()
    return true
  } catch (error) {
    notices.showLastingError('save', error)
    return false
  }
}

async function act(look: Look, answer: Resolution | 'cancel'): Promise<boolean> {
  if (answer === 'copy') return save({ anew: true, asCopy: true })
  if (answer === 'overwrite') return save({ over: look })
  return answer === 'reload'
}

export const saveLecture = ({ anew = false } = {}): Promise<boolean> => useQuestion().next(() => save({ anew }))

/**
 * Returns the function to call whenever the user comes back to the window. It takes up what another program has done to
 * the file, and speaks of each version once; whatever is left open is asked again at Save.
 */
export function fileWatcher(): () => Promise<void> {
  let spokenOf: string | undefined
  return () =>
    useQuestion().inTurn(async () => {
      const look = await lookAtFile()
      const state = look && JSON.stringify([look.verdict, look.file])
      if (!look || state === spokenOf) return
      spokenOf = state
      reportUnreadable(look)
      if (look.verdict === 'conflict') await act(look, await askWhichVersion(look))
    })
}
