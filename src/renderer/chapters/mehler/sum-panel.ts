import { lazy } from '@shared/base/memoize'
import { clamp } from '@shared/base/numbers'
import type { BoundedValue } from '@shared/math/spectrum'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { dotEntry, dotWithInterval, lineEntry } from '../../figure/charts/estimates'
import { boundsTex, intervalTex, numberTex } from '../../figure/charts/format'
import { caption, heading, plot } from '../../figure/charts/plot'
import { bottom, type Box, inset } from '../../figure/geometry'
import { legend, type Marks, rect, text } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { valueAxis } from '../common/function-charts'
import { assessSimulation, type Summed } from './functions-finding'
import type { Context } from './settings'

const verdicts = {
  agrees: { en: 'The two agree, within the 95% interval.', zh: '两者在 95% 区间内一致。' },
  misses: {
    en: 'The 95% interval misses the sum, as about one in twenty does.',
    zh: '这个 95% 区间没有包含级数和；平均每二十次约有一次如此。',
  },
  heavyTails: {
    en: 'A few rare pairs decide this average, so an interval would mislead. It needs more pairs.',
    zh: '这个均值由少数罕见的样本对决定，给出区间会误导人；需要更多样本对。',
  },
  allZero: { en: 'Every simulated product was 0, so there is no interval.', zh: '模拟出的乘积全是 0，所以没有区间。' },
}

/** Very large and very small values are written over one power of ten, which keeps their digits and their interval. */
function scaleOf(...values: number[]) {
  const size = Math.max(...values.map(Math.abs))
  const power = size >= 1e3 || (size > 0 && size < 1e-3) ? Math.floor(Math.log10(size)) : 0
  const tex = (digits: string, isCompound: boolean) =>
    power ? `${isCompound ? `(${digits})` : digits}{\\times}10^{${power}}` : digits
  return { unit: 10 ** power, tex }
}

/** The value, or its bounds where the unknown degrees would show in the digits. */
function boundedTex({ value, low, high }: BoundedValue): string {
  const { unit, tex } = scaleOf(low, high)
  const isWide = (high - low) / unit > 1e-3
  return tex(isWide ? boundsTex({ low: low / unit, high: high / unit }) : numberTex(value / unit), isWide)
}

function measuredTex({ measured, standardError }: Measurement, hasInterval: boolean): string {
  const { unit, tex } = scaleOf(measured, 2 * standardError)
  const scaled = { measured: measured / unit, standardError: standardError / unit }
  return tex(hasInterval ? intervalTex(scaled) : numberTex(scaled.measured), hasInterval)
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

export function sumPanel(context: Context, summed: () => Summed | undefined): Panel {
  const simulation = lazy(() => assessSimulation(context, summed()))
  return {
    id: 'sum',
    name: { en: 'The sum beside a simulation', zh: '级数和与模拟' },
    shape: atLeast(NARROW, 330, { maxWidth: 800, maxHeight: 330 }),
    draw(box) {
      const [shown, { mean, verdict } = { mean: undefined, verdict: undefined }] = [summed(), simulation()]
      const title = heading({ en: 'The sum, beside a simulation', zh: '级数和与模拟对照' }, box)
      if (!shown) return title
      const hasInterval = mean?.trust === 'sound'
      const [total, measured] = [boundedTex(shown.total), mean && measuredTex(mean, hasInterval)]
      const weighted = shown.correlation && `$\\sum w_d\\,\\rho^d=${boundedTex(shown.correlation)}$`
      return [
        title,
        legend(
          [lineEntry({ en: `all the terms add up to $${total}$`, zh: `各项之和 $${total}$` })],
          [box.x, box.y + 62],
        ),
        mean && legend([dotEntry({ en: `measured $${measured}$`, zh: `实测 $${measured}$` })], [box.x, box.y + 100]),
        numberLine({ ...inset(box, { top: 122 }), height: 80 }, shown.total, mean, hasInterval ? halfWidth(mean) : 0),
        verdict && caption(verdicts[verdict], { ...inset(box, { top: 212 }), height: 64 }),
        !!weighted &&
          text(
            {
              en: `Take off mean², divide by the variance: ${weighted}`,
              zh: `减去均值的平方，再除以方差：${weighted}`,
            },
            [box.x, Math.min(bottom(box) - 48, box.y + 282)],
            { width: box.width, lines: 2, ink: 'accent' },
          ),
      ]
    },
    tables() {
      const [total, mean] = [summed()?.total, simulation()?.mean]
      if (!total || !mean) return []
      const row = [total.value, total.low, total.high, mean.measured, mean.trust === 'sound' ? mean.standardError : '']
      return [{ name: 'sum', columns: ['sum', 'least', 'most', 'measured', 'standardError'], rows: [row] }]
    },
    samples: () => simulation()?.mean.samples,
  }
}
