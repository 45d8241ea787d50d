import { lazy } from '@shared/base/memoize'
import { centre, rows } from '../../figure/geometry'
import { math, text } from '../../figure/marks'
import { columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { exampleControl, functionControl, functionFacts } from '../common/typed-function'
import type { ChapterView } from '../common/views'
import { assessFunctions } from './functions-finding'
import { calculationPanel, functionsPanel, termsPanel } from './functions-panels'
import type { Settings } from './settings'
import { sumPanel } from './sum-panel'

const examples = {
  different: { label: { en: 'Two different', zh: '两个不同的函数' }, settings: { f: 'relu(z)', g: 'abs(z - 1)' } },
  same: { label: { en: 'One, twice', zh: '同一个函数' }, settings: { f: 'relu(z)', g: 'relu(z)' } },
  disjoint: { label: { en: 'Even and odd', zh: '一偶一奇' }, settings: { f: 'abs(z)', g: 'tanh(z)' } },
  linear: { label: { en: 'Both z', zh: '都是 z' }, settings: { f: 'z', g: 'z' } },
  signs: { label: { en: 'Two signs', zh: '两个符号函数' }, settings: { f: 'sign(z)', g: 'sign(z)' } },
}

const AVERAGE = "\\mathbb E[f(z)\\,g(z')]"
const SERIES =
  '=\\textstyle\\sum_{d=0}^{\\infty}\\rho^d\\,\\langle f,\\mathrm{He}_d\\rangle\\,\\langle g,\\mathrm{He}_d\\rangle/d!'
const INNER = '$\\langle f,\\mathrm{He}_d\\rangle=\\mathbb E[f(z)\\,\\mathrm{He}_d(z)]$'

const formulaPanel: Panel = {
  id: 'formula',
  name: { en: 'Mehler’s formula', zh: 'Mehler 公式' },
  shape: foldable(820, 56, 104, { maxWidth: 900, maxHeight: 104 }),
  draw(box) {
    const lines = box.width < 820 && box.height > 100 ? [AVERAGE, SERIES] : [AVERAGE + SERIES]
    const places = rows(box, Array(lines.length).fill(1), 0).map(centre)
    return lines.map((tex, i) => math(tex, places[i], { size: 36, align: 'centre', width: box.width }))
  },
}

const innerPanel: Panel = {
  id: 'inner',
  name: { en: 'What the brackets mean', zh: '尖括号的含义' },
  shape: foldable(820, 40, 76, { maxWidth: 900, maxHeight: 76 }),
  draw: (box) =>
    text(
      { en: `${INNER} says how much of degree $d$ is in $f$`, zh: `${INNER} 表示 $f$ 含有多少 $d$ 阶成分` },
      [centre(box)[0], box.width < 820 ? box.y + 20 : centre(box)[1]],
      { size: 27, align: 'centre', width: box.width, lines: box.width < 820 ? 2 : 1 },
    ),
}

export const functionsView: ChapterView<Settings> = {
  label: { en: 'Two functions', zh: '两个函数' },

  figure(context) {
    const { scene, settings } = context
    const assessment = lazy(() => assessFunctions(context))
    const summed = () => assessment().shown
    return {
      finding: () => assessment().finding,
      panels: columnOf(
        [
          columnOf([formulaPanel, innerPanel], ['fit', 'fit'], 4),
          rowOf([functionsPanel(summed), calculationPanel(summed, scene.rho)], [1.2, 1], 56),
          rowOf([termsPanel(summed, scene.rho), sumPanel(context, summed)], [1.2, 1], 56),
        ],
        ['fit', 1, 1],
        22,
      ),
      facts: [rhoFact(scene), ...functionFacts('f', settings.f), ...functionFacts('g', settings.g), seedFact(scene)],
      explanation: {
        en: 'Here f and g are any two functions of one number, and not the encoder and the mixing. Apply f before a step and g after it. The average of their product is a sum over degrees, in which each degree of f meets only the same degree of g. The simulation knows nothing of that sum. Its pairs are drawn wide and weighted back, so that rare large values are not missed.',
        zh: '这里的 f 和 g 是任意两个一元函数，并不是编码器和混合函数。在走一步之前取 f，之后取 g，两者乘积的均值就是对各阶求和：f 的每一阶只与 g 的同一阶相乘。模拟完全不依赖这个级数；它先放宽样本对的抽样范围，再加权还原，以免漏掉罕见的大值。',
      },
    }
  },

  controls(context) {
    const { scene, settings, change } = context
    return {
      key: 'rho',
      main: [
        rhoControl(scene),
        exampleControl(context, examples),
        functionControl('f', 'f', settings.f, (f) => change({ f })),
        functionControl('g', 'g', settings.g, (g) => change({ g })),
      ],
      more: samplingControls(scene),
    }
  },
}
