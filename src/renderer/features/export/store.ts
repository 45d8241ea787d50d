import { defineStore } from 'pinia'
import { computed, reactive, ref, watch } from 'vue'
import { type Edit, hasFigure, setOptional, together } from '@shared/document/scene'
import { isWritten } from '@shared/document/wording'
import { choose, showOnly } from '../../chapters/panel-edits'
import { choiceOf } from '../../chapters/scene-figure'
import { useNotices } from '../common/notices'
import { words as commonWords } from '../common/words'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from '../lecture/store'
import { ownHeadline } from '../lecture/slide-titles'
import { filmsOf } from './films'
import { type ExportRequest, type KindName, kinds } from './kinds'
import { pictureOptions } from './picture'
import type { VideoChoice } from './video'
import { kindWords, words } from './words'

const withoutInk = setOptional({ ink: undefined })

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
    /** A speaker's notes are private, so this holds for one export of one kind. */
    notes: false,
    students: false,
    svgText: false,
    ink: true,
  })
  /** The ids of the panels to export, with `headline` and `footer` if those are wanted. */
  const parts = ref<string[]>([])

  function partsOnShow(): string[] {
    const { headline, footer } = choiceOf(scenes.scene)
    if (!hasFigure(scenes.scene)) return ownHeadline(scenes.scene) ? ['headline'] : []
    // A comparison draws each panel twice.
    const ids = new Set(figures.shown?.parts.flatMap(({ panel }) => panel ?? []))
    return [...((headline ?? true) ? ['headline'] : []), ...ids, ...(footer === false ? [] : ['footer'])]
  }

  /** Each time that the dialog opens, it offers what is on screen. */
  function prepare(wanted?: KindName): void {
    kind.value = wanted ?? kind.value
    parts.value = partsOnShow()
    choices.notes = false
  }
  watch(kind, () => (choices.notes = false), { flush: 'sync' })

  const withParts: Edit = (scene) => {
    if (String(parts.value.toSorted()) === String(partsOnShow().toSorted())) return scene
    const headline = parts.value.includes('headline') && (choiceOf(scene).headline || undefined)
    if (!hasFigure(scene)) return choose({ headline })(scene)
    return together(
      showOnly(parts.value),
      choose({ headline, footer: parts.value.includes('footer') && undefined }),
    )(scene)
  }

  // Ink that is left out must not travel in the scene that a file holds either.
  const scene = computed(() => (choices.ink ? scenes.scene : withoutInk(scenes.scene)))
  const lecture = computed(() =>
    choices.ink
      ? lectures.lecture
      : { ...lectures.lecture, slides: lectures.slides.map((slide) => ({ ...slide, scene: withoutInk(slide.scene) })) },
  )
  const hasInk = computed(() => {
    const { inkOf } = kinds[kind.value]
    const exported = inkOf === 'lecture' ? lectures.slides.map((slide) => slide.scene) : [scenes.scene]
    return !!inkOf && exported.some(({ ink }) => ink?.length)
  })

  const hasStudentsText = computed(() => lectures.slides.some(({ reading, task }) => isWritten(reading) || task))

  const films = computed(() => (figures.shown ? filmsOf(scene.value, figures.shown.figure) : []))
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
      scene: fields.includes('panels') ? withParts(scene.value) : scene.value,
      lecture: lecture.value,
      video: film && { film, container, frameRate, seconds: choices.seconds ?? film.seconds },
      table: tables.value.includes(choices.table) ? choices.table : tables.value.at(0),
      options: { ...pictureOptions(opaque), notes, students: choices.students && hasStudentsText.value, svgText },
    }
  })

  async function start(): Promise<void> {
    const [{ save }, { label }, placed] = [kinds[kind.value], kindWords[kind.value], request.value]
    const name = await notices.runTask(words.exporting(label), (work) => save(placed, work))
    if (name) notices.showMessage(commonWords.saved(name))
  }

  const disabledReason = computed(() => {
    const { fields, disabledReason: reasonFor } = kinds[kind.value]
    const isEmpty = parts.value.length === 0 && !scenes.scene.content && !scenes.scene.question
    return fields.includes('panels') && isEmpty ? words.noParts : reasonFor?.(request.value)
  })

  return { kind, choices, parts, hasInk, hasStudentsText, films, tables, request, disabledReason, prepare, start }
})
