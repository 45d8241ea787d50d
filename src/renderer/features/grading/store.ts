import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, shallowRef, watch } from 'vue'
import { Problem } from '@shared/base/problem'
import type { AnswerSheet } from '@shared/document/answers'
import { tasksIn } from '@shared/document/lecture-tasks'
import { checkAnswerSet } from '@shared/protocol/answer-files'
import type { OpenedFile } from '@shared/protocol/calls'
import { showingSaved } from '../../chapters/own-settings'
import { deepEqual } from '../../draw/deep-equal'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { words as commonWords } from '../common/words'
import { useScene } from '../explore/scene-store'
import { recordedScene } from '../homework/recorded-scene'
import { useLecture } from '../lecture/store'
import { markAll, type Marks, type Row } from './marks'
import { marksTable, saveMarks } from './marks-csv'
import { belongingTo, readSubmission, type Submission } from './submissions'
import { words } from './words'

/** The answers files that have been opened, and their marks. They last while the window is open, and are never autosaved. */
export const useGrading = defineStore('grading', () => {
  const [lectures, scenes, notices, preferences] = [useLecture(), useScene(), useNotices(), usePreferences()]
  const submissions = shallowRef<Submission[]>([])
  const marks = shallowRef<Marks>()
  /** Whether the table is on show, or a student's scene in its place. */
  const view = ref<'table' | 'scene'>()
  const selected = ref({ row: 0, task: 0 })
  /** Older files that the lecturer has said are from a namesake. */
  const namesakes = shallowReactive(new Set<AnswerSheet>())

  const counts = ({ isOlder, sheet }: Row) => !isOlder || namesakes.has(sheet)
  const counted = computed(() => marks.value?.rows.filter(counts) ?? [])

  /** Marks the files by the lecture as it now is. If that is cancelled, all stays as it was. */
  async function show(files = submissions.value): Promise<void> {
    const { lecture } = lectures
    if (tasksIn(lecture.slides).length === 0)
      throw new Problem(words.openLectureFirst(files.find(({ sheet }) => sheet)?.sheet?.lecture))
    const fresh = await notices.runTask(words.marking, (work) => markAll(lecture, files, work))
    if (!fresh) return
    // A key may have been changed while the goals were running.
    if (lecture !== lectures.lecture) return show(files)
    // Left on the slide with no name beside it, a student's figure would pass for the lecturer's own.
    if (view.value === 'scene') lectures.revert()
    const { row, task } = selected.value
    const kept = fresh.rows.findIndex(({ sheet }) => sheet === marks.value?.rows[row]?.sheet)
    selected.value = { row: Math.max(0, kept), task: Math.min(task, fresh.tasks.length - 1) }
    ;[submissions.value, marks.value, view.value] = [files, fresh, 'table']
  }

  /** Adds files to those that are open, unless those were all for another lecture. The same file is taken once. */
  function add(files: OpenedFile[]): Promise<void> {
    const [added, belongs] = [files.map(readSubmission), belongingTo(lectures.lecture)]
    const isRepeated = ({ file, sheet }: Submission) =>
      added.some((other) => other.file === file && (!sheet || deepEqual(sheet, other.sheet)))
    const earlier = submissions.value.some(({ sheet }) => sheet && belongs(sheet)) ? submissions.value : []
    const all = [...earlier.filter((each) => !isRepeated(each)), ...added]
    checkAnswerSet(all.map(({ file }) => ({ name: file, size: 0 })))
    return show(all)
  }

  function clear(): void {
    ;[submissions.value, marks.value, view.value] = [[], undefined, undefined]
    selected.value = { row: 0, task: 0 }
    namesakes.clear()
  }

  /** Shows the selected answer's scene, on its task's slide. The slide itself is not changed. */
  function showScene(): void {
    const { row, task } = selected.value
    const scene = marks.value?.rows[row].cells[task].answer.scene
    if (!scene || !marks.value) return
    const checked = recordedScene(scene)
    lectures.goTo(marks.value.tasks[task].index)
    scenes.visit(showingSaved(checked)(scenes.scene), false)
    view.value = 'scene'
  }

  async function saveCsv(): Promise<void> {
    const { language } = preferences
    const name = await saveMarks(
      lectures.lecture,
      marksTable(marks.value?.tasks ?? [], counted.value, language),
      language,
    )
    if (name) notices.showMessage(commonWords.saved(name))
  }

  // The marks are those of one lecture, and a student's name belongs over one scene.
  watch(
    () => lectures.lecture,
    () => view.value === 'table' && (view.value = undefined),
    { flush: 'sync' },
  )
  watch(
    () => scenes.lastChange,
    ({ replaces }) => replaces && view.value === 'scene' && (view.value = undefined),
    { flush: 'sync' },
  )

  return { submissions, marks, view, selected, namesakes, counts, counted, show, add, clear, showScene, saveCsv }
})
