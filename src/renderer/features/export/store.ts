import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { useNotices } from '../common/notices'
import { words as commonWords } from '../common/words'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { filmsOf } from './films'
import { type ExportRequest, type KindName, kinds } from './kinds'
import { pictureOptions } from './picture'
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

  const request = computed((): ExportRequest => {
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
    const [{ save }, { label }, placed] = [kinds[kind.value], kindWords[kind.value], request.value]
    const name = await notices.runTask(words.exporting(label), (work) => save(placed, work))
    if (name) notices.showMessage(commonWords.saved(name))
  }

  return {
    kind,
    choices,
    films,
    tables,
    request,
    disabledReason: computed(() => kinds[kind.value].disabledReason?.(request.value)),
    start,
  }
})
