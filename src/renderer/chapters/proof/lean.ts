import type { Edit } from '@shared/document/scene'
import { lampMark } from '../../figure/charts/lamps'
import { caption } from '../../figure/charts/plot'
import { bottom, type Box, centre, columns, inset, type Point, rows, units } from '../../figure/geometry'
import { legend, type Marks, math, rect, text } from '../../figure/marks'
import { columnOf, foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { settingToggle } from '../common/controls'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { statements } from './statements'

const ONE_LINE_FROM = 1120

const LEMMA_LINE = 30

/**
 * A step, its formula and whether Lean checks it: on one line, or in a narrow box on three. The names of its lemmas
 * take a further line, but in a narrow box a single name follows the status.
 */
function row(box: Box, i: number, named: boolean): Marks {
  const { name, tex, checked } = statements[i]
  const lemmas = named ? statements[i].lemmas : []
  const isWide = box.width >= ONE_LINE_FROM
  const hasOwnLine = lemmas.length > (isWide ? 0 : 1)
  const inside = inset(box, { left: 27, right: 14, bottom: hasOwnLine ? LEMMA_LINE : 0 })
  const [nameBox, texBox, status] = isWide
    ? columns(inside, [1, 1.35, units(220)], 16)
    : rows(inset(inside, { top: 8, bottom: 8 }), [1, 1.2, 1], 0)
  const start = (part: Box): Point => [part.x, centre(part)[1]]
  const { en, zh } = checked ? { en: 'proved in Lean', zh: '已在 Lean 中证明' } : { en: 'assumed', zh: '作为假设' }
  const words = lemmas.length > 0 && !hasOwnLine ? { en: `${en}: ${lemmas[0]}`, zh: `${zh}：${lemmas[0]}` } : { en, zh }
  const ink = checked ? 'good' : 'muted'
  return [
    rect(box, checked ? { stroke: 'good', width: 2.5 } : { fill: 'panel' }, 14),
    text({ en: `${i + 1}. ${name.en}`, zh: `${i + 1}. ${name.zh}` }, start(nameBox), {
      size: sizes.heading,
      bold: true,
      width: nameBox.width,
    }),
    math(tex, start(texBox), { size: 30, width: texBox.width - 16 }),
    legend([{ words, ink, swatch: (at) => lampMark(at, checked || undefined) }], start(status), {
      size: sizes.body,
      width: status.width,
    }),
    hasOwnLine && text(lemmas.join(',  '), [inside.x + 32, bottom(inside) + 5], { ink, width: inside.width - 32 }),
  ]
}

const list = (named: boolean): Panel => ({
  id: 'steps',
  name: { en: 'The steps', zh: '各个步骤' },
  shape: named ? foldable(ONE_LINE_FROM, 630, 940) : foldable(ONE_LINE_FROM, 520, 920),
  draw(box) {
    const shares = statements.map(({ lemmas }) => (named && box.width < ONE_LINE_FROM && lemmas.length > 1 ? 1.22 : 1))
    return rows(box, shares, 12).map((card, i) => row(card, i, named))
  },
})

const showLemmas: Edit = (scene) => ({
  ...scene,
  settings: { ...scene.settings, proof: { ...(scene.settings.proof as object), lemmas: true } },
})

const meaning = {
  en: 'The inequality, its equality case and the loss bound are formalised. The expansion, Mehler’s formula, linearity and orthogonality are taken as given there, so the theorem as a whole is not machine-verified.',
  zh: '不等式、其取等条件和损失下界已被形式化。Hermite 展开、Mehler 公式、线性性和正交性在那里是直接假定的，因此整个定理并未经过机器验证。',
}

const mainTheorem = {
  en: ' The main theorem, hermite_identifiability, is proved from those assumptions.',
  zh: '主定理 hermite_identifiability 是在这些假定之上证明的。',
}

const note = (named: boolean): Panel => ({
  id: 'note',
  name: { en: 'What that means', zh: '这意味着什么' },
  shape: named
    ? foldable(ONE_LINE_FROM, 100, 232, { maxHeight: 232 })
    : foldable(ONE_LINE_FROM, 70, 170, { maxHeight: 170 }),
  draw: (box) => caption(named ? { en: meaning.en + mainTheorem.en, zh: meaning.zh + mainTheorem.zh } : meaning, box),
})

export const lean: ChapterView<Settings> = {
  label: { en: 'What Lean checks', zh: 'Lean 验证了什么' },
  enter: showLemmas,

  figure({ settings }) {
    return {
      finding: () => ({
        id: 'partlyChecked',
        headline: {
          en: 'Lean checks the algebra, and assumes the analysis',
          zh: 'Lean 验证了代数部分，分析部分则是假设',
        },
      }),
      panels: columnOf([list(settings.lemmas), note(settings.lemmas)], [1, 'fit'], 28),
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

  controls: (context) => ({ main: [settingToggle(context, 'lemmas', { en: 'Name the lemmas', zh: '显示引理名称' })] }),
}
