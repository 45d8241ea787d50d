import type { Typeface } from '@shared/base/font-faces'
import type { Formula } from './formula'

export const FONT_FAMILY = "'Source Sans 3 Variable', 'Noto Sans SC Variable', sans-serif"
export const CODE_FAMILY = `'Source Code Pro Variable', ${FONT_FAMILY.replace('sans-serif', 'monospace')}`

export const fontWeight = (bold = false): number => (bold ? 700 : 440)

export interface FontStyle {
  bold?: boolean
  /** The upright one, if this is absent. */
  typeface?: Typeface
}

/** All that a figure needs to know of fonts. A measure is missing while its font is still loading. */
export interface TextMetrics {
  /** The width of plain text, in ems. */
  width(text: string, font?: FontStyle): number | undefined
  /** Throws if the TeX is wrong. */
  formula(tex: string, display?: boolean): Formula | undefined
  /** Has the figure drawn again, and an export wait, until something else that text needs has loaded. */
  waitFor(loading: Promise<unknown>): void
}

/** A formula, once the fonts of any words in it have loaded too. */
export function readyFormula(metrics: TextMetrics, tex: string, display?: boolean): Formula | undefined {
  const formula = metrics.formula(tex, display)
  const widths = formula?.texts.map(({ text, bold }) => metrics.width(text, { bold }))
  return widths?.includes(undefined) ? undefined : formula
}
