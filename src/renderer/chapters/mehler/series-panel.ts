import { centre, centredIn, rows, units } from '../../figure/geometry'
import { math, text } from '../../figure/marks'
import { foldable, type Panel } from '../../figure/panel'
import { sizes } from '../../figure/theme'
import type { Settings } from './settings'

const LEFT = "p(z'\\mid z)"
const SUM = "=\\varphi(z')\\,\\textstyle\\sum_{d=0}^{\\infty}\\rho^d\\,"
const NORMALISED = `${SUM}\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')`
const FACTORIAL = `${SUM}\\mathrm{He}_d(z)\\,\\mathrm{He}_d(z')/d!`

const SCALING = '$\\mathrm{he}_d=\\mathrm{He}_d/\\sqrt{d!}$'
const names = {
  en: `$\\varphi$ is the density of $\\mathcal N(0,1)$, and ${SCALING}`,
  zh: `$\\varphi$ 是 $\\mathcal N(0,1)$ 的密度，${SCALING}`,
}

const LINE = 56
const NOTE = 34
/** From this width, both forms stand in one line. */
const WIDE = 1200

/** The kernel's series. Where it is written with He_d, a line under it names φ and ties the two forms together. */
export function seriesPanel(form: Settings['form']): Panel {
  const hasNote = form !== 'normalised'
  const [height, widest] = [LINE + (hasNote ? NOTE : 0), form === 'both' ? WIDE : 720]
  const tallest = form === 'both' ? height + LINE : height
  function linesIn(width: number): string[] {
    if (form !== 'both') return [LEFT + (hasNote ? FACTORIAL : NORMALISED)]
    return width >= WIDE ? [LEFT + NORMALISED + FACTORIAL] : [LEFT + NORMALISED, FACTORIAL]
  }
  return {
    id: 'formula',
    name: { en: 'Mehler’s formula', zh: 'Mehler 公式' },
    shape: foldable(widest, height, tallest, { maxWidth: widest + 80, maxHeight: tallest }),
    draw(box) {
      const lines = linesIn(box.height < tallest - 1 ? Infinity : box.width)
      const block = centredIn(box, { height: height + LINE * (lines.length - 1) })
      const places = rows(block, [...lines.map(() => 1), units(height - LINE)], 0).map(centre)
      const style = { align: 'centre', width: box.width } as const
      return [
        lines.map((tex, i) => math(tex, places[i], { ...style, size: hasNote && box.width < 720 ? 29 : 36 })),
        hasNote && text(names, places[lines.length], { ...style, size: sizes.body, ink: 'muted' }),
      ]
    },
  }
}
