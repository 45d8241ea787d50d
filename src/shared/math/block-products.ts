import { type Block, heap, kernel, reserve, withScratch } from './scratch'

const PANEL = 4
/** A panel this long fits the first cache, and a band of panels the second. */
const [DEPTH, BAND] = [256, 128]

function packed(block: Block): number {
  const panels = reserve((block.rows + PANEL) * block.columns)
  kernel().pack(panels, block.start, block.rows, block.columns, block.rowStep, block.columnStep)
  return panels
}

function addBands(sums: Block, factor: number, a: Block, b: Block, isLower: boolean): void {
  for (let k = 0; k < a.columns; k += DEPTH)
    withScratch(() => {
      const depth = Math.min(DEPTH, a.columns - k)
      const left = packed(a.part(0, k, a.rows, depth))
      const right = a === b ? left : packed(b.part(0, k, b.rows, depth))
      for (let j = 0; j < b.rows; j += BAND) {
        const i = isLower ? j : 0
        const { start, rows, columns, rowStep } = sums.part(i, j, a.rows, BAND)
        kernel().addPanelProducts(
          start,
          rows,
          columns,
          rowStep,
          factor,
          left + i * depth,
          right + j * depth,
          depth,
          isLower,
        )
      }
    })
}

/** sums += factor·abᵀ. Only a and b may be transposed blocks. */
export const addProduct = (sums: Block, factor: number, a: Block, b: Block): void => addBands(sums, factor, a, b, false)

/** sums += factor·aaᵀ, on and below the diagonal. What lies above it is left undefined. */
export const addSquare = (sums: Block, factor: number, a: Block): void => addBands(sums, factor, a, a, true)

/** Copies the entries below the diagonal to their places above it. */
export function mirrorLower(square: Block): Block {
  const memory = heap()
  for (let first = 0; first < square.rows; first += BAND)
    for (let j = 0; j < square.rows; j++)
      for (let i = Math.max(first, j + 1), end = Math.min(first + BAND, square.rows); i < end; i++)
        memory[square.at(j, i)] = memory[square.at(i, j)]
  return square
}
