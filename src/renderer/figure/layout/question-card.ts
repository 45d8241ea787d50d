import { sum } from '@shared/base/numbers'
import type { Question } from '@shared/document/question'
import { inLanguage, type Wording } from '@shared/document/wording'
import { type Box, inset, rows, units } from '../geometry'
import { type MarkdownStyle, setMarkdown, type SetMarkdown } from '../markdown'
import { circle, line, type Marks, rect, text } from '../marks'
import type { TextSetting } from '../place'

export const choiceLetter = (place: number): string => String.fromCharCode(65 + place)

/** Lengths in ems. */
const EMS = { padding: 0.36, between: 0.3, section: 0.7, letter: 2.1, answerBar: 0.7 }

function choiceMarks(place: number, words: SetMarkdown, box: Box, size: number, isRight: boolean): Marks {
  const [x, y] = [box.x + 1.05 * size, box.y + (EMS.padding + 0.66) * size]
  const [tickX, tickY] = [box.x + box.width - 0.85 * size, y]
  const tick = [
    [tickX - 0.3 * size, tickY],
    [tickX - 0.08 * size, tickY + 0.24 * size],
    [tickX + 0.34 * size, tickY - 0.26 * size],
  ] as const
  return [
    rect(box, { fill: 'panel', stroke: isRight ? 'good' : undefined, width: 4 }, 14),
    circle([x, y], 0.62 * size, { fill: isRight ? 'good' : 'accentSoft' }),
    text(choiceLetter(place), [x, y], {
      size: Math.max(22, Math.round(0.8 * size)),
      bold: true,
      align: 'centre',
      ink: isRight ? 'ground' : 'accent',
    }),
    words.marks(inset(box, { left: EMS.letter * size, top: EMS.padding * size })),
    isRight && line(tick, { stroke: 'good', width: 5 }),
  ]
}

/** A question with its choices. The answer's room is kept from the start, so that nothing moves when it comes. */
export function setQuestion(
  question: Question,
  { size, width }: Pick<MarkdownStyle, 'size' | 'width'>,
  setting: TextSetting,
): SetMarkdown | undefined {
  const { choices, correct, answered } = question
  const set = (words: Wording, indent: number, style?: Partial<MarkdownStyle>) =>
    setMarkdown(inLanguage(words, setting.language), { size, width: width - indent * size, ...style }, setting)
  const isRight = (place: number) => !!answered && correct.includes(place)
  const isWrong = (place: number) => !!answered && correct.length > 0 && !isRight(place)
  const given = [
    set(question.text, 0, { bold: true }),
    ...choices.map((words, place) => set(words, EMS.letter + 1.5, { ink: isWrong(place) ? 'muted' : 'ink' })),
    set(question.answer, EMS.answerBar),
  ]
  const all = given.filter((each) => !!each)
  if (all.length < given.length) return undefined

  const [asked, options, answer] = [all[0], all.slice(1, -1), all[all.length - 1]]
  const heights = options.map(({ height }) => Math.max(height, 1.32 * size) + 2 * EMS.padding * size)
  const listTop = asked.height + (options.length > 0 ? EMS.section * size : 0)
  const listHeight = sum(heights) + EMS.between * size * Math.max(0, options.length - 1)
  const answerTop = listTop + listHeight + (answer.height > 0 ? EMS.section * size : 0)
  return {
    height: answerTop + answer.height,
    isTooWide: all.some(({ isTooWide }) => isTooWide),
    faults: all.flatMap(({ faults }) => faults),
    marks(box) {
      const cards = rows(inset(box, { top: listTop }), heights.map(units), EMS.between * size)
      const below = inset(box, { top: answerTop })
      const bar = { ...below, width: 6, height: Math.min(answer.height, below.height) }
      return [
        asked.marks(box),
        cards.map(
          (card, i) =>
            card.y + card.height <= box.y + box.height + 1 && choiceMarks(i, options[i], card, size, isRight(i)),
        ),
        answered &&
          bar.height > 6 && [
            rect(bar, { fill: 'good' }, 3),
            answer.marks(inset(below, { left: EMS.answerBar * size })),
          ],
      ]
    },
  }
}
