import { fixed, range } from '@shared/base/numbers'
import { readoutTex } from '@shared/base/readout'
import { noiseOf, type StepMoments } from '@shared/engine/jobs/stationarity'
import { halfWidth, type Measurement } from '@shared/math/statistics'
import { binCentre } from '@shared/math/tally'
import { dotEntry, dotWithInterval, filledEntry, lineEntry, measuredDots } from '../../figure/charts/estimates'
import { roundedHalfWidth } from '../../figure/charts/format'
import { matrixMarks } from '../../figure/charts/matrix'
import { type Plot, plot, roundUp } from '../../figure/charts/plot'
import { type Box, centre, columns, inset, type Point, units } from '../../figure/geometry'
import { legend, line, type Marks, math, rect, text } from '../../figure/marks'
import { sizes } from '../../figure/theme'
import type { StepAssessment } from './stationarity-finding'
import { bell, bellPoints, dashed, measuredEntry, scatter, worked } from './worked'

type Moments = StepMoments | undefined

const noiseWord = { en: 'noise', zh: '噪声' }
const noTicks = (height: number) => ({ domain: [0, height] as const, ticks: [] })
const upright = (height: number): Point[] => [0, height].map((y) => [0, y])

/** A measurement along the horizontal axis. */
function levelDot(chart: Plot, y: number, measurement: Measurement): Marks {
  const at = (side: number) => chart.at(measurement.measured + side * halfWidth(measurement), y)
  return dotWithInterval(at(0), at(-1), at(1))
}

export function meanMarks(box: Box, { step, noiseTex }: StepAssessment, pairs: Point[], moments: Moments): Marks {
  const mean = moments?.means[2]
  const words = {
    title: { en: 'The mean stays 0', zh: '均值仍然是 0' },
    lines: [`$\\mathbb E\\,z'=\\rho\\cdot0+${noiseTex}\\cdot0=0$`],
    key: [lineEntry('$0$'), ...(mean ? [measuredEntry(mean)] : [])],
  }
  const terms = [([z]: Point) => step.rho * z, ([z, next]: Point) => next - step.rho * z, ([, next]: Point) => next]
  return worked(box, words, (room) => {
    const chart = plot(room, { domain: [-4, 4], ticks: [-3, 0, 3] }, noTicks(3), { left: 74 })
    return [
      chart.axes,
      terms.map((term, row) => [
        text(['$\\rho z$', noiseWord, "$z'$"][row], [room.x, chart.y(2.5 - row)]),
        scatter(
          chart,
          pairs.map((pair, i) => [term(pair), 2.2 - row + (0.6 * i) / pairs.length]),
        ),
      ]),
      chart.trace(upright(3)),
      moments?.means.map((each, row) => each && levelDot(chart, 2.5 - row, each)),
    ]
  })
}

const SHARES = [
  { fill: 'accentSoft', stroke: 'accent', width: 2.5 },
  { fill: 'panel', stroke: 'outline', width: 2.5 },
] as const

export function varianceMarks(box: Box, assessment: StepAssessment, moments: Moments): Marks {
  const { step, variance, varianceTex, varianceHeading } = assessment
  const shares = [step.rho ** 2, noiseOf(step) ** 2]
  // Four decimals hold the square of any ρ on the slider.
  const rounded = shares.map((share) => +share.toFixed(4))
  const relation = Math.abs(rounded[0] + rounded[1] - +varianceTex) < 1e-9 ? '=' : '\\approx '
  const factor = step.gain === 1 ? '' : `${readoutTex(step.gain)}^2`
  const words = {
    title: varianceHeading,
    lines: [
      `$\\mathrm{Var}\\,z'=\\rho^2+${factor}(1-\\rho^2)$`,
      `$\\phantom{\\mathrm{Var}\\,z'}${relation}${rounded.join('+')}${relation}${varianceTex}$`,
    ],
    key: moments?.variance ? [measuredEntry(moments.variance)] : [],
  }
  return worked(box, words, (room) => {
    const end = variance > 1.9 ? 4.3 : variance > 1.15 ? 2.1 : 1.25
    const chart = plot(
      room,
      { domain: [0, end], ticks: end > 2 ? range(0, Math.floor(end)) : [0, 0.5, 1] },
      noTicks(1),
      { left: 12 },
    )
    const [top, foot] = [chart.area.y + 42, chart.y(0.1)]
    const edges = [0, shares[0], variance].map(chart.x)
    return [
      chart.axes,
      legend(
        [
          filledEntry({ en: 'kept from $z$', zh: '$z$ 留下的' }, SHARES[0]),
          filledEntry({ en: 'added by noise', zh: '噪声补上的' }, SHARES[1]),
        ],
        [room.x, room.y + 20],
        { width: room.width },
      ),
      SHARES.map((style, i) =>
        rect({ x: edges[i], y: top, width: edges[i + 1] - edges[i], height: foot - top }, style),
      ),
      line([[chart.x(1), top - 10], chart.at(1, 0)], dashed),
      moments?.variance && levelDot(chart, chart.valueAt([0, (top + foot) / 2])[1], moments.variance),
    ]
  })
}

/** A Gaussian that is narrower than this is drawn as a spike. */
export const POINT_VARIANCE = 1e-5

const collapsed = {
  title: { en: 'Only a point is left', zh: '只剩下一个点' },
  lines: [
    { en: 'Nothing is kept and nothing is added', zh: '既没有保留什么，也没有加入什么' },
    { en: "so $z'=0$", zh: "所以 $z'=0$" },
  ],
}

export function gaussianMarks(box: Box, { step, variance, varianceTex }: StepAssessment, moments: Moments): Marks {
  const faint = { stroke: 'outline', width: 2 } as const
  const gaussian = {
    title: { en: 'The shape stays Gaussian', zh: '形状仍然是高斯的' },
    lines: [
      { en: 'Independent Gaussians add to a Gaussian', zh: '独立的高斯变量之和仍是高斯变量' },
      { en: `so $z'\\sim\\mathcal N(0,${varianceTex})$`, zh: `所以 $z'\\sim\\mathcal N(0,${varianceTex})$` },
    ],
  }
  const words = {
    ...(variance > 0 ? gaussian : collapsed),
    key: [lineEntry('$\\rho z$', faint), lineEntry(noiseWord, dashed), lineEntry("$z'$")],
  }
  return worked(box, words, (room) => {
    const top = roundUp(Math.max(1, 1.06 * bell(Math.max(variance, 0.01))(0)))
    const chart = plot(room, { domain: [-4, 4], ticks: [-3, 0, 3] }, { domain: [0, top], ticks: 2 })
    const curve = (spread: number) => (spread < POINT_VARIANCE ? upright(top) : bellPoints(spread))
    return [
      chart.axes,
      chart.trace(curve(step.rho ** 2), faint),
      chart.trace(curve(noiseOf(step) ** 2), dashed),
      chart.trace(curve(variance)),
      moments &&
        measuredDots(
          chart,
          moments.histogram.map((density, bin) => (Math.abs(binCentre(moments.bins, bin)) < 4 ? density : undefined)),
          (bin) => binCentre(moments.bins, bin),
        ),
    ]
  })
}

export function covarianceMarks(box: Box, { step: { rho } }: StepAssessment, pairs: Point[], moments: Moments): Marks {
  const widest = fixed(Math.max(0, ...(moments?.covariance.flat().map((entry) => roundedHalfWidth(entry)) ?? [])), 3)
  const words = {
    title: { en: 'The noise adds no covariance', zh: '噪声不贡献协方差' },
    lines: [
      "$\\mathrm{Cov}(z',z)=\\rho\\,\\mathrm{Cov}(z,z)+0$",
      `$\\phantom{\\mathrm{Cov}(z',z)}=\\rho I=${readoutTex(rho)}\\,I$`,
    ],
    key: [
      lineEntry({ en: 'slope $\\rho$', zh: '斜率 $\\rho$' }),
      dotEntry({ en: `measured, $\\pm${widest}$`, zh: `实测值，$\\pm${widest}$` }),
    ],
  }
  return worked(box, words, (room) => {
    const [left, right] = columns(room, [units(Math.min(room.width - 200, 1.3 * room.height)), 1], 8)
    const axis = { domain: [-3.5, 3.5] as const, ticks: [] }
    const chart = plot(inset(left, { bottom: 24 }), axis, axis, { left: 28 })
    const label = { size: sizes.small, ink: 'muted', align: 'centre' } as const
    return [
      chart.axes,
      line([chart.at(-3.5, -3.5), chart.at(-3.5, 3.5)], { stroke: 'outline', width: 1.5 }),
      math("z'", [left.x + 10, chart.y(0)], label),
      math('z', [chart.x(0), chart.y(-3.5) + 14], label),
      scatter(chart, pairs),
      chart.curve((z) => rho * z),
      moments &&
        matrixMarks(
          '',
          moments.covariance.map((row) => row.map(({ measured }) => measured)),
          centre(right),
          { size: 24, decimals: 3 },
        ),
    ]
  })
}
