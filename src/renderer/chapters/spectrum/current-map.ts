import { range } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { SHOWN_DEGREE } from '@shared/math/spectrum'
import { lineEntry, measuredFrom } from '../../figure/charts/estimates'
import { numberTex, share } from '../../figure/charts/format'
import { belowHeading, heading } from '../../figure/charts/plot'
import {
  correlationPanel,
  degreeBars,
  degreeLabel,
  degreePlot,
  heightFor,
  placeOf,
  spectrumTable,
  survivingOf,
  weightsOf,
} from '../../figure/charts/spectrum'
import { buttons } from '../../figure/controls'
import { centre, columns, inset, right, rows } from '../../figure/geometry'
import { legend, math, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import { rhoControl, samplingControls } from '../common/controls'
import { linearHint, mapFact, originFact, rhoFact, seedFact, tieAt } from '../common/facts'
import { lossPanel } from '../common/loss-panel'
import {
  componentChoice,
  dimensionSwitch,
  exampleButtons,
  keyOfMap,
  mapMenu,
  mapSettings,
  untwisting,
} from '../common/map-controls'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'

const titleOf = ({ spectrum }: MapStudy): Phrase =>
  spectrum?.components.every(({ weights }) => weights[1] > 0.97)
    ? {
        en: 'With its weight at degree 1, a map keeps the full $\\rho$',
        zh: '权重集中在一阶时，映射保留完整的 $\\rho$',
      }
    : { en: 'Weight at higher degrees costs correlation', zh: '权重落在高阶，就要损失相关性' }

export const currentMap: ChapterView<Settings> = {
  label: { en: 'This map', zh: '当前映射' },

  figure(context) {
    const { scene, settings, box, change } = context
    const { rho } = scene
    const study = studyMap(context)
    const { spectrum, measured, map } = study
    const shown = Math.min(settings.component, map.dimension)
    const component = spectrum?.components[shown - 1]

    const [charts, sums] = columns(box, [1, 430], 40)
    const [weightBox, decayBox, productBox] = rows(charts, [1, 200, 1.08], 18)
    const top = heightFor(component ? weightsOf(component) : [1])
    const [weights, product] = [
      degreePlot(belowHeading(weightBox), top),
      degreePlot(belowHeading(productBox), top, degreeLabel),
    ]
    const decay = degreePlot(belowHeading(decayBox), 1)
    const cards = rows(
      sums,
      range(1, 3).map(() => 1),
      16,
    )
    const corner = { align: 'right', size: sizes.small, ink: 'muted' } as const

    return {
      title: tieAt(rho) ?? titleOf(study),
      marks: [
        heading({ en: `The weights $w_d$ of $h_${shown}$`, zh: `$h_${shown}$ 的权重 $w_d$` }, weightBox),
        weights.axes,
        component && degreeBars(weights, weightsOf(component)),
        component &&
          text(
            {
              en: `$w_1=${numberTex(component.weights[1])}$, remainder $${numberTex(component.remainder)}$`,
              zh: `$w_1=${numberTex(component.weights[1])}$，余项 $${numberTex(component.remainder)}$`,
            },
            [right(weightBox), weightBox.y + 16],
            corner,
          ),
        map.matrix &&
          text(linearHint, [centre(weights.area)[0], weights.y(0.72 * top)], {
            align: 'centre',
            ink: 'muted',
            width: 0.8 * weights.area.width,
            lines: 2,
          }),
        heading({ en: 'times what one step keeps, $\\rho^d$', zh: '乘以一步所保留的 $\\rho^d$' }, decayBox),
        decay.axes,
        decay.trace(range(1, SHOWN_DEGREE).map((d) => [placeOf(d), rho ** d])),
        heading({ en: 'leaves $w_d\\,\\rho^d$', zh: '剩下 $w_d\\,\\rho^d$' }, productBox),
        product.axes,
        component && degreeBars(product, survivingOf(component, rho)),
        spectrum?.components.map((each, i) => {
          const inside = inset(cards[i], { top: 14, left: 20, right: 20, bottom: 8 })
          return [
            rect(cards[i], i + 1 === shown ? { stroke: 'accent', width: 2.5 } : { stroke: 'grid' }, 14),
            heading({ en: `Correlation of $h_${i + 1}$`, zh: `$h_${i + 1}$ 的相关系数` }, inside),
            legend([{ ...lineEntry(`$\\rho=${share(rho, 2)}$`), ink: 'accent' }], [right(inside), inside.y + 16], {
              align: 'right',
            }),
            math(
              `\\mathbb E\\,h_${i + 1}=${numberTex(each.mean, 2)},\\ \\mathrm{Var}=${numberTex(each.variance, 2)}`,
              [inside.x, inside.y + 58],
              { size: sizes.small, ink: 'muted', width: inside.width },
            ),
            correlationPanel(inset(inside, { top: 86 }), rho, each, measured?.correlations[i]),
            {
              type: 'grip',
              id: `component-${i + 1}`,
              box: cards[i],
              cursor: 'pointer',
              label: { en: `Show component ${i + 1}`, zh: `显示第 ${i + 1} 个分量` },
              press: () => change({ component: i + 1 }),
            },
          ]
        }),
        map.dimension < 3 && spectrum && lossPanel(inset(cards[2], { top: 6, left: 8 }), study, { lamps: false }),
      ],
      facts: [
        rhoFact(scene),
        mapFact(scene),
        originFact(scene),
        seedFact(scene),
        measured && measuredFrom(measured.samples),
      ],
      explanation: {
        en: 'The spectrum says how a component’s variance is shared among Hermite degrees. Multiply each share by what one step keeps of that degree, add them up, and you have predicted the correlation of a positive pair. The simulation never sees the spectrum.',
        zh: '谱描述一个分量的方差在各阶 Hermite 成分之间如何分配。把每一份乘以该阶在一步后保留的比例再相加，就预测出正样本对的相关系数。旁边的模拟完全不使用谱。',
      },
      tables: [spectrumTable(spectrum?.components, rho)],
      films: [untwisting(scene, 5)].filter((film) => !!film),
    }
  },

  controls(context) {
    const { scene } = context
    const [first, ...others] = mapSettings(scene)
    return {
      key: keyOfMap(scene),
      main: [rhoControl(scene), mapMenu(scene), first, buttons(...exampleButtons(scene))],
      more: [others, componentChoice(context), dimensionSwitch(scene), samplingControls(scene)],
    }
  },
}
