import { getDocument, type PDFDocumentProxy, type PDFPageProxy, PDFWorker, VerbosityLevel } from 'pdfjs-dist'
import { clamp } from '@shared/base/numbers'
import { Problem } from '@shared/base/problem'
import type { Slide } from '@shared/document/lecture'
import { pictureLimits } from '@shared/document/picture'
import type { OpenedFile } from '@shared/protocol/calls'
import { WorkerPool } from '../../draw/worker-pool'
import type { TaskContext } from '../common/notices'
import EncodeWorker from './encode-worker?worker'
import ParseWorker from './parse-worker?worker'
import { BundledData } from './pdf-data'
import { problemFor } from './pdf-file'
import { largestText, textOf } from './pdf-text'
import { pictureSlide, shortened, stemOf } from './picture-slide'
import type { Room } from './room'
import { words } from './words'

// The hand-out leaves this module out, and with it pdf.js and its data.

const ULTRA_HD = { width: 3840, height: 2160 }

type Bookmark = Awaited<ReturnType<PDFDocumentProxy['getOutline']>>[number]

const flattened = (bookmarks: Bookmark[]): Bookmark[] => bookmarks.flatMap((each) => [each, ...flattened(each.items)])

/** Titles by the index of their page. A frame's bookmark comes after its section's, and wins. */
async function bookmarksOf(pdf: PDFDocumentProxy): Promise<Map<number, string>> {
  const found = await Promise.allSettled(
    flattened((await pdf.getOutline().catch(() => null)) ?? []).map(async ({ dest, title }) => {
      const [page] = (typeof dest === 'string' ? await pdf.getDestination(dest) : dest) ?? []
      // PowerPoint numbers its bookmarks, and the number would be wrong among other slides.
      return [await pdf.getPageIndex(page), title.replace(/^(Slide|幻灯片) ?\d+([:：]|$)/, '').trim()] as const
    }),
  )
  return new Map(found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])))
}

async function rasterise(page: PDFPageProxy, signal: AbortSignal): Promise<ImageData> {
  const natural = page.getViewport({ scale: 1 })
  const scale = Math.min(ULTRA_HD.width / natural.width, ULTRA_HD.height / natural.height)
  const [width, height] = [natural.width, natural.height].map((side) => Math.max(1, Math.round(side * scale)))
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  // On the opaque canvas that pdf.js would make, text gets coloured fringes for this one screen.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  // Printing does not wait for animation frames, which a hidden window may never get.
  const task = page.render({ canvas, viewport: page.getViewport({ scale }), intent: 'print' })
  task.onContinue = (resume: () => void) => setTimeout(() => signal.aborted || resume())
  await task.promise
  const pixels = pen.getImageData(0, 0, width, height)
  canvas.width = 0
  return pixels
}

interface Reading extends TaskContext {
  room: Room
  encoders: WorkerPool<ImageData, string>
}

/** Several pages are under way at once: pdf.js's worker parses one, the page draws another, and the rest are encoded. */
async function readPages(name: string, pdf: PDFDocumentProxy, { room, encoders, signal, report }: Reading) {
  if (pdf.numPages === 0) throw new Problem(words.noPages(name))
  room.expect(pdf.numPages)
  const bookmarks = await bookmarksOf(pdf)
  const distinct = new Map<string, string>()

  async function readPage(index: number): Promise<Slide> {
    const page = await pdf.getPage(index + 1)
    const [pixels, { items }] = await Promise.all([rasterise(page, signal), page.getTextContent()])
    page.cleanup()
    const { width, height } = pixels
    const encoded = await encoders.run(pixels, [pixels.data.buffer])
    const data = distinct.get(encoded) ?? encoded
    distinct.set(data, data)
    const pieces = items.filter((item) => 'str' in item)
    const description = shortened(textOf(pieces), pictureLimits.description)
    const title = bookmarks.get(index) || largestText(pieces) || `${stemOf(name)} ${index + 1}`
    return pictureSlide({ data, width, height, ...(description && { description }) }, title)
  }

  const slides: Slide[] = []
  let [next, done] = [0, 0]
  async function lane(): Promise<void> {
    while (next < pdf.numPages && !signal.aborted) {
      const index = next++
      slides[index] = await readPage(index).catch(() => {
        throw new Problem(words.damagedPage(name, index + 1))
      })
      room.take([slides[index]])
      report(++done / pdf.numPages)
    }
  }
  await Promise.all(Array.from({ length: encoders.size + 1 }, lane))
  return slides
}

/** A slide for each page. Nothing in the file is run, and nothing is fetched. */
export async function readPdf({ name, bytes }: OpenedFile, room: Room, { signal, report }: TaskContext) {
  signal.throwIfAborted()
  const ended = new AbortController()
  const stop = AbortSignal.any([signal, ended.signal])
  const port = new ParseWorker()
  const encoders = new WorkerPool<ImageData, string>(
    () => new EncodeWorker(),
    clamp(navigator.hardwareConcurrency - 1, 2, 4),
  )
  const loading = getDocument({
    data: new Uint8Array(bytes),
    worker: PDFWorker.create({ port, verbosity: VerbosityLevel.WARNINGS }),
    BinaryDataFactory: BundledData,
    useSystemFonts: false,
    isEvalSupported: false,
    maxImageSize: pictureLimits.pixels,
    verbosity: VerbosityLevel.ERRORS,
  })
  try {
    return await new Promise<Slide[]>((resolve, reject) => {
      stop.addEventListener('abort', () => reject(stop.reason))
      port.onerror = () => reject(new Problem(words.damaged(name)))
      port.addEventListener('message', ({ data }: MessageEvent<{ warning?: string }>) => {
        const problem = data.warning && problemFor(name, data.warning)
        if (problem) reject(problem)
      })
      loading.promise
        .catch((error: Error) => {
          throw new Problem(error.name === 'PasswordException' ? words.encrypted(name) : words.damaged(name))
        })
        .then((pdf) => readPages(name, pdf, { room, encoders, signal: stop, report }))
        .then(resolve, reject)
    })
  } finally {
    ended.abort()
    encoders.close()
    // This takes the file's fonts out of the page, once the worker has answered. One that is stuck never does.
    void Promise.race([loading.destroy(), new Promise((resolve) => setTimeout(resolve, 2000))])
      .catch(() => {})
      .then(() => port.terminate())
  }
}
