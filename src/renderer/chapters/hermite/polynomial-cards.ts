import { range } from '@shared/base/numbers'
import { breakTex } from '@shared/formula/tex-lines'
import { factorial, plainHermite } from '@shared/math/hermite'
import { plot, roundUp } from '../../figure/charts/plot'
import { type Box, centre, centredIn, inset } from '../../figure/geometry'
import { type Marks, math, text } from '../../figure/marks'
import { atLeast, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import { bell } from '../common/function-charts'
import { plainName, polynomialTex } from './polynomial-tex'

const REACH = 3.2
const LINE = 34

function graph(box: Box, degree: number, top: number, left: number): Marks {
  const chart = plot(
    box,
    { domain: [-REACH, REACH], ticks: [-2, 0, 2], label: '$z$' },
    { domain: [-1.1 * top, 1.1 * top], ticks: [-top, 0, top] },
    { left },
  )
  return [
    bell(chart),
    chart.axes,
    chart.curve((z) => plainHermite(degree, z), { width: 4 }),
    degree === 0 &&
      text({ en: 'Gaussian', zh: '高斯分布' }, chart.at(0, -0.62 * top), {
        size: sizes.least,
        ink: 'muted',
        align: 'centre',
      }),
  ]
}

const tablesOf = (degree: number) => () => [
  {
    name: `polynomial of degree ${degree}`,
    columns: ['z', 'value'],
    rows: range(-32, 32).map((i) => [i / 10, plainHermite(degree, i / 10)]),
  },
]

/** One of the first four polynomials, which share their axes. */
export const firstCard = (degree: number): Panel => ({
  id: `he-${degree}`,
  name: { en: `Degree ${degree}`, zh: `${degree} 阶` },
  shape: atLeast(186, 220, { maxHeightPerWidth: 1.5, maxHeight: 340, maxWidth: 700 }),
  draw(room) {
    const box = centredIn(room, { height: 2 * room.width })
    return [
      math(`${plainName(degree)}=${polynomialTex(degree)}`, [centre(box)[0] + (box.width > 280 ? 14 : 0), box.y + 18], {
        size: box.width > 280 ? sizes.formula : sizes.body,
        align: 'centre',
        width: box.width,
      }),
      graph(inset(box, { top: 44 }), degree, 4, 40),
    ]
  },
  tables: tablesOf(degree),
})

export const higherCard = (degree: number): Panel => ({
  id: 'higher',
  name: { en: 'A higher degree', zh: '更高的阶' },
  shape: atLeast(390, 220, { maxHeightPerWidth: 0.9, maxHeight: 460 }),
  draw(box) {
    const size = box.width > 440 && degree < 6 ? sizes.formula : sizes.small
    const lines = breakTex(`${plainName(degree)}=${polynomialTex(degree)}`, box.width / size, 3)
    const top = roundUp(2.2 * Math.sqrt(factorial(degree)))
    return [
      lines.map((tex, i) => math(tex, [centre(box)[0], box.y + 18 + LINE * i], { size, align: 'centre' })),
      graph(inset(box, { top: 10 + LINE * lines.length }), degree, top, 74),
    ]
  },
  tables: tablesOf(degree),
})
