import { lazy } from '@shared/base/memoize'
import { verbatim } from '@shared/base/phrase'
import { buttons, tween } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { settingSlider } from '../common/controls'
import { exampleControl, functionControl, functionFacts } from '../common/typed-function'
import type { ChapterView } from '../common/views'
import { assessExpansion } from './expansion-finding'
import { functionPanel, weightsPanel } from './expansion-panels'
import { type Context, type Settings, termCounts } from './settings'
import { termsPanel } from './terms-panel'

const examples = {
  relu: { label: verbatim('relu(z)'), settings: { formula: 'relu(z)' } },
  abs: { label: verbatim('|z|'), settings: { formula: 'abs(z)' } },
  tanh: { label: verbatim('tanh(z)'), settings: { formula: 'tanh(z)' } },
  sign: { label: verbatim('sign(z)'), settings: { formula: 'sign(z)' } },
  cube: { label: verbatim('z³'), settings: { formula: 'z^3' } },
  sine: { label: verbatim('sin(2z)'), settings: { formula: 'sin(2*z)' } },
}

/** The first terms change the sum most, so they come slowest. */
const addingTerms = ({ change }: Context) => ({
  label: { en: 'Add the terms one by one', zh: '逐项累加' },
  ...tween(10, 0, Math.log(termCounts.max), (size) => change({ terms: Math.round(Math.exp(size)) })),
})

export const expansionView: ChapterView<Settings> = {
  label: { en: 'Build a function', zh: '展开一个函数' },

  figure(context) {
    const { formula, terms } = context.settings
    const assessment = lazy(() => assessExpansion(context))
    const expanded = () => assessment().shown
    return {
      finding: () => assessment().finding,
      panels: columnOf(
        [
          rowOf([functionPanel(expanded, terms), termsPanel(expanded, terms)], [2, 1], 56),
          weightsPanel(expanded, terms),
        ],
        [1.3, 1],
        24,
      ),
      facts: [...functionFacts('h', formula), '$z\\sim\\mathcal N(0,1)$', `$N=${terms}$`],
      explanation: {
        en: 'Every function with a finite variance is a sum of Hermite polynomials, as a vector is a sum along perpendicular axes. The sum is built to fit where z is likely, and may stray far out. The first coefficient is the mean. Each other one, squared and divided by the variance, is the weight of its degree. The last bar holds all degrees above 32.',
        zh: '方差有限的函数都可以写成 Hermite 多项式之和，就像向量可以沿互相垂直的坐标轴分解。部分和优先贴合 z 常出现的地方，在远处可能偏离。第一个系数是均值；其余每个系数的平方除以方差，就是该阶的权重。最后一根柱子是高于 32 阶的全部份额。',
      },
      films: [addingTerms(context)],
    }
  },

  controls(context) {
    const { settings, change } = context
    const action = addingTerms(context)
    return {
      key: 'terms',
      main: [
        exampleControl(context, examples),
        functionControl('formula', 'h', settings.formula, (formula) => change({ formula })),
        settingSlider(context, 'terms', { en: 'Terms N', zh: '项数 N' }, { ...termCounts, decimals: 0 }),
        buttons({ id: 'add-terms', label: action.label, key: 'KeyA', action }),
      ],
    }
  },
}
