import { factorial, hermiteProductMean } from '@shared/math/hermite'
import type { Finding } from '../../figure/chapter'
import { lineEntry } from '../../figure/charts/estimates'
import { gauge } from '../../figure/charts/gauge'
import { heading, roundUp } from '../../figure/charts/plot'
import { inset } from '../../figure/geometry'
import { legend, text } from '../../figure/marks'
import { atLeast, columnOf, NARROW, type Panel, rowOf } from '../../figure/panel'
import { settingSlider } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { chosenPanel, gridPanel } from './index-pictures'
import { drawControls, intervalFact, measuredEntry, measureProduct } from './product-mean'
import { type Context, indexDegrees, type Settings } from './settings'

function indexFinding({ alpha1, alpha2 }: Settings): Finding {
  const [index, total] = [`$\\alpha=(${alpha1},${alpha2})$`, alpha1 + alpha2]
  return {
    id: 'product',
    headline: {
      en: `The multi-index ${index} names a product of total degree ${total}`,
      zh: `多重指标 ${index} 表示一个总阶数为 ${total} 的乘积`,
    },
  }
}

function normPanel(context: Context): Panel {
  const { alpha1, alpha2 } = context.settings
  const measured = measureProduct(context, [
    [alpha1, alpha1],
    [alpha2, alpha2],
  ])
  // The coordinates are independent, so the average of the product is the product of the averages.
  const exact = hermiteProductMean(alpha1, alpha1) * hermiteProductMean(alpha2, alpha2)
  const mistaken = factorial(alpha1 + alpha2)
  return {
    id: 'norm',
    name: { en: 'Its squared norm', zh: '它的范数平方' },
    shape: atLeast(NARROW, 250, { maxWidth: 760, maxHeight: 250 }),
    draw(box) {
      const mean = measured()
      const value = `$\\alpha!=\\alpha_1!\\,\\alpha_2!=${alpha1}!\\cdot ${alpha2}!=${exact}$`
      const square = '$\\mathbb E[\\mathrm{He}_\\alpha(z)^2]$'
      const other = `$|\\alpha|!=${mistaken}$`
      return [
        heading({ en: `Its squared norm, ${square}`, zh: `它的范数平方 ${square}` }, box),
        legend([lineEntry({ en: `exact ${value}`, zh: `精确值 ${value}` }, { dashed: true })], [box.x, box.y + 64]),
        mean && legend([measuredEntry(mean)], [box.x, box.y + 102]),
        gauge({ ...inset(box, { top: 126 }), height: 80 }, [0, roundUp(1.4 * exact)], {
          limit: exact,
          measurement: mean,
        }),
        text(
          mistaken === exact
            ? { en: `With a degree of 0 in it, this is also ${other}.`, zh: `有一个阶数为 0，所以它也等于 ${other}。` }
            : { en: `It is not the total degree’s ${other}.`, zh: `它不等于总阶数的阶乘 ${other}。` },
          [box.x, box.y + 232],
          { ink: 'muted', width: box.width },
        ),
      ]
    },
    tables() {
      const mean = measured()
      const columns = ['alpha1', 'alpha2', 'exact', 'measured', 'standardError']
      return [mean && { name: 'norm', columns, rows: [[alpha1, alpha2, exact, mean.measured, mean.standardError]] }]
    },
  }
}

export const indicesView: ChapterView<Settings> = {
  label: { en: 'Two variables', zh: '两个变量' },

  figure: (context) => ({
    finding: () => indexFinding(context.settings),
    panels: rowOf([gridPanel(context), columnOf([chosenPanel(context), normPanel(context)], [1, 'fit'], 28)], [1.3, 1]),
    facts: [
      '$z\\sim\\mathcal N(0,I_2)$',
      context.shows('norm') && seedFact(context.scene),
      context.shows('norm') && intervalFact,
    ],
    explanation: {
      en: 'With several variables, take one Hermite polynomial of each and multiply them. The list of their degrees is the multi-index α, and their sum is the total degree |α|. The variables are independent, so the averages of their squares multiply too. Click a picture to choose it. Each picture has its own scale of colour.',
      zh: '有多个变量时，对每个变量各取一个 Hermite 多项式，再把它们相乘。各个阶数排成一列就是多重指标 α，它们的和是总阶数 |α|。各变量相互独立，所以平方的均值也是相乘的。点击一幅小图即可选中它。每幅小图的颜色各有自己的比例。',
    },
  }),

  controls: (context) => ({
    key: 'alpha1',
    main: [
      settingSlider(context, 'alpha1', { en: 'Degree α₁', zh: '阶数 α₁' }, { ...indexDegrees, decimals: 0 }),
      settingSlider(context, 'alpha2', { en: 'Degree α₂', zh: '阶数 α₂' }, { ...indexDegrees, decimals: 0 }),
    ],
    more: drawControls(context.scene),
  }),
}
