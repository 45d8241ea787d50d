import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import type { BoundedValue } from '@shared/math/spectrum'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { dotWithInterval, lineEntry, readingEntry } from '../../figure/charts/estimates'
import { caption, heading, plot } from '../../figure/charts/plot'
import { type Box, inset } from '../../figure/geometry'
import { legend, type Marks, rect, text, type Words } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { valueAxis } from '../common/function-charts'
import { assessSimulation, type Summed } from './functions-finding'
import type { Context } from './settings'
import { notationFor } from './sum-readings'

const verdicts = {
  agrees: { en: 'The two agree, within the 95% interval.', zh: '两者在 95% 区间内一致。' },
  misses: {
    en: 'The 95% interval misses the sum, as one in twenty may by chance.',
    zh: '这个 95% 区间没有包含级数和；每二十次里可能偶然有一次如此。',
  },
  heavyTails: {
    en: 'A few rare pairs decide this average, so an interval would mislead. It needs more pairs.',
    zh: '这个均值由少数罕见的样本对决定，给出区间会误导人；需要更多样本对。',
  },
  allZero: { en: 'Every simulated product was 0, so there is no interval.', zh: '模拟出的乘积全是 0，所以没有区间。' },
}

function numberLine(box: Box, { low, high }: BoundedValue, mean: Measurement | undefined, reach: number): Marks {
  const ends = mean ? [mean.measured - reach, mean.measured + reach] : []
  const axis = { ...valueAxis([low, high, ...ends]), ticks: 3 }
  const chart = plot(inset(box, { left: 24, right: 24 }), axis, { domain: [0, 1], ticks: [] }, { left: 8 })
  const { area } = chart
  const at = (value: number) => chart.at(value, 0.5)
  const width = clamp(chart.x(high) - chart.x(low), 4, area.width)
  return [
    chart.axes,
    rect(
      { ...area, x: chart.x((low + high) / 2) - width / 2, width },
      { fill: 'accent', opacity: width > 4 ? 0.5 : 1 },
    ),
    mean && dotWithInterval(at(mean.measured), at(ends[0]), at(ends[1]), { radius: 7.5 }),
  ]
}

function correlationWords(correlation: BoundedValue): Words {
  const weighted = `$=\\sum w_d\\,\\rho^d=${notationFor(1).bounded(correlation).tex}$`
  return { en: `(sum − mean²) / variance ${weighted}`, zh: `（级数和 − 均值²）/ 方差 ${weighted}` }
}

export function sumPanel(context: Context, summed: () => Summed | undefined): Panel {
  const simulation = lazy(() => assessSimulation(context, summed()))
  return {
    id: 'sum',
    name: { en: 'The sum beside a simulation', zh: '级数和与模拟' },
    shape: atLeast(NARROW, 330, { maxWidth: 800, maxHeight: 330 }),
    draw(box) {
      const [shown, read] = [summed(), simulation()]
      const title = heading({ en: 'The sum, beside a simulation', zh: '级数和与模拟对照' }, box)
      if (!shown || !read) return title
      const { total, mean, measured, verdict } = read
      const reach = mean?.trust === 'sound' ? halfWidth(mean) : 0
      const at = (down: number) => [box.x, box.y + down] as const
      return [
        title,
        legend([lineEntry({ en: `all the terms add up to $${total.tex}$`, zh: `各项之和 $${total.tex}$` })], at(62)),
        measured && legend([readingEntry(measured.tex)], at(100)),
        numberLine({ ...inset(box, { top: 122 }), height: 80 }, shown.total, mean, reach),
        verdict && caption(verdicts[verdict], { ...inset(box, { top: 212 }), height: 64 }),
        shown.correlation &&
          text(correlationWords(shown.correlation), at(306), { size: sizes.small, width: box.width, ink: 'accent' }),
      ]
    },
    tables() {
      const [total, mean] = [summed()?.total, simulation()?.mean]
      if (!total || !mean) return []
      const row = [total.value, total.low, total.high, mean.measured, mean.trust === 'sound' ? mean.standardError : '']
      return [{ name: 'sum', columns: ['sum', 'least', 'most', 'measured', 'standardError'], rows: [row] }]
    },
    samples: () => simulation()?.mean?.samples,
  }
}
