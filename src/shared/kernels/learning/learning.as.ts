export { gather, locate, scatter } from './grid.as'
export { multiply, orthonormalise, transpose } from './matrix.as'
export { adam, multiplyEntries, sine, softRamp } from './network.as'
export { eppsPulley, repulsion } from './objectives.as'

/** Where the memory that belongs to the caller begins. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}
