import { lectureToText } from '@shared/lecture/file'
import { inLanguage, type Lecture } from '@shared/lecture/lecture'
import type { Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { CallName } from '@shared/protocol'
import type { Scene } from '@shared/scene/scene'
import { frame } from '../figure/compose'
import { host } from '../host'
import type { Work } from '../stores/notices'
import { tableToCsv } from './csv'
import { throughDraft } from './draft'
import type { Film } from './films'
import { fileNameOf } from './names'
import { writePdf } from './pdf'
import { withSettler } from './settle'
import { writePngs } from './slides'
import { sceneToSvg } from './svg'
import type { VideoOptions } from './video'
import { type kindWords, words } from './words'

/** All that an export may draw on, as it was when the export began. */
export interface Order {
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
  lack?(order: Order): Phrase | undefined
  /** Returns the name that it was saved under; nothing, if the user cancelled. */
  save(order: Order, work: Work): Promise<string | undefined>
}

const sceneName = ({ scene }: Order) => `mehler-lab-${scene.chapter}`
const titleOf = ({ lecture, options }: Order) => inLanguage(lecture.title, options.language)
const lectureName = (order: Order) => fileNameOf(titleOf(order), 'mehler-lab-lecture')
const lackOfSlides = ({ lecture }: Order) => (lecture.slides.length > 0 ? undefined : words.noSlides)
const saveText = (name: string, text: string) => host.call('saveFile', { name, bytes: new TextEncoder().encode(text) })

export const kinds: Record<KindName, Kind> = {
  svg: {
    call: 'embedFonts',
    fields: ['picture'],
    save: async (order, { signal }) =>
      saveText(`${sceneName(order)}.svg`, await sceneToSvg(order.scene, order.options, signal)),
  },
  csv: {
    call: 'saveFile',
    fields: ['table'],
    lack: ({ table }) => (table ? undefined : words.noTables),
    async save(order, { signal }) {
      const { scene, options } = order
      // The window's own table may hold estimates that are still tightening.
      const { figure } = await withSettler(signal, (settler) => settler.settle(scene, frame(options), options.language))
      const table = figure.tables?.find((candidate) => candidate?.name === order.table)
      if (!table) throw new Problem(words.noTables)
      return saveText(`${fileNameOf(`${sceneName(order)}-${table.name}`, 'numbers')}.csv`, tableToCsv(table))
    },
  },
  video: {
    call: 'writeAt',
    fields: ['film', 'picture'],
    opaque: true,
    lack: ({ film }) => (film ? undefined : words.noFilms),
    async save(order, work) {
      const { prepareVideo } = await import('./video')
      const write = await prepareVideo(order.film as Film, order.options)
      return throughDraft('beginFile', `${sceneName(order)}.${order.options.container}`, work.signal, () => write(work))
    },
  },
  pngs: {
    call: 'beginFolder',
    fields: ['picture'],
    lack: lackOfSlides,
    save: (order, work) =>
      throughDraft('beginFolder', lectureName(order), work.signal, () => writePngs(order.lecture, order.options, work)),
  },
  pdf: {
    call: 'writePrinted',
    fields: ['notes', 'picture'],
    opaque: true,
    lack: lackOfSlides,
    save: (order, work) =>
      throughDraft('beginFile', `${lectureName(order)}.pdf`, work.signal, () =>
        writePdf(order.lecture, order.options, work),
      ),
  },
  handout: {
    call: 'saveHandout',
    fields: ['notes'],
    lack: lackOfSlides,
    save(order) {
      const { lecture, options } = order
      const slides = lecture.slides.map((slide) => (options.notes ? slide : { ...slide, notes: '' }))
      // Indented, a trained network's weights take several times the room.
      const text = JSON.stringify(JSON.parse(lectureToText({ ...lecture, slides })))
      const title = titleOf(order) || 'Mehler Lab'
      return host.call('saveHandout', { name: `${lectureName(order)}.html`, title, lecture: text })
    },
  },
}
