import binary from '../kernels/data/vectors.as.ts?wasm'
import { lazyKernel } from '../kernels/instantiate'

const PAGE_BYTES = 65_536

/** A kernel's memory, cleared and cut into vectors of these lengths. They last until the next call on that kernel. */
export function carve({ heap, memory }: { heap(): number; memory: WebAssembly.Memory }, lengths: number[]) {
  let end = heap()
  const starts = lengths.map((length) => {
    const start = end
    end += 16 * Math.ceil(length / 2)
    return start
  })
  if (end > memory.buffer.byteLength) memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES))
  new Uint8Array(memory.buffer).fill(0, heap(), end)
  return lengths.map((length, i) => new Float64Array(memory.buffer, starts[i], length))
}

const kernel = lazyKernel<{
  heap(): number
  dot(a: number, b: number, length: number): number
  add(y: number, factor: number, x: number, length: number): void
  turn(a: number, b: number, cos: number, sin: number, length: number): void
}>(binary)

/** Vectors of zeros for `simd` to work on. They last until the next call. */
export const scratch = (count: number, length: number): Float64Array[] =>
  carve(kernel(), new Array<number>(count).fill(length))

/** Only for vectors from `scratch`. A `length` keeps to their first entries. */
export const simd = {
  dot: (a: Float64Array, b: Float64Array, length = a.length): number =>
    kernel().dot(a.byteOffset, b.byteOffset, length),
  /** y += factor·x. */
  add: (y: Float64Array, factor: number, x: Float64Array, length = y.length): void =>
    kernel().add(y.byteOffset, factor, x.byteOffset, length),
  /** (a, b) ← (cos·a − sin·b, sin·a + cos·b). */
  turn: (a: Float64Array, b: Float64Array, cos: number, sin: number): void =>
    kernel().turn(a.byteOffset, b.byteOffset, cos, sin, a.length),
}
