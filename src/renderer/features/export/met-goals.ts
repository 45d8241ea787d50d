import type { Phrase } from '@shared/base/phrase'
import { noAnswer } from '@shared/document/answers'
import type { Lecture } from '@shared/document/lecture'
import { inScene } from '@shared/document/lecture-file'
import { tasksIn } from '@shared/document/lecture-tasks'
import { jobCache } from '../../engine'
import { finalMarking } from '../homework/marking'
import { alreadyMet } from '../lecture/students-fields'

/** A line for each goal that a student would get right by handing in its slide untouched. */
export async function metGoals({ slides }: Lecture, signal: AbortSignal): Promise<Phrase[]> {
  const lines: Phrase[] = []
  for (const { task, index } of tasksIn(slides)) {
    const { verdict } = await finalMarking(task, { ...noAnswer, scene: slides[index].scene }, jobCache, signal)
    if (verdict === 'right') lines.push(inScene(index, alreadyMet))
  }
  return lines
}
