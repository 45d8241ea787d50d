import { lampMark } from '../../figure/charts/lamps'
import { caption } from '../../figure/charts/plot'
import { type Box, centre, columns, grid, inset, type Point, rows, units } from '../../figure/geometry'
import { legend, type Marks, math, rect, text } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { statements } from './statements'

const ONE_LINE_FROM = 1120

/** A step, its formula and whether Lean checks it: on one line, or in a narrow box on three. */
function row(box: Box, i: number): Marks {
  const { name, tex, checked } = statements[i]
  const inside = inset(box, { left: 27, right: 14 })
  const [nameBox, texBox, status] =
    box.width >= ONE_LINE_FROM
      ? columns(inside, [1, 1.35, units(220)], 16)
      : rows(inset(inside, { top: 8, bottom: 8 }), [1, 1.2, 1], 0)
  const start = (part: Box): Point => [part.x, centre(part)[1]]
  const words = checked ? { en: 'proved in Lean', zh: '已在 Lean 中证明' } : { en: 'assumed', zh: '作为假设' }
  return [
    rect(box, checked ? { stroke: 'good', width: 2.5 } : { fill: 'panel' }, 14),
    text({ en: `${i + 1}. ${name.en}`, zh: `${i + 1}. ${name.zh}` }, start(nameBox), {
      size: sizes.heading,
      bold: true,
      width: nameBox.width,
    }),
    math(tex, start(texBox), { size: 30, width: texBox.width - 16 }),
    legend(
      [{ words, ink: checked ? 'good' : 'muted', swatch: (at) => lampMark(at, checked || undefined) }],
      start(status),
      {
        size: sizes.body,
        width: status.width,
      },
    ),
  ]
}

const list: Panel = {
  id: 'steps',
  name: { en: 'The steps', zh: '各个步骤' },
  shape: foldable(ONE_LINE_FROM, 520, 920),
  draw: (box) => grid(box, 1, statements.length, 12).map(row),
}

const note: Panel = {
  id: 'note',
  name: { en: 'What that means', zh: '这意味着什么' },
  shape: foldable(ONE_LINE_FROM, 70, 170, { maxHeight: 170 }),
  draw: (box) =>
    caption(
      {
        en: 'The inequality, its equality case and the loss bound are formalised. The expansion, Mehler’s formula, linearity and orthogonality are taken as given there, so the theorem as a whole is not machine-verified.',
        zh: '不等式、其取等条件和损失下界已被形式化。Hermite 展开、Mehler 公式、线性性和正交性在那里是直接假定的，因此整个定理并未经过机器验证。',
      },
      box,
    ),
}

export const lean: ChapterView<Settings> = {
  label: { en: 'What Lean checks', zh: 'Lean 验证了什么' },

  figure() {
    return {
      finding: () => ({
        id: 'partlyChecked',
        headline: {
          en: 'Lean checks the algebra, and assumes the analysis',
          zh: 'Lean 验证了代数部分，分析部分则是假设',
        },
      }),
      panels: columnOf([list, note], [1, 'fit'], 28),
      facts: [
        { en: 'Theorem 1 of Klindt, LeCun and Balestriero', zh: 'Klindt、LeCun 与 Balestriero 的定理 1' },
        'arXiv 2605.26379',
      ],
      explanation: {
        en: 'The authors formalised the middle of the argument in Lean 4. The assumed steps are standard mathematics with proofs on paper, but a proof assistant has not checked them.',
        zh: '作者用 Lean 4 形式化了论证的中间部分。其余步骤是有纸面证明的标准数学结论，但尚未经证明助手检验。',
      },
    }
  },

  controls: () => ({ main: [] }),
}
