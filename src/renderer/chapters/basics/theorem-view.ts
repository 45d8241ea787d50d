import { clamp } from '@shared/base/numbers'
import { lampMark } from '../../figure/charts/lamps'
import { type Box, centre, centredIn, columns, inset, rows, units } from '../../figure/geometry'
import { type Marks, rect, text, type Words } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { mapFacts, originFact } from '../common/facts'
import { LINK_HEIGHT, linkMarks } from '../common/links'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { hypotheses, numbered, plainName, theoremFact } from './hypotheses'
import { mapAndRhoControls } from './map-choices'
import type { Settings } from './settings'
import { type Check, checksOf, theoremFinding } from './theorem-finding'

const WIDE = { width: 1200, height: 104 }
const TEXT_HEIGHT = 88

interface Row {
  title: Words
  statement: Words
  check: Check
  /** What stands at the end of the row. */
  end(box: Box): Marks
}

/** A line of the theorem, its check and its link: side by side, or in a narrow box one under another. */
function rowMarks(box: Box, { title, statement, check: { holds, words }, end }: Row): Marks {
  const isWide = Math.round(box.width) >= WIDE.width
  // The type grows with the row, so that the theorem reads from the back of a room.
  const scale = isWide ? clamp(Math.min(box.width / WIDE.width, box.height / WIDE.height), 1, 1.4) : 1
  const scaled = (length: number) => Math.round(scale * length)
  const inside = inset(box, { left: 24, right: 20 })
  const [left, middle, last] = isWide
    ? columns(inside, [1.6, 1, units(scaled(310))], 20)
    : rows(inset(inside, { top: 10, bottom: 14 }), [units(TEXT_HEIGHT), 1, units(LINK_HEIGHT + 4)], 0)
  const { x, y, width } = centredIn(left, { height: scaled(TEXT_HEIGHT) })
  const level = centre(middle)[1]
  return [
    text(title, [x, y + scaled(18)], { size: scaled(sizes.heading), bold: true, width }),
    text(statement, [x, y + scaled(64)], { size: scaled(sizes.formula), width }),
    lampMark([middle.x + 13, level], holds),
    text(words, [middle.x + 36, level], {
      size: scaled(sizes.small),
      ink: holds === undefined ? 'muted' : holds ? 'good' : 'bad',
      width: middle.width - 36,
      lines: 2,
    }),
    end(centredIn(last, { height: scaled(LINK_HEIGHT) })),
  ]
}

const rowShape = foldable(WIDE.width, WIDE.height + 12, 250, { maxHeight: 250, maxHeightPerWidth: 0.48 })

const opening: Panel = {
  id: 'statement',
  name: { en: 'The setting', zh: '前提' },
  shape: foldable(WIDE.width, 56, 100, { maxHeight: 100 }),
  draw(box) {
    const lines = box.width < 900 ? 2 : 1
    const words = {
      en: 'Theorem 1. Let $h$ map $\\mathbb R^n$ to $\\mathbb R^n$, and suppose four things.',
      zh: '定理 1　设 $h$ 是 $\\mathbb R^n$ 到 $\\mathbb R^n$ 的映射，并且满足四个假设。',
    }
    return text(words, [box.x, centre(box)[1] - 20 * (lines - 1)], {
      size: lines === 1 ? 40 : sizes.formula,
      width: box.width,
      lines,
    })
  },
}

const conclusion = (check: () => Check): Panel => ({
  id: 'conclusion',
  name: { en: 'The conclusion', zh: '结论' },
  shape: rowShape,
  draw: (box) => [
    rect(box, { fill: 'accentSoft', stroke: 'accent', width: 2.5 }, 14),
    rowMarks(box, {
      title: { en: 'Then $h$ only turns or mirrors $z$', zh: '那么 $h$ 只是 $z$ 的旋转或镜像' },
      statement: { en: '$h(z)=Qz$, where $Q^\\top Q=I$', zh: '$h(z)=Qz$，其中 $Q^\\top Q=I$' },
      check: check(),
      end: (room) =>
        text(
          { en: 'Such an $h$ has $L=2(1-\\rho)n$', zh: '这样的 $h$ 有 $L=2(1-\\rho)n$' },
          [room.x, centre(room)[1]],
          {
            size: Math.round(0.54 * room.height),
            width: room.width,
          },
        ),
    }),
  ],
})

export const theoremView: ChapterView<Settings> = {
  label: { en: 'Theorem 1', zh: '定理 1' },

  figure(context) {
    const { scene } = context
    const study = studyMap(context)
    const checks = checksOf(study, scene.rho)
    const lines = hypotheses.map((hypothesis, i): Panel => {
      const { id, statement, link } = hypothesis
      const end = (room: Box) => linkMarks(context, `break-${id}`, link, room)
      return {
        id,
        name: plainName(hypothesis),
        shape: rowShape,
        draw: (box) => [
          rect(box, { fill: 'panel' }, 14),
          rowMarks(box, { title: numbered(hypothesis, i), statement, check: checks[id](), end }),
        ],
      }
    })
    return {
      finding: () => theoremFinding(study, scene.rho),
      panels: columnOf([opening, ...lines, conclusion(checks.conclusion)], [0.45], 14),
      facts: [...mapFacts(scene), originFact(scene), theoremFact],
      explanation: {
        en: 'Two hypotheses are about the world, and two are what LeJEPA asks of the encoder; η is standard Gaussian noise, independent of z. The lamps test the map and the ρ that are chosen here. Each link opens a figure in which its hypothesis is broken.',
        zh: '前两个假设关于世界，后两个是 LeJEPA 对编码器的要求；η 是与 z 独立的标准高斯噪声。指示灯检验的是这里所选的映射和 ρ。每个链接都会打开一张图，展示该假设被打破的情形。',
      },
    }
  },

  controls: ({ scene }) => mapAndRhoControls(scene),
}
