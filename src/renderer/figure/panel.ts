import type { Phrase } from '@shared/base/phrase'
import type { Box, Size } from './geometry'
import type { Marks } from './marks'

/** Plotted numbers, for CSV. */
export interface Table {
  name: string
  columns: string[]
  rows: (number | string)[][]
}

/** The room that a panel needs at the usual size of type, in figure units. */
export interface PanelShape {
  /** The least box that it can be drawn in, then any others, such as one narrow enough for a phone. */
  least: [Size, ...Size[]]
  /** Past these limits more room is of no use to it, and goes to its neighbours first. */
  maxWidth?: number
  maxHeight?: number
  maxHeightPerWidth?: number
}

export type Direction = 'row' | 'column'

/** Where the layout has put a panel among the others. */
export interface Placement {
  /** The direction of the group that the panel is in. */
  direction: Direction
  /** The id of the panel just before it in that group. */
  follows?: string
}

/** One part of a figure. Its functions are called only while it is shown, so a hidden panel asks for nothing. */
export interface Panel {
  /** Scenes and the command line name the panel by this, so it never changes. */
  id: string
  name: Phrase
  shape: PanelShape
  draw(box: Box, placement: Placement): Marks
  tables?(): (Table | undefined)[]
  /** How many pairs its measurements rest on so far, for the footer. */
  samples?(): number | undefined
  /** How many pairs it ends with, if that is not the scene's number. */
  finalSamples?: number
}

/** A share of the group's length, or `fit` for just what the item needs. */
export type Share = number | 'fit'

/** Panels that belong together, and the way that they lie on a wide screen. The layout may turn or fold a group. */
export interface Group {
  direction: Direction
  items: [Arrangement, Share][]
  gap: number
}

export type Arrangement = Panel | Group

const group =
  (direction: Direction, usualGap: number) =>
  (items: Arrangement[], shares: Share[] = [], gap = usualGap): Group => ({
    direction,
    items: items.map((item, i) => [item, shares[i] ?? 1]),
    gap,
  })

export const rowOf = group('row', 48)
export const columnOf = group('column', 24)

/** Lists the panels in reading order. */
export const panelsIn = (arrangement: Arrangement): Panel[] =>
  'items' in arrangement ? arrangement.items.flatMap(([item]) => panelsIn(item)) : [arrangement]

/** The same groups, with each panel replaced. */
export const mapPanels = (arrangement: Arrangement, replace: (panel: Panel) => Panel): Arrangement =>
  'items' in arrangement
    ? { ...arrangement, items: arrangement.items.map(([item, share]) => [mapPanels(item, replace), share]) }
    : replace(arrangement)

/** The width of a phone's one column. Every panel can be drawn this narrow. */
export const NARROW = 528

/** The shape of a chart or a table that is at least this large. */
export const atLeast = (width: number, height: number, limits?: Omit<PanelShape, 'least'>): PanelShape => ({
  least: [{ width, height }],
  ...limits,
})

/** The shape of a wide panel that folds to `narrowHeight` in a narrow box. */
export const foldable = (
  width: number,
  height: number,
  narrowHeight: number,
  limits?: Omit<PanelShape, 'least'>,
): PanelShape => ({
  least: [
    { width, height },
    { width: NARROW, height: narrowHeight },
  ],
  ...limits,
})
