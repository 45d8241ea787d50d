import { range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { type ComponentSpectrum, SHOWN_DEGREE } from '@shared/math/spectrum'
import { lineEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { belowHeading, heading, keyedHeading } from '../../figure/charts/plot'
import {
  correlationMarks,
  degreeBars,
  degreeLabel,
  degreePlot,
  heightFor,
  placeOf,
  spectrumTable,
  survivingOf,
  weightsOf,
} from '../../figure/charts/spectrum'
import type { FigureContext } from '../../figure/context'
import { type Box, centre, centredIn, grid, inset, right } from '../../figure/geometry'
import { legend, type Marks, math, rect, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { linearHint } from '../common/facts'
import { lossMarks } from '../common/loss-panel'
import type { MapStudy } from '../common/map-study'
import type { Settings } from './settings'

const CARD = { width: 430, height: 270, gap: 16 }

const componentShown = ({ settings }: FigureContext<Settings>, { map }: MapStudy) =>
  Math.min(settings.component, map.dimension)

/** The weights of one component, times what a step keeps of each degree, and what that leaves. */
export function productPanels(context: FigureContext<Settings>, study: MapStudy): Panel[] {
  const { rho } = context.scene
  const shown = componentShown(context, study)
  const component = () => study.spectrum?.components[shown - 1]
  const topOf = (known?: ComponentSpectrum) => heightFor(known ? weightsOf(known) : [1])
  const tables = () => [spectrumTable(study.spectrum?.components, rho)]
  const shape = (height: number) => atLeast(NARROW, height, { maxHeightPerWidth: 0.7 })

  function weights(box: Box): Marks {
    const known = component()
    const [first, rest] = [known?.weights[1], known?.remainder].map((weight) => numberTex(weight ?? 0))
    const totals = known
      ? [{ words: { en: `$w_1=${first}$, remainder $${rest}$`, zh: `$w_1=${first}$，余项 $${rest}$` } }]
      : []
    const [title, body] = keyedHeading(
      { en: `The weights $w_d$ of $h_${shown}$`, zh: `$h_${shown}$ 的权重 $w_d$` },
      box,
      totals,
      620,
    )
    const chart = degreePlot(body, topOf(known))
    const hint = linearHint(study.assessment)
    return [
      title,
      chart.axes,
      known && degreeBars(chart, weightsOf(known)),
      hint &&
        text(hint, [centre(chart.area)[0] + 0.04 * chart.area.width, chart.y(0.8 * topOf(known))], {
          align: 'centre',
          ink: 'muted',
          width: 0.76 * chart.area.width,
          lines: box.width < 700 ? 4 : 2,
        }),
    ]
  }

  function decay(box: Box): Marks {
    const chart = degreePlot(belowHeading(box), 1)
    return [
      heading({ en: 'times what one step keeps, $\\rho^d$', zh: '乘以一步所保留的 $\\rho^d$' }, box),
      chart.axes,
      chart.trace(range(1, SHOWN_DEGREE).map((d) => [placeOf(d), rho ** d])),
    ]
  }

  function surviving(box: Box): Marks {
    const known = component()
    const chart = degreePlot(belowHeading(box), topOf(known), degreeLabel)
    return [
      heading({ en: 'leaves $w_d\\,\\rho^d$', zh: '剩下 $w_d\\,\\rho^d$' }, box),
      chart.axes,
      known && degreeBars(chart, survivingOf(known, rho)),
    ]
  }

  return [
    { id: 'weights', name: { en: 'The weights', zh: '权重' }, shape: shape(300), draw: weights, tables },
    { id: 'decay', name: { en: 'What a step keeps', zh: '一步保留的比例' }, shape: shape(200), draw: decay },
    { id: 'product', name: { en: 'What is left', zh: '剩下的部分' }, shape: shape(300), draw: surviving, tables },
  ]
}

function card(
  context: FigureContext<Settings>,
  study: MapStudy,
  box: Box,
  component: ComponentSpectrum,
  i: number,
): Marks {
  const { rho } = context.scene
  const inside = inset(box, { top: 14, left: 20, right: 20, bottom: 8 })
  return [
    rect(box, i + 1 === componentShown(context, study) ? { stroke: 'accent', width: 2.5 } : { stroke: 'grid' }, 14),
    heading({ en: `Correlation of $h_${i + 1}$`, zh: `$h_${i + 1}$ 的相关系数` }, inside),
    legend(
      [{ ...lineEntry(`$\\rho=${readoutTex(rho).replace(/^0\./, '.')}$`), ink: 'accent' }],
      [right(inside), inside.y + 16],
      {
        align: 'right',
      },
    ),
    math(
      `\\mathbb E\\,h_${i + 1}=${numberTex(component.mean, 2)},\\ \\mathrm{Var}=${numberTex(component.variance, 2)}`,
      [inside.x, inside.y + 58],
      { size: sizes.small, ink: 'muted', width: inside.width },
    ),
    correlationMarks(inset(inside, { top: 86 }), rho, component, study.measured?.correlations[i]),
    {
      type: 'grip',
      id: `component-${i + 1}`,
      box,
      cursor: 'pointer',
      label: { en: `Show component ${i + 1}`, zh: `显示第 ${i + 1} 个分量` },
      press: () => context.change({ component: i + 1 }),
    },
  ]
}

/** A card for each component. Below three dimensions the loss takes the place that is left. */
export function correlationsPanel(context: FigureContext<Settings>, study: MapStudy): Panel {
  const count = Math.min(3, study.map.dimension + 1)
  const along = (side: number) => count * (side + CARD.gap) - CARD.gap
  return {
    id: 'correlations',
    name: { en: 'Correlations', zh: '相关系数' },
    shape: {
      least: [
        { width: CARD.width, height: along(CARD.height) },
        { width: along(CARD.width), height: CARD.height },
      ],
      maxHeight: along(CARD.height + 30),
    },
    draw(box) {
      const across = box.width >= along(CARD.width) - 1
      const room = centredIn(box, { height: across ? CARD.height + 50 : along(CARD.height + 50) })
      const cards = across ? grid(room, count, 1, CARD.gap) : grid(room, 1, count, CARD.gap)
      return (
        study.spectrum && [
          study.spectrum.components.map((component, i) => card(context, study, cards[i], component, i)),
          study.map.dimension < 3 && lossMarks(inset(cards[count - 1], { top: 6, left: 8 }), study, { lamps: false }),
        ]
      )
    },
    tables: () => [spectrumTable(study.spectrum?.components, context.scene.rho)],
    ...study.sampling,
  }
}
