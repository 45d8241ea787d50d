import type { Content, Layout } from '@shared/document/content'
import type { Question } from '@shared/document/question'
import { defined, type Edit, type Scene, setOptional } from '@shared/document/scene'
import { showOnly } from '../../chapters/panel-edits'
import { choiceOf, panelsOf } from '../../chapters/scene-figure'

export const layoutOf = ({ content }: Scene): Layout => content?.layout ?? 'figure'

export const changeContent =
  (changes: Partial<Content>): Edit =>
  (scene) => {
    const content = defined<Content>({ layout: 'figure', text: '', reveal: true, ...scene.content, ...changes })
    const isBare = content.layout === 'figure' && !content.text && !content.picture
    return setOptional({ content: isBare ? undefined : content })(scene)
  }

/** A whole figure beside text is crowded, so one that has not been cut down yet starts with one panel. */
export const withOnePanel: Edit = (scene) => {
  const { shown, enlarged } = choiceOf(scene)
  if (shown || enlarged) return scene
  const ids = panelsOf(scene).map(({ id }) => id)
  return showOnly(ids.includes('h') ? ['h'] : ids.slice(0, 1))(scene)
}

const linkTo = (name: string) => `](${name}`

/** Drops the pictures that the text no longer names, in any language, so that they do not stay in the file unseen. */
export function namedPictures({ text, pictures = {} }: Content): Content['pictures'] {
  const sources = typeof text === 'string' ? [text] : Object.values(text)
  const isNamed = (name: string) =>
    sources.some((source) => [')', ' '].some((end) => source.includes(linkTo(name) + end)))
  const kept = Object.entries(pictures).filter(([name]) => isNamed(name))
  return kept.length > 0 ? Object.fromEntries(kept) : undefined
}

export const emptyQuestion: Question = { text: '', choices: [], correct: [], answer: '' }

export const changeQuestion =
  (change: (question: Question) => Partial<Question>): Edit =>
  (scene) =>
    scene.question ? { ...scene, question: defined({ ...scene.question, ...change(scene.question) }) } : scene

export const toggled = <Item>(list: Item[], item: Item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item]

export const toggleWithheld = (panel: string): Edit =>
  changeQuestion(({ withheld = [] }) => {
    const panels = toggled(withheld, panel)
    return { withheld: panels.length > 0 ? panels : undefined }
  })
