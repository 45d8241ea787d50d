import { type Phrase, plural } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import { inScene } from '@shared/document/lecture-file'
import { withOwnTaskIds } from '@shared/document/lecture-tasks'
import { quotable } from '@shared/document/scene-file'
import { unknownQuantityFaults } from './students-fields'

const repeatedId = (old: string, id: string): Phrase => ({
  en: `An earlier task has the id “${quotable(old)}” too, so this one is now “${quotable(id)}”.`,
  zh: `前面已有一道题的编号是“${quotable(old)}”，因此这道题改为“${quotable(id)}”。`,
})

const strayKey = (places: number[], count: number): Phrase => ({
  en: `“correct” counts from 0 and the task has ${plural(count, 'choice')}, so ${places.join(', ')} is left out of it.`,
  zh: `“correct”从 0 数起，而这道题只有 ${count} 个选项，因此略去了其中的 ${places.join('、')}。`,
})

/** The slides of a file with its tasks put right where they can be, and a note of each fault. */
export function mendTasks(given: readonly Slide[]): { slides: Slide[]; faults: Phrase[] } {
  const faults: Phrase[] = []
  const slides = withOwnTaskIds(given).map((slide, index) => {
    const [{ task }, old] = [slide, given[index].task]
    const note = (fault: Phrase) => faults.push(inScene(index, fault))
    if (task && old && task.id !== old.id) note(repeatedId(old.id, task.id))
    unknownQuantityFaults(task).forEach(note)
    if (task?.kind !== 'choice') return slide
    const stray = task.correct?.filter((place) => place >= task.choices.length) ?? []
    if (stray.length === 0) return slide
    note(strayKey(stray, task.choices.length))
    return { ...slide, task: { ...task, correct: task.correct?.filter((place) => !stray.includes(place)) } }
  })
  return { slides, faults }
}
