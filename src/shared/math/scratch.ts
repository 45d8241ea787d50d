import { Arena } from '../kernels/arena'
import binary from '../kernels/data/vectors.as.ts?wasm'
import { lazyKernel } from '../kernels/instantiate'

const kernel = lazyKernel<{
  heapStart(): number
  dot(a: number, b: number, length: number): number
  add(y: number, factor: number, x: number, length: number): void
  rotate(a: number, b: number, cos: number, sin: number, length: number): void
}>(binary)
const arena = new Arena(kernel)

/** Allocates vectors of zeros for `simd` to work on. They are valid until the next call. */
export function scratch(count: number, length: number): Float64Array[] {
  arena.reset()
  return arena.float64Arrays(new Array<number>(count).fill(length))
}

/**
 * These operations take only vectors from `scratch`, which lie in the kernel's memory. `length` limits one to the first
 * entries.
 */
export const simd = {
  dot: (a: Float64Array, b: Float64Array, length = a.length): number =>
    kernel().dot(a.byteOffset, b.byteOffset, length),
  /** y += factor·x. */
  add: (y: Float64Array, factor: number, x: Float64Array, length = y.length): void =>
    kernel().add(y.byteOffset, factor, x.byteOffset, length),
  /** (a, b) ← (cos·a − sin·b, sin·a + cos·b). */
  rotate: (a: Float64Array, b: Float64Array, cos: number, sin: number): void =>
    kernel().rotate(a.byteOffset, b.byteOffset, cos, sin, a.length),
}
