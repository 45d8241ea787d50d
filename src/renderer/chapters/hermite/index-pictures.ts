import { memoize } from '@shared/base/memoize'
import { range } from '@shared/base/numbers'
import { hermite, plainHermite } from '@shared/math/hermite'
import { binCentre } from '@shared/math/tally'
import { filledEntry } from '../../figure/charts/estimates'
import { type Axis, belowHeading, caption, heading, plot } from '../../figure/charts/plot'
import { type Box, boxAround, centre, centredIn, type Point, rows, units } from '../../figure/geometry'
import { legend, line, type Marks, math, rect } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import { plainName, polynomialTex } from './polynomial-tex'
import { type Context, indexDegrees } from './settings'

const PIXELS = { min: -2.6, max: 2.6, bins: 96 }
const LAST = indexDegrees.max
const INDICES = range(0, LAST).flatMap((second) => range(0, LAST).map((first) => [first, second]))

/** The colours level off, since the corners of a polynomial would otherwise wash out its middle. */
const colours = memoize((index: string) => {
  const { bins } = PIXELS
  const degrees: number[] = JSON.parse(index)
  const [across, up] = degrees.map((d) => range(0, bins - 1).map((bin) => hermite(d, binCentre(PIXELS, bin))))
  return new Float32Array(bins * bins).map((_, at) =>
    Math.tanh(across[at % bins] * up[bins - 1 - Math.floor(at / bins)]),
  )
}, INDICES.length)

const picture = (box: Box, index: number[]): Marks => ({
  type: 'heat',
  box,
  columns: PIXELS.bins,
  values: colours(JSON.stringify(index)),
})

/** The pictures, with α₁ rising to the right and α₂ upwards, over the diagonals of equal total degree. */
function gridMarks({ settings: { alpha1, alpha2 }, change }: Context, room: Box): Marks {
  const pitch = Math.min(room.height / (LAST + 1.45), room.width / (LAST + 1.6))
  const stride = Math.min(room.width / (LAST + 1.6), 1.3 * pitch)
  const box = centredIn(room, { width: (LAST + 1.6) * stride, height: (LAST + 1.45) * pitch })
  const radius = (pitch - 38) / 2
  const at = (first: number, second: number): Point => [
    box.x + (first + 0.5) * stride,
    box.y + (LAST - second) * pitch + radius + 6,
  ]
  const diagonals = range(0, 2 * LAST).map((total) => {
    const [most, isChosen] = [Math.min(total, LAST), total === alpha1 + alpha2]
    const along = (beyond: number) => at(most + beyond, total - most - beyond)
    return [
      isChosen && line([at(total - most, most), along(0.86)], { stroke: 'accentSoft', width: 0.8 * radius }),
      line([at(total - most, most), along(0.72)], isChosen ? { stroke: 'accent', width: 5 } : { stroke: 'dust' }),
      math(isChosen ? `\\mathbf{${total}}` : `${total}`, along(0.86), {
        size: sizes.heading,
        align: 'centre',
        ink: isChosen ? 'accent' : 'muted',
      }),
    ]
  })
  const tiles = INDICES.map(([first, second]): Marks => {
    const [x, y] = at(first, second)
    const [tile, isChosen] = [boxAround([x, y], radius), first === alpha1 && second === alpha2]
    return [
      picture(tile, [first, second]),
      isChosen && rect(boxAround([x, y], radius + 2), { stroke: 'ink', width: 5 }, 3),
      math(`(${first},${second})`, [x, y + radius + 18], {
        size: sizes.least,
        align: 'centre',
        ink: isChosen ? 'ink' : 'muted',
      }),
      {
        type: 'grip',
        id: `index-${first}-${second}`,
        box: tile,
        cursor: 'pointer',
        label: { en: `Choose α = (${first}, ${second})`, zh: `选择 α = (${first}, ${second})` },
        press: () => change({ alpha1: first, alpha2: second }),
      },
    ]
  })
  return [diagonals, tiles]
}

export const gridPanel = (context: Context): Panel => ({
  id: 'grid',
  name: { en: 'The grid of indices', zh: '多重指标网格' },
  shape: atLeast(NARROW, 600, { maxHeightPerWidth: 1.35, maxWidth: 1000 }),
  draw(box) {
    const [tiles, note] = rows(belowHeading(box), [1, units(box.width < 800 ? 64 : 32)], 4)
    return [
      heading(
        {
          en: 'A degree for each axis: $\\alpha=(\\alpha_1,\\alpha_2)$',
          zh: '每个坐标各有一个阶数：$\\alpha=(\\alpha_1,\\alpha_2)$',
        },
        box,
      ),
      gridMarks(context, tiles),
      caption(
        {
          en: 'Each diagonal has one total degree, $|\\alpha|=\\alpha_1+\\alpha_2$.',
          zh: '同一条对角线上，总阶数 $|\\alpha|=\\alpha_1+\\alpha_2$ 相同。',
        },
        note,
      ),
    ]
  },
  tables: () => [
    { name: 'indices', columns: ['alpha1', 'alpha2', 'totalDegree'], rows: INDICES.map(([a, b]) => [a, b, a + b]) },
  ],
})

function factorTex(degree: number, axis: number): string {
  const tex = polynomialTex(degree, `z_${axis}`)
  return degree > 1 ? `(${tex})` : tex
}

export const chosenPanel = ({ settings: { alpha1, alpha2 } }: Context): Panel => ({
  id: 'chosen',
  name: { en: 'One, written out', zh: '写出其中一个' },
  shape: atLeast(NARROW, 440, { maxHeightPerWidth: 1.1, maxWidth: 760 }),
  draw(box) {
    const [formula, room, key] = rows(box, [units(92), 1, units(30)], 6)
    const side = Math.min(room.width - 120, room.height - 74)
    const axis: Axis = { domain: [PIXELS.min, PIXELS.max], ticks: [-2, 0, 2] }
    const frame = centredIn(room, { width: side + 86, height: side + 74 })
    const chart = plot(frame, { ...axis, label: '$z_1$' }, axis, { left: 74 })
    const style = { size: 30, align: 'centre', width: box.width } as const
    const factors = `${plainName(alpha1)}(z_1)\\cdot${plainName(alpha2)}(z_2)`
    return [
      math(`${plainName(`(${alpha1},${alpha2})`)}(z)=${factors}`, [centre(box)[0], formula.y + 18], style),
      math(`=${factorTex(alpha1, 1)}\\cdot ${factorTex(alpha2, 2)}`, [centre(box)[0], formula.y + 64], {
        ...style,
        ink: 'accent',
      }),
      chart.axes,
      math('z_2', [frame.x - 6, centre(chart.area)[1]], { size: sizes.small, ink: 'muted' }),
      picture(chart.area, [alpha1, alpha2]),
      legend(
        [
          filledEntry({ en: 'positive', zh: '正' }, { fill: signedInks.positive }),
          filledEntry({ en: 'negative', zh: '负' }, { fill: signedInks.negative }),
        ],
        [centre(chart.area)[0], centre(key)[1]],
        { align: 'centre' },
      ),
    ]
  },
  tables() {
    const places = range(-10, 10).map((i) => i / 4)
    const rows = places.flatMap((x) => places.map((y) => [x, y, plainHermite(alpha1, x) * plainHermite(alpha2, y)]))
    return [{ name: 'chosen', columns: ['z1', 'z2', 'value'], rows }]
  },
})
