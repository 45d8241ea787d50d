import { lampMark } from '../../figure/charts/lamps'
import { caption } from '../../figure/charts/plot'
import { centre, columns, rows } from '../../figure/geometry'
import { legend, math, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { statements } from './statements'

export const lean: ChapterView<Settings> = {
  label: { en: 'What Lean checks', zh: 'Lean 验证了什么' },

  figure({ box }) {
    const [list, note] = rows(box, [1, 70], 28)
    return {
      title: { en: 'Lean checks the algebra, and assumes the analysis', zh: 'Lean 验证了代数部分，分析部分则是假设' },
      marks: [
        rows(
          list,
          statements.map(() => 1),
          12,
        ).map((row, i) => {
          const { name, tex, checked } = statements[i]
          const [, nameBox, texBox, status] = columns(row, [11, 1, 1.35, 220], 16)
          const y = centre(row)[1]
          const words = checked ? { en: 'proved in Lean', zh: '已在 Lean 中证明' } : { en: 'assumed', zh: '作为假设' }
          return [
            rect(row, checked ? { stroke: 'good', width: 2.5 } : { fill: 'panel' }, 14),
            text({ en: `${i + 1}. ${name.en}`, zh: `${i + 1}. ${name.zh}` }, [nameBox.x, y], {
              size: sizes.heading,
              bold: true,
              width: nameBox.width,
            }),
            math(tex, [texBox.x, y], { size: 30, width: texBox.width - 30 }),
            legend(
              [{ words, ink: checked ? 'good' : 'muted', swatch: (at) => lampMark(at, checked || undefined) }],
              [status.x - 14, y],
              { size: sizes.body, width: status.width },
            ),
          ]
        }),
        caption(
          {
            en: 'The inequality, its equality case and the loss bound are formalised. The expansion, Mehler’s formula, linearity and orthogonality are taken as given there, so the theorem as a whole is not machine-verified.',
            zh: '不等式、其取等条件和损失下界已被形式化。Hermite 展开、Mehler 公式、线性性和正交性在那里是直接假定的，因此整个定理并未经过机器验证。',
          },
          note,
        ),
      ],
      facts: [
        {
          en: 'Theorem 1 of Klindt, LeCun and Balestriero, arXiv 2605.26379',
          zh: 'Klindt、LeCun 与 Balestriero，arXiv 2605.26379，定理 1',
        },
      ],
      explanation: {
        en: 'The authors formalised the middle of the argument in Lean 4. The assumed steps are standard mathematics with proofs on paper, but a proof assistant has not checked them.',
        zh: '作者用 Lean 4 形式化了论证的中间部分。其余步骤是有纸面证明的标准数学结论，但尚未经证明助手检验。',
      },
    }
  },

  controls: () => ({ main: [] }),
}
