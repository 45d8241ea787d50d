import { mixtureOf, tableMixtures } from '@shared/maps/mixture'
import { spectrumTable } from '../../figure/charts/spectrum'
import { atLeast, columnOf, type Panel, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { beatFinding } from './finding'
import { classicsPanel, correlationPanel, curvePanel, histogramPanel, yours } from './function-panels'
import type { Settings } from './settings'
import { padded, sharesOf, weightBars, withWeight } from './weight-bars'

export const beatRho: ChapterView<Settings> = {
  label: { en: 'Try to beat ρ', zh: '试着超过 ρ' },

  figure(context) {
    const { scene, settings } = context
    const { rho } = scene
    const study = studyMap(context, mixtureOf(settings.weights, 1))
    const weights: Panel = {
      id: 'weights',
      name: { en: 'The weights', zh: '权重' },
      shape: atLeast(400, 340, { maxHeightPerWidth: 1.15 }),
      draw: (box) => weightBars(context, box),
      tables: () => [spectrumTable(study.spectrum?.components, rho)],
    }
    return {
      finding: () => beatFinding(rho, study.assessment),
      panels: columnOf(
        [
          rowOf([weights, curvePanel(study), histogramPanel(study)], [1.15, 1, 1], 36),
          rowOf([correlationPanel(study, rho), classicsPanel(context, study)], [1, 1.55], 56),
        ],
        [1.3, 1],
        36,
      ),
      facts: [
        rhoFact(scene),
        settings.weights.some(Boolean) && { en: 'unit variance', zh: '单位方差' },
        seedFact(scene),
      ],
      explanation: {
        en: 'The correlation is a weighted average of ρ, ρ², ρ³ and so on, so it never passes ρ. Any weights that add up to 1 give variance 1, but only the linear function has a Gaussian histogram.',
        zh: '相关系数是 ρ、ρ²、ρ³……的加权平均，所以不会超过 ρ。只要权重之和为 1，方差就是 1，但只有线性函数的直方图是高斯的。',
      },
    }
  },

  controls({ scene, settings, change }) {
    const preset = tableMixtures.find(({ weights }) =>
      padded(weights).every((weight, i) => weight === settings.weights[i]),
    )
    const options = [...tableMixtures, ...(preset ? [] : [{ name: yours, weights: settings.weights }])]
    const shares = sharesOf(settings.weights)
    return {
      key: 'linear-weight',
      main: [
        rhoControl(scene),
        {
          type: 'number',
          id: 'linear-weight',
          label: { en: 'Linear weight w₁', zh: '线性权重 w₁' },
          value: shares[0],
          min: 0,
          max: 1,
          decimals: 2,
          set: (weight) => change({ weights: withWeight(shares, 0, weight) }),
        },
        {
          type: 'choice',
          id: 'preset',
          label: { en: 'Function', zh: '函数' },
          layout: 'list',
          value: (preset?.name ?? yours).en,
          options: options.map(({ name, weights }) => ({
            id: name.en,
            label: name,
            edit: change({ weights: padded(weights) }),
          })),
        },
      ],
      more: samplingControls(scene),
    }
  },
}
