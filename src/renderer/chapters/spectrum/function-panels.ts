import type { Phrase } from '@shared/base/phrase'
import { mixtureOf, tableMixtures } from '@shared/maps/mixture'
import { histogramRange } from '@shared/math/cloud-sums'
import { gaussianDensity } from '@shared/math/mehler'
import { exactCorrelation } from '@shared/math/spectrum'
import { binCentre, binWidth, densityOf } from '@shared/math/tally'
import { dotEntry, exactWord, lineEntry, measuredDots, measuredWord } from '../../figure/charts/estimates'
import { roundedHalfWidth, share } from '../../figure/charts/format'
import { carryBy } from '../../figure/charts/landmarks'
import { belowHeading, heading, keyedHeading, plot } from '../../figure/charts/plot'
import { correlationMarks, spectrumTable } from '../../figure/charts/spectrum'
import { type Row, table } from '../../figure/charts/table'
import type { FigureContext } from '../../figure/context'
import { legend } from '../../figure/marks'
import { atLeast, foldable, type Panel } from '../../figure/panel'
import { type MapStudy, studyMap } from '../common/map-study'

export const yours = { en: 'Your function', zh: '你的函数' }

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

const chartShape = atLeast(340, 340, { maxHeightPerWidth: 1.3 })

export const curvePanel = ({ map }: MapStudy): Panel => ({
  id: 'function',
  name: { en: 'The function', zh: '函数图像' },
  shape: chartShape,
  draw(box) {
    const h = carryBy(map)
    const chart = plot(
      belowHeading(box),
      { domain: [-3.2, 3.2], ticks: [-2, 0, 2], label: '$z$' },
      { domain: [-4, 4], ticks: 4 },
      { left: 40 },
    )
    return [
      heading('$h=\\sum\\sqrt{w_d}\\,\\mathrm{he}_d$', box),
      chart.axes,
      chart.curve((z) => z, { stroke: 'outline', dashed: true, width: 2 }),
      chart.curve((z) => h([[z, 0, 0]])[0][0], { width: 4 }),
    ]
  },
})

export const histogramPanel = (study: MapStudy): Panel => ({
  id: 'histogram',
  name: { en: 'Its histogram', zh: '它的直方图' },
  shape: chartShape,
  draw(box) {
    const { measured } = study
    const densities = measured?.histograms[0].density.map((density) =>
      densityOf(density * binWidth(histogramRange), measured.samples, binWidth(histogramRange)),
    )
    const tallest = Math.max(0.5, Math.ceil(2.1 * Math.max(0, ...(densities?.map((bin) => bin.measured) ?? []))) / 2)
    const [title, body] = keyedHeading(
      { en: 'Its histogram', zh: '它的直方图' },
      box,
      [lineEntry('$\\mathcal N(0,1)$')],
      320,
    )
    const chart = plot(
      body,
      { domain: [-4.1, 4.1], ticks: [-3, 0, 3], label: '$h(z)$' },
      { domain: [0, tallest], ticks: 3 },
    )
    return [
      title,
      chart.axes,
      chart.curve(gaussianDensity),
      chart.trace(densities?.map((bin, i) => [binCentre(histogramRange, i), bin.measured]) ?? [], {
        stroke: 'outline',
        width: 1,
      }),
      measuredDots(chart, densities, (bin) => binCentre(histogramRange, bin), { radius: 4 }),
    ]
  },
  ...study.sampling,
})

export const correlationPanel = (study: MapStudy, rho: number): Panel => ({
  id: 'correlation',
  name: { en: 'Its correlation', zh: '它的相关系数' },
  shape: atLeast(400, 300, { maxWidth: 820, maxHeight: 300 }),
  draw: (box) => [
    heading({ en: 'Its correlation', zh: '它的相关系数' }, box),
    study.spectrum &&
      correlationMarks(
        { ...belowHeading(box), height: 190 },
        rho,
        study.spectrum.components[0],
        study.measured?.correlations[0],
      ),
    legend([lineEntry({ en: 'the limit $\\rho$', zh: '上限 $\\rho$' }), dotEntry()], [box.x, box.y + 280]),
  ],
  tables: () => [spectrumTable(study.spectrum?.components, rho)],
  ...study.sampling,
})

/** The classic functions, and the user's own beneath them. */
export const classicsPanel = (context: FigureContext, study: MapStudy): Panel => ({
  id: 'table',
  name: { en: 'Table of functions', zh: '函数对照表' },
  shape: foldable(680, 320, 340, { maxWidth: 1100, maxHeight: 440 }),
  draw(box) {
    const { rho } = context.scene
    const presets = tableMixtures.map(({ name, weights }) =>
      tableRow(name, studyMap(context, mixtureOf(weights, 1), name.en), rho),
    )
    const body: Row[] = [...presets, { ...tableRow(yours, study, rho), ink: 'accent', bold: true }]
    const header = ['', exactWord, measuredWord, { en: 'short of $\\rho$', zh: '比 $\\rho$ 少' }]
    // A narrow table does without its last column, which is only ρ less the exact value.
    return box.width >= 680
      ? table(box, [1.75, 0.7, 1.3, 1], header, body)
      : table(
          box,
          [2.4, 0.8, 1.35],
          header.slice(0, 3),
          body.map((row) => ({ ...row, cells: row.cells.slice(0, 3) })),
        )
  },
  ...study.sampling,
})
