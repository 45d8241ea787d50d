import { hasExtension } from '@shared/base/file-names'
import type { Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { lectureLimits, type Slide } from '@shared/document/lecture'
import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import { withOwnTaskIds } from '@shared/document/lecture-tasks'
import { holdsScene } from '@shared/document/png'
import type { Wording } from '@shared/document/wording'
import type { OpenedFile } from '@shared/protocol/calls'
import { importExtensions, markdownExtensions, pictureExtensions } from '@shared/protocol/file-kinds'
import { asSlide } from '../../chapters/reveal'
import { readPictureFile } from '../../chapters/saved-scene'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { readLectureFile } from '../lecture/check'
import { checkPdf } from './pdf-file'
import { pictureSlide, shortened, stemOf } from './picture-slide'
import { readPicture } from './read-picture'
import { Room } from './room'
import { words } from './words'

export interface Imported {
  slides: Slide[]
  /** The title that a lecture or a Markdown file gives itself. */
  title?: Wording
  /** What was passed over. */
  warning?: Phrase
}

export interface ImportOptions extends TaskContext {
  /** The slides that the lecture has already. */
  present?: readonly Slide[]
  /** Reads a picture from the folder of one of the files, which is given by its index. */
  readBeside?(file: number, path: string): Promise<OpenedFile | undefined>
}

const isMarkdown = ({ name }: OpenedFile) => hasExtension(name, markdownExtensions)
const isPicture = ({ name }: OpenedFile) => hasExtension(name, pictureExtensions)
const isPdf = ({ name }: OpenedFile) => hasExtension(name, ['pdf'])

/** A file's name has as many of its folders as tell it from the others. A Mac spells accents apart from their letters. */
function isCalled({ name }: OpenedFile, path: string): boolean {
  const [own, called] = [name, path].map((each) =>
    `/${each}`.normalize().toLowerCase().replaceAll('\\', '/').replaceAll('/./', '/'),
  )
  return called.endsWith(own) || own.endsWith(called)
}

function checkKinds(files: OpenedFile[]): void {
  const other = files.find(({ name }) => !hasExtension(name, [...importExtensions, LECTURE_EXTENSION]))
  if (other) throw new Problem(words.notSlides(other.name))
  for (const file of files.filter(isPdf)) {
    // The hand-out, which cannot save a lecture either, does not carry pdf.js.
    if (!host.offers('saveLecture')) throw new Problem(words.desktopOnly(file.name))
    checkPdf(file)
  }
}

function sceneSlide(file: OpenedFile): Imported {
  const { scene, warning } = readPictureFile(file)
  const title = shortened(stemOf(file.name), lectureLimits.title)
  return { slides: [{ title, autoTitle: true, notes: '', plays: false, scene: asSlide(scene) }], warning }
}

async function readWhole(file: OpenedFile): Promise<Imported> {
  if (holdsScene(file.bytes)) return sceneSlide(file)
  if (isPicture(file)) return { slides: [pictureSlide(await readPicture(file), stemOf(file.name))] }
  const { lecture, warning } = readLectureFile(file)
  if (lecture.slides.length === 0) throw new Problem(words.noSlides(file.name))
  return { slides: [...lecture.slides], title: lecture.title, warning }
}

/** The slides that these files make, in their order. If any file is refused, all are. */
export async function readSlides(files: OpenedFile[], options: ImportOptions): Promise<Imported> {
  const { signal, present, readBeside } = options
  checkKinds(files)
  const room = new Room(present)
  const embedded = new Set<OpenedFile>()

  async function readText(file: OpenedFile): Promise<Imported> {
    const { readMarkdown } = await import('./read-markdown')
    async function find(path: string) {
      const given = files.find((each) => isPicture(each) && isCalled(each, path))
      if (given) embedded.add(given)
      return (await readBeside?.(files.indexOf(file), path)) ?? given
    }
    const { missing, ...read } = await readMarkdown(file, room, { find, read: readPicture }, signal)
    return { ...read, warning: missing.length > 0 ? words.missingPictures(file.name, missing) : undefined }
  }

  // Markdown goes first, because a picture that it shows makes no slide of its own. PDFs, being slow, go last.
  const rank = (file: OpenedFile) => (isMarkdown(file) ? 0 : isPdf(file) ? 2 : 1)
  const weightOf = (file: OpenedFile) => (isPdf(file) ? 20 : 1)
  const total = files.reduce((sum, file) => sum + weightOf(file), 0)
  const results = new Map<OpenedFile, Imported>()
  let done = 0
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    signal.throwIfAborted()
    const report = (share: number) => options.report((done + share * weightOf(file)) / total)
    if (isMarkdown(file)) results.set(file, await readText(file))
    else if (isPdf(file)) {
      const { readPdf } = await import('./read-pdf')
      results.set(file, { slides: await readPdf(file, room, { signal, report }) })
    } else if (!embedded.has(file)) {
      const read = await readWhole(file)
      room.take(read.slides)
      results.set(file, read)
    }
    report(1)
    done += weightOf(file)
  }
  signal.throwIfAborted()
  const ordered = files.flatMap((file) => results.get(file) ?? [])
  return {
    slides: withOwnTaskIds(
      ordered.flatMap(({ slides }) => slides),
      present,
    ),
    title: ordered.find(({ title }) => title)?.title,
    warning: ordered.find(({ warning }) => warning)?.warning,
  }
}
