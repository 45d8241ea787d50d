import { languages, type Phrase } from '@shared/base/phrase'
import { type Content, showsText } from '@shared/document/content'
import { listSteps } from '@shared/document/list-steps'
import { defined, type Edit, type Scene } from '@shared/document/scene'
import { inLanguage } from '@shared/document/wording'

// The clicks that the lecturer's own words add to a slide: the lines of its lists, and then the answer to its question.

const NEXT_LINE = { en: 'Next line', zh: '下一行' }
const ANSWER = { en: 'The answer', zh: '答案' }

/** A translation may have other lines, and the language can change in mid-talk. */
const linesIn = (content: Content | undefined): number =>
  content?.reveal && showsText(content)
    ? Math.max(...languages.map((language) => listSteps(inLanguage(content.text, language)).length))
    : 0

export const ownStepNames = ({ content, question }: Scene): Phrase[] => [
  ...Array<Phrase>(linesIn(content)).fill(NEXT_LINE),
  ...(question ? [ANSWER] : []),
]

export const ownStepsTaken = ({ content, question }: Scene): number =>
  Math.min(content?.revealed ?? Infinity, linesIn(content)) + (question?.answered ? 1 : 0)

const withProgress = (scene: Scene, revealed: number | undefined, answered: boolean): Scene => {
  const { content, question } = scene
  if (content?.revealed === revealed && !!question?.answered === answered) return scene
  return defined({
    ...scene,
    content: content && defined({ ...content, revealed }),
    question: question && defined({ ...question, answered: answered || undefined }),
  })
}

export const takeOwnSteps =
  (taken: number): Edit =>
  (scene) => {
    const lines = linesIn(scene.content)
    return withProgress(scene, lines > 0 ? Math.min(taken, lines) : undefined, !!scene.question && taken > lines)
  }

/** The scene as it is edited and printed: with every line, and with the answer only if that is asked for. */
export const withAllLines = (scene: Scene, answered = false): Scene =>
  withProgress(scene, undefined, answered && !!scene.question)
