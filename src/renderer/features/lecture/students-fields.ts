import { languages, type Phrase, verbatim } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import { defined } from '@shared/document/scene'
import { quotable } from '@shared/document/scene-file'
import { hasKey, type Task, type TaskOf } from '@shared/document/task'
import { inLanguage, type Wording } from '@shared/document/wording'
import { unknownControls } from '../../chapters/offered-controls'
import { quantitiesOf, quantityNamed } from '../../chapters/quantities'

// What can be wrong with a slide's controls for students and with its task.

const words = {
  noPrompt: ({ en, zh }: Phrase) => ({ en: `The task has no prompt${en}.`, zh: `这道题${zh}还没有题干。` }),
  fewChoices: { en: 'The task needs at least two choices.', zh: '这道题至少需要两个选项。' },
  emptyChoice: ({ en, zh }: Phrase) => ({ en: `A choice is empty${en}.`, zh: `有一个选项${zh}是空的。` }),
  noKey: {
    choice: { en: 'No choice is ticked as right.', zh: '还没有勾选正确的选项。' },
    number: { en: 'The right number is missing.', zh: '还没有填写正确的数值。' },
    goal: { en: 'The goal has no condition.', zh: '这个目标还没有条件。' },
  },
  unknownQuantity: (id: string): Phrase => ({
    en: `The goal asks about an unknown quantity, “${quotable(id)}”, so it cannot be marked.`,
    zh: `目标用到了未知的量“${quotable(id)}”，因此无法批改。`,
  }),
  elsewhere: (label: Phrase): Phrase => ({
    en: `The goal asks about “${label.en}”, which this slide does not show.`,
    zh: `目标用到了“${label.zh}”，但这张幻灯片不显示这个量。`,
  }),
}

const onlyIn = { en: { en: ' in English', zh: '的英文版' }, zh: { en: ' in Chinese', zh: '的中文版' } }

/** This takes a figure's jobs to find, so it is not among `taskFaults`. */
export const alreadyMet: Phrase = {
  en: 'The slide already meets the goal, so students have nothing to do.',
  zh: '这张幻灯片已经满足目标，学生无事可做。',
}

/** The slide without the controls that its figure lacks. If that leaves none, it offers the key control again. */
export function withKnownControls(slide: Slide): Slide {
  const unknown = unknownControls(slide.scene, slide.controls)
  if (unknown.length === 0) return slide
  const controls = slide.controls?.filter((id) => !unknown.includes(id))
  return defined({ ...slide, controls: controls?.length ? controls : undefined })
}

/** The fault of a blank text. The editor shows one language, so the fault says if only one is blank. */
function blankFault(wording: Wording, fault: (where: Phrase) => Phrase): Phrase | undefined {
  const blank = languages.filter((language) => !inLanguage(wording, language).trim())
  return blank.length > 0 ? fault(blank.length === 1 ? onlyIn[blank[0]] : verbatim('')) : undefined
}

export const unknownQuantityFaults = (task: Task | undefined): Phrase[] =>
  task?.kind === 'goal'
    ? task.conditions.flatMap(({ quantity }) => (quantityNamed(quantity) ? [] : words.unknownQuantity(quantity)))
    : []

function goalFaults(task: TaskOf<'goal'>, { scene }: Slide): Phrase[] {
  const shown = quantitiesOf(scene)
  const asked = task.conditions.flatMap(({ quantity }) => quantityNamed(quantity) ?? [])
  const lacking = [...new Set(asked)].filter((quantity) => !shown.includes(quantity))
  return [...unknownQuantityFaults(task), ...lacking.map(({ label }) => words.elsewhere(label))]
}

/** What keeps the slide's task from being done or marked. */
export function taskFaults(slide: Slide): Phrase[] {
  const { task } = slide
  if (!task) return []
  return [
    blankFault(task.text, words.noPrompt),
    task.kind === 'choice' &&
      (task.choices.length < 2
        ? words.fewChoices
        : task.choices.map((choice) => blankFault(choice, words.emptyChoice)).find(Boolean)),
    task.kind !== 'text' && !hasKey(task) && words.noKey[task.kind],
    ...(task.kind === 'goal' ? goalFaults(task, slide) : []),
  ].filter((fault) => !!fault)
}
