import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { pictureOptions } from '../actions/picture'
import { useLecture } from '../lecture/store'
import { useFigure } from '../stores/figure'
import { useNotices } from '../stores/notices'
import { useScene } from '../stores/scene'
import { words as commonWords } from '../words'
import { filmsOf } from './films'
import { type KindName, kinds, type Order } from './kinds'
import type { VideoOptions } from './video'
import { kindWords, words } from './words'

/** The choices in the export dialog, which last while the window is open. */
export const useExport = defineStore('export', () => {
  const [scenes, figures, lectures, notices] = [useScene(), useFigure(), useLecture(), useNotices()]
  const kind = ref<KindName>('svg')
  const choices = reactive({
    /** By its English label. */
    film: '',
    table: '',
    container: 'mp4' as VideoOptions['container'],
    frameRate: 30,
    seconds: undefined as number | undefined,
    // A speaker's notes are private until the speaker says otherwise.
    notes: false,
  })

  const films = computed(() => (figures.shown ? filmsOf(scenes.scene, figures.shown.figure) : []))
  const tables = computed(() => figures.shown?.figure.tables?.flatMap((table) => table?.name ?? []) ?? [])
  watch(
    () => choices.film,
    () => (choices.seconds = undefined),
  )

  const order = computed((): Order => {
    const { container, frameRate, notes } = choices
    const film = films.value.find(({ label }) => label.en === choices.film) ?? films.value.at(0)
    const picture = pictureOptions()
    const transparent = picture.transparent && !kinds[kind.value].opaque
    return {
      scene: scenes.scene,
      lecture: lectures.lecture,
      film,
      table: tables.value.includes(choices.table) ? choices.table : tables.value.at(0),
      options: { ...picture, transparent, container, frameRate, notes, seconds: choices.seconds ?? film?.seconds ?? 0 },
    }
  })

  async function start(): Promise<void> {
    const [{ save }, { label }, placed] = [kinds[kind.value], kindWords[kind.value], order.value]
    const name = await notices.perform(words.exporting(label), (work) => save(placed, work))
    if (name) notices.tell(commonWords.saved(name))
  }

  return { kind, choices, films, tables, order, lack: computed(() => kinds[kind.value].lack?.(order.value)), start }
})
