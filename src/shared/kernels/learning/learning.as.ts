export { copyColumns, couple, crossEntropies, descend } from './coupling.as'
export { multiplyPacked, packColumns, packRows } from './packed.as'
export { gather, locate, scatter } from './grid.as'
export { multiply } from './product.as'
export { orthonormalise, standardise, transpose } from './matrix.as'
export { adam, multiplyEntries, sine, softRamp } from './network.as'
export { eppsPulley, repulsion } from './objectives.as'

/** The first address after the kernel's static data. The caller's `Arena` allocates from here. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}
