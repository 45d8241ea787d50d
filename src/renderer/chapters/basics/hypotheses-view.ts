import { bottom, type Box, centredIn, columns, inset, rows, units } from '../../figure/geometry'
import { type Marks, rect, text, type Words } from '../../figure/marks'
import { columnOf, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { seedControl } from '../common/controls'
import { seedFact } from '../common/facts'
import { LINK_HEIGHT, linkMarks } from '../common/links'
import type { ChapterView } from '../common/views'
import { failurePicture, PICTURE_SIZE } from './failure-pictures'
import { hypotheses, type Hypothesis, numbered, plainName, theoremFact } from './hypotheses'
import type { Context, Settings } from './settings'

const [WIDE, MEDIUM] = [
  { width: 1200, height: 196 },
  { width: 860, height: 310 },
]
const TALL = { width: NARROW, height: 560 }
const LABEL_HEIGHT = 30

const labels = {
  meaning: { en: 'What it means', zh: '含义' },
  failure: { en: 'Without it', zh: '若不满足' },
}

/** A quiet label over a few lines. Each row has its own, since any row may be shown alone. */
function cell(label: Words, words: Words, box: Box): Marks {
  const size = box.width > 420 && box.height > 150 ? 31 : 24
  const lines = Math.floor((box.height - LABEL_HEIGHT) / (1.29 * size))
  return [
    text(label, [box.x, box.y + 14], { size: sizes.least, ink: 'muted', bold: true }),
    text(words, [box.x, box.y + 2 + size / 2 + LABEL_HEIGHT], { size, width: box.width, lines }),
  ]
}

/** The boxes of a row's name, meaning, failure, picture and link: in four columns, two or one. */
function boxesOf(box: Box): Box[] {
  const size = [WIDE, MEDIUM].find(({ width }) => Math.round(box.width) >= width)
  const inside = inset(centredIn(box, { height: size?.height }), { left: 20, right: 16, top: 12, bottom: 14 })
  const [nameHeight, linkHeight] = [units(84), units(LINK_HEIGHT)]
  if (!size) return rows(inside, [nameHeight, units(126), units(126), 1, linkHeight], 4)
  if (size === MEDIUM) {
    const [left, right] = columns(inside, [units(370), 1], 24)
    const [name, picture, link] = rows(left, [nameHeight, 1, linkHeight], 4)
    return [name, ...rows(right, [1, 1], 4), picture, link]
  }
  const nameWidth = units(Math.max(370, 0.26 * box.width))
  const [name, meaning, failure, picture] = columns(inside, [nameWidth, 1, 1, units(PICTURE_SIZE.width)], 24)
  return [name, meaning, failure, picture, { ...name, y: bottom(name) - LINK_HEIGHT, height: LINK_HEIGHT, width: 320 }]
}

function rowMarks(context: Context, hypothesis: Hypothesis, i: number, box: Box): Marks {
  const [name, meaning, failure, picture, link] = boxesOf(box)
  const size = box.width > 1600 ? 33 : sizes.heading
  return [
    rect(box, { stroke: 'grid', width: 2 }, 14),
    text(numbered(hypothesis, i), [name.x, name.y + 18], { size, bold: true, width: name.width }),
    text(hypothesis.statement, [name.x, name.y + 2.22 * size], { size, width: name.width }),
    cell(labels.meaning, hypothesis.meaning, meaning),
    cell(labels.failure, hypothesis.failure, failure),
    failurePicture(context, hypothesis.id, picture),
    linkMarks(context, `break-${hypothesis.id}`, hypothesis.link, link),
  ]
}

export const hypothesesView: ChapterView<Settings> = {
  label: { en: 'The four assumptions', zh: '四个假设' },

  figure(context) {
    const table = hypotheses.map((hypothesis, i): Panel => ({
      id: hypothesis.id,
      name: plainName(hypothesis),
      shape: { least: [WIDE, MEDIUM, TALL], maxHeight: TALL.height },
      draw: (box) => rowMarks(context, hypothesis, i, box),
    }))
    return {
      finding: () => ({
        id: 'allNeeded',
        headline: { en: 'Drop any one assumption, and the guarantee is lost', zh: '去掉任何一个假设，保证就不再成立' },
      }),
      panels: columnOf(table, [], 12),
      facts: [
        { en: 'the pictures are of constructed maps', zh: '小图均为构造的映射' },
        seedFact(context.scene),
        theoremFact,
      ],
      explanation: {
        en: 'Theorem 1 needs all four assumptions. Without one, it promises nothing, although an encoder may still recover z well. Each small picture shows z and an h that can then come out; the second asks only that h be whitened, with Cov h = I. Each link opens the figure that measures it.',
        zh: '定理 1 需要全部四个假设。少了任何一个，它就不再作任何保证，尽管编码器仍可能较好地恢复 z。每张小图画出 z，以及缺少该假设时可能得到的 h；第二张只要求 h 白化，即 Cov h = I。每个链接会打开实测这种情形的图。',
      },
    }
  },

  controls: ({ scene }) => ({ main: [], more: [seedControl(scene)] }),
}
