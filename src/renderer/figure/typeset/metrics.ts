import type { Formula } from './formula'

export const FONT_FAMILY = "'Source Sans 3 Variable', 'Noto Sans SC Variable', sans-serif"

export const fontWeight = (bold = false): number => (bold ? 700 : 440)

/** All that a figure needs to know of fonts. Either function returns nothing while its font is still loading. */
export interface TextMetrics {
  /** The width of plain text, in ems. */
  width(text: string, bold?: boolean): number | undefined
  /** Throws if the TeX is wrong. */
  formula(tex: string): Formula | undefined
}
