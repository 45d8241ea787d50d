import type { Language } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import { tasksIn } from '@shared/document/lecture-tasks'
import { allowsSeveral } from '@shared/document/task'
import { inLanguage } from '@shared/document/wording'
import { choiceLetter } from '../../figure/layout/question-card'
import { words } from './words'

/**
 * What is printed for students under a slide, as pieces of Markdown: its text, and its task's prompt and choices. A key,
 * a hint or a solution never is. Each piece is set alone, so that an unclosed formula cannot swallow the next.
 */
export function studentsText(slides: readonly Slide[], index: number, language: Language): string[] {
  const { reading = '', task } = slides[index]
  const number = tasksIn(slides.slice(0, index)).length + 1
  const choices = task?.kind === 'choice' ? task.choices : []
  return [
    inLanguage(reading, language),
    ...(task ? [`## ${words.task(number)[language]}`, inLanguage(task.text, language)] : []),
    task?.kind === 'choice' && allowsSeveral(task) ? words.several[language] : '',
    ...choices.map((choice, place) => `**${choiceLetter(place)}**\u2003${inLanguage(choice, language)}`),
  ].filter((piece) => piece.trim())
}
