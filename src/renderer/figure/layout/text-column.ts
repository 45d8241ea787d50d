import { sum } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { showsText } from '@shared/document/content'
import { listSteps } from '@shared/document/list-steps'
import type { Scene } from '@shared/document/scene'
import { inLanguage } from '@shared/document/wording'
import { bottom, type Box } from '../geometry'
import { type MarkdownFault, type MarkdownStyle, setMarkdown, type SetMarkdown } from '../markdown'
import type { TextSetting } from '../place'
import type { Part } from './part'
import { setQuestion } from './question-card'

/** Type shrinks to this before it overflows. Code, tables and captions are smaller, and still 20 px on a projector. */
const LEAST_SIZE = 26
const GAP_EMS = 1.1

const names = { text: { en: 'Text', zh: '文字' }, question: { en: 'Question', zh: '问题' } }
type TextPartId = keyof typeof names

/** What the editor tells the author. */
export interface TextFit {
  overflows: boolean
  faults: (MarkdownFault & { part: TextPartId | 'headline' })[]
}

export interface TextColumn extends TextFit {
  height: number
  parts(top: number): Part[]
}

export type Authored = Pick<Scene, 'content' | 'question'>

export const hasTextColumn = ({ content, question }: Authored): boolean =>
  !!question || (!!content && showsText(content))

interface Block {
  id: TextPartId
  name: Phrase
  set: SetMarkdown
  untilLine?: number
}

function blocksAt({ content, question }: Authored, style: MarkdownStyle, setting: TextSetting): Block[] {
  const source = content && showsText(content) ? inLanguage(content.text, setting.language) : ''
  const text = source.trim() && setMarkdown(source, { ...style, pictures: content?.pictures }, setting)
  const asked = question && setQuestion(question, style, setting)
  const steps = content?.revealed === undefined ? [] : listSteps(source)
  // The question comes with the last line.
  const untilLine = steps.at(content?.revealed ?? 0)
  return [
    ...(text ? [{ id: 'text', name: names.text, set: text, untilLine } as const] : []),
    ...(asked ? [{ id: 'question', name: names.question, set: asked, untilLine: untilLine && 0 } as const] : []),
  ]
}

/** The lecturer's text over their question, in the largest type that fits the room. */
export function textColumn(
  slide: Authored,
  room: Box,
  { size: largest, ...look }: Pick<MarkdownStyle, 'size' | 'align' | 'ink'>,
  setting: TextSetting,
): TextColumn {
  for (let size = largest; ; size -= 2) {
    const tallestPicture = (Math.min(room.height, 900) * 0.62 * size) / largest
    const blocks = blocksAt(slide, { ...look, size, width: room.width, tallestPicture }, setting)
    const tops = blocks.map((_, i) => sum(blocks.slice(0, i).map(({ set }) => set.height + GAP_EMS * size)))
    const height = (tops.at(-1) ?? 0) + (blocks.at(-1)?.set.height ?? 0)
    const overflows = height > room.height || blocks.some(({ set }) => set.isTooWide)
    if (overflows && size - 2 >= LEAST_SIZE) continue
    return {
      height: Math.min(height, room.height),
      overflows,
      faults: blocks.flatMap(({ id, set }) => set.faults.map((fault) => ({ ...fault, part: id }))),
      parts: (top) =>
        blocks.flatMap(({ id, name, set, untilLine }, i) => {
          const y = top + tops[i]
          const box = { x: room.x, y, width: room.width, height: Math.min(set.height, bottom(room) - y) }
          return untilLine === 0 || box.height <= 0 ? [] : { id, name, box, zoom: 1, marks: set.marks(box, untilLine) }
        }),
    }
  }
}

export const joinFits = (...fits: (TextFit | undefined)[]): TextFit => ({
  overflows: fits.some((fit) => fit?.overflows),
  faults: fits.flatMap((fit) => fit?.faults ?? []),
})
