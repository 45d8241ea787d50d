// Linear algebra in double precision. The exports take positions and steps that count doubles, not bytes.

export { addPanelProducts, pack } from './products.as'
export { substitute } from './triangular.as'
export { dot, rotateStrip, scaleAndAdd, updateRow } from './vectors.as'
export { addWaves } from './waves.as'

/** The first address after the kernel's static data. The caller's `Arena` allocates from here. */
export function heapStart(): usize {
  return (__heap_base + 63) & ~63
}
