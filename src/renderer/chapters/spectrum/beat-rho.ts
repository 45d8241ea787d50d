import type { Phrase } from '@shared/base/phrase'
import { mixtureOf, tableMixtures } from '@shared/maps/mixture'
import { histogramRange } from '@shared/math/cloud-sums'
import { gaussianDensity } from '@shared/math/mehler'
import { exactCorrelation } from '@shared/math/spectrum'
import { binCentre, binWidth, densityOf } from '@shared/math/tally'
import { dotEntry, exactWord, lineEntry, measuredDots, measuredFrom, measuredWord } from '../../figure/charts/estimates'
import { roundedHalfWidth, share } from '../../figure/charts/format'
import { carryBy } from '../../figure/charts/landmarks'
import { belowHeading, heading, plot } from '../../figure/charts/plot'
import { correlationPanel, spectrumTable } from '../../figure/charts/spectrum'
import { type Row, table } from '../../figure/charts/table'
import { columns, right, rows } from '../../figure/geometry'
import { legend } from '../../figure/marks'
import { rhoControl, samplingControls } from '../common/controls'
import { rhoFact, seedFact, tieAt } from '../common/facts'
import { type MapStudy, studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import type { Settings } from './settings'
import { padded, sharesOf, weightBars, withWeight } from './weight-bars'

const yours = { en: 'Your function', zh: '你的函数' }

function tableRow(name: Phrase, { spectrum, measured }: MapStudy, rho: number): Row {
  const exact = spectrum && exactCorrelation(spectrum.components[0], rho)
  const simulated = measured?.correlations[0]
  return {
    cells: [
      name,
      exact ? share(exact.value) : undefined,
      simulated ? `${share(simulated.measured)} ± ${share(roundedHalfWidth(simulated))}` : undefined,
      exact ? share(rho - exact.value) : undefined,
    ],
  }
}

export const beatRho: ChapterView<Settings> = {
  label: { en: 'Try to beat ρ', zh: '试着超过 ρ' },

  figure(context) {
    const { scene, settings, box } = context
    const { rho } = scene
    const study = studyMap(context, mixtureOf(settings.weights, 1))
    const { spectrum, measured } = study
    const h = carryBy(study.map)

    const [above, below] = rows(box, [1.3, 1], 36)
    const [weightBox, curveBox, histogramBox] = columns(above, [1.15, 1, 1], 36)
    const [correlationBox, tableBox] = columns(below, [1, 1.55], 56)
    const curve = plot(
      belowHeading(curveBox),
      { domain: [-3.2, 3.2], ticks: [-2, 0, 2], label: '$z$' },
      { domain: [-4, 4], ticks: 4 },
      { left: 40 },
    )
    const densities = measured?.histograms[0].density.map((density) =>
      densityOf(density * binWidth(histogramRange), measured.samples, binWidth(histogramRange)),
    )
    const tallest = Math.max(0.5, Math.ceil(2.1 * Math.max(0, ...(densities?.map((bin) => bin.measured) ?? []))) / 2)
    const histogram = plot(
      belowHeading(histogramBox),
      { domain: [-4.1, 4.1], ticks: [-3, 0, 3], label: '$h(z)$' },
      { domain: [0, tallest], ticks: 3 },
    )
    const presets = tableMixtures.map(({ name, weights }) =>
      tableRow(name, studyMap(context, mixtureOf(weights, 1), name.en), rho),
    )

    return {
      title: tieAt(rho) ?? { en: 'No choice of weights can beat $\\rho$', zh: '无论怎样选权重，都超不过 $\\rho$' },
      marks: [
        weightBars(context, weightBox),
        heading('$h=\\sum\\sqrt{w_d}\\,\\mathrm{he}_d$', curveBox),
        curve.axes,
        curve.curve((z) => z, { stroke: 'outline', dashed: true, width: 2 }),
        curve.curve((z) => h([[z, 0, 0]])[0][0], { width: 4 }),
        heading({ en: 'Its histogram', zh: '它的直方图' }, histogramBox),
        legend([lineEntry('$\\mathcal N(0,1)$')], [right(histogramBox), histogramBox.y + 16], { align: 'right' }),
        histogram.axes,
        histogram.curve(gaussianDensity),
        histogram.trace(densities?.map((bin, i) => [binCentre(histogramRange, i), bin.measured]) ?? [], {
          stroke: 'outline',
          width: 1,
        }),
        measuredDots(histogram, densities, (bin) => binCentre(histogramRange, bin), { radius: 4 }),
        heading({ en: 'Its correlation', zh: '它的相关系数' }, correlationBox),
        spectrum &&
          correlationPanel(
            rows(belowHeading(correlationBox), [190, 1])[0],
            rho,
            spectrum.components[0],
            measured?.correlations[0],
          ),
        legend(
          [lineEntry({ en: 'the limit $\\rho$', zh: '上限 $\\rho$' }), dotEntry()],
          [correlationBox.x, correlationBox.y + 280],
        ),
        table(
          tableBox,
          [1.75, 0.7, 1.3, 1],
          ['', exactWord, measuredWord, { en: 'short of $\\rho$', zh: '比 $\\rho$ 少' }],
          [...presets, { ...tableRow(yours, study, rho), ink: 'accent', bold: true }],
        ),
      ],
      facts: [
        rhoFact(scene),
        { en: 'unit variance', zh: '单位方差' },
        seedFact(scene),
        measured && measuredFrom(measured.samples),
      ],
      explanation: {
        en: 'The correlation is a weighted average of ρ, ρ², ρ³ and so on, so it is largest with all the weight at degree 1. Every function here has variance 1, but only the linear one has a Gaussian histogram.',
        zh: '相关系数是 ρ、ρ²、ρ³……的加权平均，所以权重全在一阶时最大。这里每个函数的方差都是 1，但只有线性函数的直方图是高斯的。',
      },
      tables: [spectrumTable(spectrum?.components, rho)],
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
