import { fileNameOf } from '@shared/base/file-names'
import type { Phrase } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import type { Lecture } from '@shared/document/lecture'
import { inLanguage } from '@shared/document/wording'
import { lectureDocument } from '@shared/document/lecture-file'
import { studentsCopy } from '@shared/document/lecture-for-students'
import type { Scene } from '@shared/document/scene'
import type { CallName } from '@shared/protocol/calls'
import { type PictureOptions, sceneToPng } from '../../draw/png'
import { withResolver } from '../../draw/resolve-figure'
import { sceneToSvg } from '../../draw/svg'
import { frame } from '../../figure/framing'
import { host } from '../../host'
import { tableToCsv } from '../common/csv'
import type { TaskContext } from '../common/notices'
import { withKnownControls } from '../lecture/students-fields'
import { throughDraft } from './draft'
import type { Film } from './films'
import { sceneFileName } from './names'
import { writeFigurePdf, writeLecturePdf } from './pdf'
import { writePngs } from './slides'
import type { VideoChoice } from './video'
import { type kindWords, words } from './words'

/** All that an export may draw on, as it was when the export began. */
export interface ExportRequest {
  scene: Scene
  lecture: Lecture
  video?: VideoChoice & { film: Film }
  table?: string
  options: PictureOptions & { notes: boolean; students: boolean; svgText: boolean }
}

export type KindName = keyof typeof kindWords
export type Field = 'panels' | 'words' | 'film' | 'table' | 'notes' | 'students' | 'contents' | 'picture'

interface Kind {
  /** The call that a host must offer. */
  call: CallName
  fields: Field[]
  /** Whose ink it can hold. */
  inkOf?: 'scene' | 'lecture'
  /** Whether the format keeps no transparency. */
  opaque?: boolean
  /** Why there is nothing to export, if there is not. */
  disabledReason?(request: ExportRequest): Phrase | undefined
  /** Returns the name that it was saved under; nothing, if the user cancelled. */
  save(request: ExportRequest, work: TaskContext): Promise<string | undefined>
}

const sceneName = ({ scene, options }: ExportRequest) => sceneFileName(scene, options.language)
const titleOf = ({ lecture, options }: ExportRequest) => inLanguage(lecture.title, options.language)
const lectureName = (request: ExportRequest) => fileNameOf(titleOf(request), 'mehler-lab-lecture')
const needsSlides = ({ lecture }: ExportRequest) => (lecture.slides.length > 0 ? undefined : words.noSlides)
const saveText = (name: string, text: string) => host.call('saveFile', { name, bytes: new TextEncoder().encode(text) })

export const kinds: Record<KindName, Kind> = {
  png: {
    call: 'saveFile',
    inkOf: 'scene',
    fields: ['panels', 'picture'],
    save: async (request, { signal }) =>
      host.call('saveFile', {
        name: `${sceneName(request)}.png`,
        bytes: await sceneToPng(request.scene, request.options, signal),
      }),
  },
  svg: {
    call: 'embedFonts',
    inkOf: 'scene',
    fields: ['panels', 'picture', 'words'],
    save: async (request, { signal }) =>
      saveText(`${sceneName(request)}.svg`, await sceneToSvg(request.scene, request.options, signal)),
  },
  page: {
    call: 'writePrinted',
    inkOf: 'scene',
    fields: ['panels', 'picture'],
    save: (request, { signal }) =>
      throughDraft('beginFile', `${sceneName(request)}.pdf`, signal, () =>
        writeFigurePdf(request.scene, request.options, signal),
      ),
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
      const table = figure.tables.find((candidate) => candidate.name === request.table)
      if (!table) throw new Problem(words.noTables)
      return saveText(`${fileNameOf(`${sceneName(request)}-${table.name}`, 'numbers')}.csv`, tableToCsv(table))
    },
  },
  video: {
    call: 'writeAt',
    inkOf: 'scene',
    fields: ['film', 'picture'],
    opaque: true,
    disabledReason: ({ video }) => (video ? undefined : words.noFilms),
    async save(request, work) {
      const { prepareVideo } = await import('./video')
      const { film, ...choice } = request.video as NonNullable<ExportRequest['video']>
      const write = await prepareVideo(film, { ...request.options, ...choice })
      return throughDraft('beginFile', `${sceneName(request)}.${choice.container}`, work.signal, () => write(work))
    },
  },
  pngs: {
    call: 'beginFolder',
    inkOf: 'lecture',
    fields: ['picture'],
    disabledReason: needsSlides,
    save: (request, work) =>
      throughDraft('beginFolder', lectureName(request), work.signal, () =>
        writePngs(request.lecture, request.options, work),
      ),
  },
  pdf: {
    call: 'writePrinted',
    inkOf: 'lecture',
    fields: ['notes', 'students', 'picture'],
    opaque: true,
    disabledReason: needsSlides,
    save: (request, work) =>
      throughDraft('beginFile', `${lectureName(request)}.pdf`, work.signal, () =>
        writeLecturePdf(request.lecture, request.options, work),
      ),
  },
  handout: {
    call: 'saveHandout',
    inkOf: 'lecture',
    fields: ['notes', 'contents'],
    disabledReason: needsSlides,
    save(request) {
      const { lecture, options } = request
      const copy = studentsCopy({ ...lecture, slides: lecture.slides.map(withKnownControls) }, options)
      const text = JSON.stringify(lectureDocument(copy))
      const title = titleOf(request) || 'Mehler Lab'
      return host.call('saveHandout', { name: `${lectureName(request)}.html`, title, lecture: text })
    },
  },
}
