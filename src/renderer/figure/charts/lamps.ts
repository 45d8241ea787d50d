import type { Phrase } from '@shared/base/phrase'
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

/** The verdict of each lamp that has one. */
export type Checks = Partial<Record<keyof Lamps, boolean | Pick<Lamp, 'pass'>>>

const verdictOf = (check: Checks['mean']) => (typeof check === 'object' ? check.pass : check)

export const lampEntry = (words: Phrase, pass?: boolean): LegendEntry & { words: Phrase } => ({
  words,
  ink: pass === undefined ? undefined : pass ? 'good' : 'bad',
  swatch: (at) => lampMark(at, pass),
})

export const lampRow = (checks: Checks | undefined, at: Point, width: number): Marks =>
  legend(
    keys.map((key) => lampEntry(names[key], verdictOf(checks?.[key]))),
    at,
    { width, size: sizes.least },
  )

/** The samples' reading is given only if it bears the verdict out: few samples miss a gap that is known to be there. */
function readingOf(pass: boolean, lamp: Lamp): Phrase {
  if (lamp.pass !== pass)
    return pass
      ? { en: 'holds, judged from the map itself', zh: '按映射本身判断，成立' }
      : { en: 'fails, unseen by these samples', zh: '不成立，但这些样本看不出' }
  const reading = `$${numberTex(lamp.statistic)}${pass ? '\\le' : '>'}${numberTex(lamp.tolerance)}$`
  return { en: `gap ${reading}, its tolerance`, zh: `偏差 ${reading}（容差）` }
}

/** Each lamp with what the samples read, in a box of its own. */
export const lampList = (checks: Checks | undefined, sampled: Lamps | undefined, boxes: Box[]): Marks =>
  keys.map((key, i) => {
    const [pass, box] = [verdictOf(checks?.[key]), boxes[i]]
    const y = box.y + 20
    return [
      legend([lampEntry(names[key], pass)], [box.x, y], { size: sizes.heading }),
      pass !== undefined &&
        sampled &&
        text(readingOf(pass, sampled[key]), [box.x + 34, y + 34], {
          size: sizes.small,
          ink: 'muted',
          width: box.width - 34,
        }),
    ]
  })
