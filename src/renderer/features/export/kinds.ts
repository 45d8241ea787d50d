import { fileNameOf } from '@shared/base/file-names'
import type { Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { inLanguage, type Lecture } from '@shared/document/lecture'
import { lectureToText } from '@shared/document/lecture-file'
import type { Scene } from '@shared/document/scene'
import type { CallName } from '@shared/protocol/calls'
import { withResolver } from '../../draw/resolve-figure'
import { sceneToSvg } from '../../draw/svg'
import { frame } from '../../figure/compose'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import { tableToCsv } from './csv'
import { throughDraft } from './draft'
import type { Film } from './films'
import { writePdf } from './pdf'
import { writePngs } from './slides'
import type { VideoOptions } from './video'
import { type kindWords, words } from './words'

/** All that an export may draw on, as it was when the export began. */
export interface ExportRequest {
  scene: Scene
  lecture: Lecture
  film?: Film
  table?: string
  options: VideoOptions & { notes: boolean }
}

export type KindName = keyof typeof kindWords
export type Field = 'film' | 'table' | 'notes' | 'picture'

interface Kind {
  /** The call that a host must offer. */
  call: CallName
  fields: Field[]
  /** The format keeps no transparency. */
  opaque?: boolean
  /** Why there is nothing to export, if there is not. */
  disabledReason?(request: ExportRequest): Phrase | undefined
  /** Returns the name that it was saved under; nothing, if the user cancelled. */
  save(request: ExportRequest, work: TaskContext): Promise<string | undefined>
}

const sceneName = ({ scene }: ExportRequest) => `mehler-lab-${scene.chapter}`
const titleOf = ({ lecture, options }: ExportRequest) => inLanguage(lecture.title, options.language)
const lectureName = (request: ExportRequest) => fileNameOf(titleOf(request), 'mehler-lab-lecture')
const needsSlides = ({ lecture }: ExportRequest) => (lecture.slides.length > 0 ? undefined : words.noSlides)
const saveText = (name: string, text: string) => host.call('saveFile', { name, bytes: new TextEncoder().encode(text) })

export const kinds: Record<KindName, Kind> = {
  svg: {
    call: 'embedFonts',
    fields: ['picture'],
    save: async (request, { signal }) =>
      saveText(`${sceneName(request)}.svg`, await sceneToSvg(request.scene, request.options, signal)),
  },
  csv: {
    call: 'saveFile',
    fields: ['table'],
    disabledReason: ({ table }) => (table ? undefined : words.noTables),
    async save(request, { signal }) {
      const { scene, options } = request
      // The window's own table may hold estimates that are still tightening.
      const { figure } = await withResolver(signal, (resolver) =>
        resolver.resolveFigure(scene, frame(options), options.language),
      )
      const table = figure.tables?.find((candidate) => candidate?.name === request.table)
      if (!table) throw new Problem(words.noTables)
      return saveText(`${fileNameOf(`${sceneName(request)}-${table.name}`, 'numbers')}.csv`, tableToCsv(table))
    },
  },
  video: {
    call: 'writeAt',
    fields: ['film', 'picture'],
    opaque: true,
    disabledReason: ({ film }) => (film ? undefined : words.noFilms),
    async save(request, work) {
      const { prepareVideo } = await import('./video')
      const write = await prepareVideo(request.film as Film, request.options)
      return throughDraft('beginFile', `${sceneName(request)}.${request.options.container}`, work.signal, () =>
        write(work),
      )
    },
  },
  pngs: {
    call: 'beginFolder',
    fields: ['picture'],
    disabledReason: needsSlides,
    save: (request, work) =>
      throughDraft('beginFolder', lectureName(request), work.signal, () =>
        writePngs(request.lecture, request.options, work),
      ),
  },
  pdf: {
    call: 'writePrinted',
    fields: ['notes', 'picture'],
    opaque: true,
    disabledReason: needsSlides,
    save: (request, work) =>
      throughDraft('beginFile', `${lectureName(request)}.pdf`, work.signal, () =>
        writePdf(request.lecture, request.options, work),
      ),
  },
  handout: {
    call: 'saveHandout',
    fields: ['notes'],
    disabledReason: needsSlides,
    save(request) {
      const { lecture, options } = request
      const slides = lecture.slides.map((slide) => (options.notes ? slide : { ...slide, notes: '' }))
      // Indented, a trained network's weights take several times the room.
      const text = JSON.stringify(JSON.parse(lectureToText({ ...lecture, slides })))
      const title = titleOf(request) || 'Mehler Lab'
      return host.call('saveHandout', { name: `${lectureName(request)}.html`, title, lecture: text })
    },
  },
}
