// L = 2n − 2Σcorr, a line a panel. The numbers are the exact ones of the scene's map.
import { lazy } from '@shared/base/memoize'
import { sum } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { exactCorrelation } from '@shared/math/spectrum'
import { nonzeroTex, numberTex } from '../../figure/charts/format'
import { lampMark } from '../../figure/charts/lamps'
import { centredIn, inset, right } from '../../figure/geometry'
import { math, rect, text, type Words } from '../../figure/marks'
import { atLeast, NARROW, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { MapStudy } from '../common/map-study'
import { unitVariances } from './loss-finding'

/** A coordinate of h. One that is constant has no correlation, and adds nothing to L. */
interface Term {
  variance: number
  correlation?: number
}

const covarianceOf = ({ variance, correlation = 0 }: Term) => variance * correlation
const lossOf = (term: Term) => 2 * (term.variance - covarianceOf(term))
const added = (values: number[]) => values.map((value) => numberTex(value)).join('+')
const short = (value: number) => numberTex(value).replace(/^0\./, '.')

interface Line {
  id: string
  name: Phrase
  tex: string
  numbers(terms: Term[]): Words
  holds?(): boolean | undefined
}

const HEIGHT = 142

function linePanel({ id, name, tex, numbers, holds }: Line, terms: () => Term[] | undefined): Panel {
  return {
    id,
    name,
    shape: atLeast(NARROW, HEIGHT, { maxWidth: 760, maxHeight: 176 }),
    draw(box) {
      const { x, y, width } = inset(centredIn(box, { height: HEIGHT }), { left: 18, right: 14 })
      const [known, verdict] = [terms(), holds?.()]
      return [
        rect(box, { fill: 'panel' }, 14),
        text(name, [x, y + 25], { size: sizes.small, bold: true, width: width - 30 }),
        holds && lampMark([right(box) - 27, y + 27], verdict),
        math(tex, [x, y + 68], { size: 29, width: width - 10 }),
        known && text(numbers(known), [x, y + 115], { size: 26, ink: verdict === false ? 'bad' : 'accent', width }),
      ]
    },
    tables() {
      const rows = terms()?.map((term, i) => [i + 1, term.variance, term.correlation ?? '', lossOf(term)])
      return [rows && { name: 'terms', columns: ['coordinate', 'variance', 'correlation', 'loss'], rows }]
    },
  }
}

/** Weight at degrees beyond those computed leaves the loss known only between bounds. */
const LAST_DIGIT = 1e-3

export function expansionPanels(study: MapStudy, rho: number): Panel[] {
  const terms = lazy(() =>
    study.spectrum?.components.map((component): Term => ({
      variance: component.variance,
      correlation: exactCorrelation(component, rho)?.value,
    })),
  )
  const equals = () => (study.loss && study.loss.high - study.loss.low > LAST_DIGIT ? '\\approx ' : '=')
  const total = (known: Term[]) => numberTex(sum(known.map(lossOf)))

  function lastLine(known: Term[]): Words {
    if (unitVariances(study) === 'no') {
      const list = known.map(({ variance }) => nonzeroTex(variance)).join(',\\ ')
      return { en: `Not here: $\\mathrm{Var}=${list}$`, zh: `这里不成立：$\\mathrm{Var}=${list}$` }
    }
    const correlations = known.map(({ correlation = 0 }) => correlation)
    const sign = unitVariances(study) === 'nearly' ? '\\approx ' : equals()
    const value = numberTex(2 * known.length - 2 * sum(correlations))
    return `$${sign}${2 * known.length}-2\\,(${added(correlations)})\\approx ${value}$`
  }

  const lines: Line[] = [
    {
      id: 'coordinates',
      name: { en: 'Take one coordinate at a time', zh: '逐个坐标来看' },
      tex: "L=\\textstyle\\sum_i\\mathbb E\\,(h_i(z')-h_i(z))^2",
      numbers: (known) =>
        `$${equals()}${added(known.map(lossOf))}${known.length > 1 ? `\\approx ${total(known)}` : ''}$`,
    },
    {
      id: 'square',
      name: { en: 'Expand; both ends have one distribution', zh: '展开平方；两端的分布相同' },
      tex: "L=2\\textstyle\\sum_i\\mathrm{Var}\\,h_i-2\\sum_i\\mathrm{Cov}(h_i(z),h_i(z'))",
      numbers(known) {
        const [variances, covariances] = [known.map(({ variance }) => variance), known.map(covarianceOf)]
        return `$${equals()}2\\cdot ${numberTex(sum(variances))}-2\\cdot ${numberTex(sum(covariances))}\\approx ${total(known)}$`
      },
    },
    {
      id: 'correlation',
      name: { en: 'Correlation is covariance over variance', zh: '相关系数是协方差除以方差' },
      tex: 'L=2\\textstyle\\sum_i\\mathrm{Var}\\,h_i\\,(1-\\mathrm{corr}_i)',
      numbers(known) {
        const product = ({ variance, correlation }: Term) =>
          correlation === undefined ? '0' : `${nonzeroTex(variance, 2)}(1{-}${short(correlation)})`
        const products = known.map(product)
        // Three products with powers of ten would not fit on the line.
        const isLong =
          products.length > 2 && known.some(({ variance }) => variance >= 1e3 || (variance > 0 && variance < 5e-3))
        return `$${equals()}2\\,[${(isLong ? [products[0], '\\cdots'] : products).join('{+}')}]$`
      },
    },
    {
      id: 'unit',
      name: { en: 'If every variance is 1', zh: '如果每个方差都是 1' },
      tex: 'L=2n-2\\textstyle\\sum_i\\mathrm{corr}_i',
      numbers: lastLine,
      holds: () => unitVariances(study) && unitVariances(study) !== 'no',
    },
  ]
  return lines.map((line) => linePanel(line, terms))
}
