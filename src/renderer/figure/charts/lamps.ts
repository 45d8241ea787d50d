import type { Lamp, Lamps } from '@shared/math/lamps'
import type { Box, Point } from '../geometry'
import { circle, legend, type LegendEntry, linePath, type Marks, shape, text } from '../marks'
import { sizes } from '../theme'
import { numberTex } from './format'

const names = {
  mean: { en: 'mean', zh: '均值' },
  covariance: { en: 'covariance', zh: '协方差' },
  shape: { en: 'Gaussian shape', zh: '高斯形状' },
}
const keys = ['mean', 'covariance', 'shape'] as const

/** A tick or a cross as well as a colour. Without a verdict the lamp is unlit. */
export function lampMark([x, y]: Point, pass: boolean | undefined): Marks {
  if (pass === undefined) return circle([x, y], 12, { stroke: 'outline' })
  const sign = pass
    ? linePath([
        [x - 6, y],
        [x - 2, y + 5],
        [x + 6, y - 5],
      ])
    : linePath([
        [x - 5, y - 5],
        [x + 5, y + 5],
      ]) +
      linePath([
        [x - 5, y + 5],
        [x + 5, y - 5],
      ])
  return [circle([x, y], 13, { fill: pass ? 'good' : 'bad' }), shape(sign, { stroke: 'ground', width: 3 })]
}

const entry = (key: keyof Lamps, lamp?: Lamp): LegendEntry => ({
  words: names[key],
  ink: lamp && (lamp.pass ? 'good' : 'bad'),
  swatch: (at) => lampMark(at, lamp?.pass),
})

export const lampRow = (lamps: Lamps | undefined, at: Point, width: number): Marks =>
  legend(
    keys.map((key) => entry(key, lamps?.[key])),
    at,
    { width, size: sizes.least },
  )

/** Each lamp with its statistic and its tolerance, in a box of its own. */
export const lampList = (lamps: Lamps | undefined, boxes: Box[]): Marks =>
  keys.map((key, i) => {
    const [lamp, box] = [lamps?.[key], boxes[i]]
    const y = box.y + 20
    const reading = lamp && `$${numberTex(lamp.statistic)}${lamp.pass ? '\\le' : '>'}${numberTex(lamp.tolerance)}$`
    return [
      legend([entry(key, lamp)], [box.x, y], { size: sizes.heading }),
      !!reading &&
        text({ en: `gap ${reading}, its tolerance`, zh: `偏差 ${reading}（容差）` }, [box.x + 34, y + 34], {
          size: sizes.small,
          ink: 'muted',
          width: box.width - 34,
        }),
    ]
  })
