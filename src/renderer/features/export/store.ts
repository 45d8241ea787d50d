import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { type Edit, together } from '@shared/document/scene'
import { choose, showOnly } from '../../chapters/panel-edits'
import { choiceOf } from '../../chapters/scene-figure'
import { useNotices } from '../common/notices'
import { words as commonWords } from '../common/words'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { filmsOf } from './films'
import { type ExportRequest, type KindName, kinds } from './kinds'
import { pictureOptions } from './picture'
import type { VideoChoice } from './video'
import { kindWords, words } from './words'

/** The choices in the export dialog, which last while the window is open. */
export const useExport = defineStore('export', () => {
  const [scenes, figures, lectures, notices] = [useScene(), useFigure(), useLecture(), useNotices()]
  const kind = ref<KindName>('svg')
  const choices = reactive({
    /** The chosen motion's English label. */
    film: '',
    table: '',
    container: 'mp4' as VideoChoice['container'],
    frameRate: 30,
    seconds: undefined as number | undefined,
    // A speaker's notes are private until the speaker says otherwise.
    notes: false,
    svgText: false,
  })
  /** The ids of the panels to export, with `headline` and `footer` if those are wanted. */
  const parts = ref<string[]>([])

  function partsOnShow(): string[] {
    const { headline, footer } = choiceOf(scenes.scene)
    const ids = figures.shown?.panels.map(({ id }) => id) ?? []
    return [...(headline === false ? [] : ['headline']), ...ids, ...(footer === false ? [] : ['footer'])]
  }

  /** Each time that the dialog opens, it offers what is on screen. */
  function prepare(wanted?: KindName): void {
    kind.value = wanted ?? kind.value
    parts.value = partsOnShow()
  }

  const withParts: Edit = (scene) => {
    if (String(parts.value.toSorted()) === String(partsOnShow().toSorted())) return scene
    const headline = parts.value.includes('headline') && (choiceOf(scene).headline || undefined)
    return together(
      showOnly(parts.value),
      choose({ headline, footer: parts.value.includes('footer') && undefined }),
    )(scene)
  }

  const films = computed(() => (figures.shown ? filmsOf(scenes.scene, figures.shown.figure) : []))
  const tables = computed(() => figures.shown?.figure.tables.map(({ name }) => name) ?? [])
  watch(
    () => choices.film,
    () => (choices.seconds = undefined),
  )

  const request = computed((): ExportRequest => {
    const { container, frameRate, notes, svgText } = choices
    const film = films.value.find(({ label }) => label.en === choices.film) ?? films.value.at(0)
    const { opaque, fields } = kinds[kind.value]
    return {
      scene: fields.includes('panels') ? withParts(scenes.scene) : scenes.scene,
      lecture: lectures.lecture,
      video: film && { film, container, frameRate, seconds: choices.seconds ?? film.seconds },
      table: tables.value.includes(choices.table) ? choices.table : tables.value.at(0),
      options: { ...pictureOptions(opaque), notes, svgText },
    }
  })

  async function start(): Promise<void> {
    const [{ save }, { label }, placed] = [kinds[kind.value], kindWords[kind.value], request.value]
    const name = await notices.runTask(words.exporting(label), (work) => save(placed, work))
    if (name) notices.showMessage(commonWords.saved(name))
  }

  const disabledReason = computed(() => {
    const { fields, disabledReason: reasonFor } = kinds[kind.value]
    return fields.includes('panels') && parts.value.length === 0 ? words.noParts : reasonFor?.(request.value)
  })

  return { kind, choices, parts, films, tables, request, disabledReason, prepare, start }
})
