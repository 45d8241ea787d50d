import type { Phrase } from '@shared/base/phrase'
import type { Formula } from '../typeset/formula'
import { readyFormula, type TextMetrics } from '../typeset/metrics'
import { type Inline, markdownLimits, type PictureReference, type Tex } from './tree'

/** Something that could not be set as it was meant. It is marked in its place. */
export interface MarkdownFault {
  /** Counted from 1. */
  line: number
  message: Phrase
}

/** The text that stands in for something, and what is wrong with it. */
export interface StandIn {
  text: string
  message: Phrase
}

const refusals = {
  unclosed: { en: 'This formula is not closed.', zh: '此公式缺少结束标记。' },
  tooMany: {
    en: `One text can have ${markdownLimits.formulas} formulas at most.`,
    zh: `一段文字最多可含 ${markdownLimits.formulas} 个公式。`,
  },
}

export const pictureFaults = {
  unknown: {
    en: 'The slide holds no such picture, and nothing is fetched. Paste or drop the picture instead.',
    zh: '幻灯片中没有这张图片，应用也不会下载任何内容。请粘贴或拖入图片。',
  },
  inNotes: { en: 'Notes show no pictures, and nothing is fetched.', zh: '备注不显示图片，应用也不会下载任何内容。' },
  misplaced: { en: 'A picture cannot be in a heading or a table.', zh: '图片不能放在标题或表格中。' },
}

const cut = (text: string, longest: number) =>
  text.length > longest ? `${[...text].slice(0, longest).join('')}…` : text

/** The formula, or its source if it cannot be set, or nothing while MathJax or a font is still loading. */
export function formulaOrSource(metrics: TextMetrics, formula: Tex): Formula | StandIn | undefined {
  const standIn = (message: Phrase) => ({ text: cut(formula.source.replace(/\s+/g, ' '), 240), message })
  if (formula.refusal) return standIn(refusals[formula.refusal])
  try {
    return readyFormula(metrics, formula.tex, formula.display)
  } catch (error) {
    const cause = cut((error as Error).message.replace(/^TeX: /, ''), 160)
    return standIn({ en: `This formula cannot be set: ${cause}`, zh: `无法排版此公式：${cause}` })
  }
}

const typed = (inline: Inline) => (inline.type === 'text' ? inline.text : inline.type === 'tex' ? inline.source : '')

export const pictureStandIn = ({ name, caption }: PictureReference): string =>
  `![${cut(caption.map(typed).join(''), 60)}](${cut(name, 40)})`
