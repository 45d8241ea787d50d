import { range } from '@shared/base/numbers'
import { hermiteProductMean } from '@shared/math/hermite'
import { filledEntry } from '../../figure/charts/estimates'
import { numberTex } from '../../figure/charts/format'
import { belowHeading, heading, plot, roundUp } from '../../figure/charts/plot'
import { type Box, centre, centredIn, grid, inset, rows, units } from '../../figure/geometry'
import { legend, linePath, type Marks, math, rect, shape, text } from '../../figure/marks'
import { atLeast, foldable, NARROW, type Panel } from '../../figure/panel'
import { signedInks, sizes } from '../../figure/theme'
import { VALUE_LABELS } from '../common/function-charts'
import { areasOf, weightedProduct } from './orthogonality-finding'
import { plainName } from './polynomial-tex'
import { measuredEntry, measureProduct } from './product-mean'
import { type Context, higherDegrees } from './settings'

const REACH = 6
const PLACES = range(-120, 120).map((i) => (REACH * i) / 120)
const areaStyle = (sign: keyof typeof signedInks) => ({ fill: signedInks[sign], opacity: 0.55 })
const productTex = (j: number | string, k: number | string) => `${plainName(j)}\\,${plainName(k)}`

function areaChart(box: Box, j: number, k: number): Marks {
  const points = PLACES.map((z) => [z, weightedProduct(j, k, z)] as const)
  const top = roundUp(Math.max(...points.map(([, y]) => Math.abs(y))))
  const chart = plot(
    box,
    { domain: [-REACH, REACH], ticks: [-4, -2, 0, 2, 4], label: '$z$' },
    { domain: [-top, top], ticks: [-top, 0, top] },
    VALUE_LABELS,
  )
  const area = (part: typeof Math.max, sign: keyof typeof signedInks) => {
    const outline = points.map(([z, y]) => chart.at(z, part(y, 0)))
    return shape(`${linePath([chart.at(-REACH, 0), ...outline, chart.at(REACH, 0)])}Z`, areaStyle(sign))
  }
  return [
    chart.axes,
    area(Math.max, 'positive'),
    area(Math.min, 'negative'),
    chart.trace(points, { stroke: 'ink', width: 2 }),
  ]
}

export function productPanel(context: Context): Panel {
  const { j, k } = context.settings
  const measured = measureProduct(context, [[j, k]])
  const exact = hermiteProductMean(j, k)
  return {
    id: 'product',
    name: { en: 'The average of a product', zh: '乘积的均值' },
    shape: {
      least: [
        { width: NARROW, height: 460 },
        { width: 600, height: 370 },
      ],
      maxHeightPerWidth: 1,
    },
    draw(box) {
      const [curve, numbers] = rows(belowHeading(box), [1, units(108)], 6)
      const [{ above, below }, mean] = [areasOf(j, k), measured()]
      const [up, down] = [above, below].map((area) => numberTex(area, 2))
      const at = (line: number) => [box.x, numbers.y + 16 + 38 * line] as const
      const average = `$\\mathbb E[${productTex(j, k)}]=${exact}$`
      return [
        heading(
          {
            en: `$${productTex(j, k)}$ times the Gaussian density`,
            zh: `$${productTex(j, k)}$ 乘以高斯密度`,
          },
          box,
        ),
        areaChart(curve, j, k),
        legend(
          [
            filledEntry({ en: `area above $${up}$`, zh: `上方面积 $${up}$` }, areaStyle('positive')),
            filledEntry({ en: `area below $${down}$`, zh: `下方面积 $${down}$` }, areaStyle('negative')),
          ],
          at(0),
        ),
        text({ en: `Above minus below, exactly: ${average}`, zh: `上方减下方，精确值：${average}` }, at(1), {
          width: box.width,
        }),
        mean && legend([measuredEntry(mean)], at(2)),
      ]
    },
    tables() {
      const [{ above, below }, mean] = [areasOf(j, k), measured()]
      return [
        mean && {
          name: 'product',
          columns: ['j', 'k', 'areaAbove', 'areaBelow', 'exact', 'measured', 'standardError'],
          rows: [[j, k, above, below, exact, mean.measured, mean.standardError]],
        },
      ]
    },
  }
}

/** Every product's average. A click chooses one. */
export function tablePanel({ settings, change }: Context): Panel {
  const degrees = range(0, Math.max(higherDegrees.min, settings.j, settings.k))
  const pairs = degrees.flatMap((j) => degrees.map((k) => [j, k]))
  return {
    id: 'table',
    name: { en: 'Table of averages', zh: '均值表' },
    shape: atLeast(480, 310, { maxWidth: 680, maxHeightPerWidth: 1.1 }),
    draw(box) {
      const body = belowHeading(box)
      const cells = grid(inset(body, { left: 66, top: 34 }), degrees.length, degrees.length, 4)
      const label = { size: sizes.small, ink: 'muted' } as const
      const average = `$\\mathbb E[${productTex('j', 'k')}]$`
      return [
        heading({ en: `${average}: 0, or $d!$ if $j=k=d$`, zh: `${average}：$j=k=d$ 时为 $d!$，否则为 0` }, box),
        pairs.map(([j, k], i) => {
          const [cell, value] = [cells[i], hermiteProductMean(j, k)]
          const isChosen = j === settings.j && k === settings.k
          return [
            j === 0 && math(k ? `${k}` : 'k=0', [centre(cell)[0], body.y + 12], { ...label, align: 'centre' }),
            k === 0 && math(j ? `${j}` : 'j=0', [cell.x - 10, centre(cell)[1]], { ...label, align: 'right' }),
            rect(cell, { fill: value ? 'accentSoft' : 'panel', stroke: isChosen ? 'accent' : undefined, width: 3 }, 6),
            text(`${value}`, centre(cell), { align: 'centre', ink: value ? 'ink' : 'muted', bold: value !== 0 }),
            {
              type: 'grip',
              id: `product-${j}-${k}`,
              box: cell,
              cursor: 'pointer',
              label: { en: `Multiply degrees ${j} and ${k}`, zh: `把 ${j} 阶与 ${k} 阶相乘` },
              press: () => change({ j, k }),
            },
          ]
        }),
      ]
    },
    tables: () => [
      { name: 'averages', columns: ['j', 'k', 'exact'], rows: pairs.map(([j, k]) => [j, k, hermiteProductMean(j, k)]) },
    ],
  }
}

export const normalisedPanel: Panel = {
  id: 'normalised',
  name: { en: 'Scaled to size 1', zh: '归一化' },
  shape: foldable(780, 46, 100, { maxWidth: 900, maxHeight: 100 }),
  draw(box) {
    const parts = [
      {
        en: 'Scaled to size 1: $\\mathrm{he}_d=\\mathrm{He}_d/\\sqrt{d!}$',
        zh: '归一化：$\\mathrm{he}_d=\\mathrm{He}_d/\\sqrt{d!}$',
      },
      { en: 'so that $\\mathbb E[\\mathrm{he}_d^2]=1$', zh: '于是 $\\mathbb E[\\mathrm{he}_d^2]=1$' },
    ]
    const size = 29
    if (box.width < 780)
      return rows(centredIn(box, { height: 100 }), [1, 1], 0).map((row, i) =>
        text(parts[i], centre(row), { size, align: 'centre', width: box.width }),
      )
    const [first, second] = parts
    return text({ en: `${first.en}, ${second.en}`, zh: `${first.zh}，${second.zh}` }, centre(box), {
      size,
      align: 'centre',
    })
  },
}
