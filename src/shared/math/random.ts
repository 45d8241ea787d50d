import { lazyKernel } from '../kernels/instantiate'
import binary from '../kernels/random/normals.as.ts?wasm'

/**
 * Names a random stream: the seed, what the numbers are for, then any 32-bit counters. Streams with different names
 * are independent, and a longer draw from a stream begins with the shorter one.
 */
export type Stream = readonly [seed: number, purpose: string, ...counters: number[]]

const kernel = lazyKernel<{
  buffer(): number
  capacity(): number
  clearKey(): void
  extendKey(word: number): void
  startStream(): void
  mixNormals(count: number, keep: number, gain: number): void
  fillUniforms(count: number): void
}>(binary)

/** Passes `values` through the kernel's buffer, a block at a time. */
function transform([seed, purpose, ...counters]: Stream, values: Float32Array, apply: (count: number) => void): void {
  const { buffer, capacity, clearKey, extendKey, startStream, memory } = kernel()
  clearKey()
  extendKey(seed)
  for (let i = 0; i < purpose.length; i++) extendKey(purpose.charCodeAt(i))
  for (const counter of counters) extendKey(counter)
  startStream()

  const block = new Float32Array(memory.buffer, buffer(), capacity())
  for (let start = 0; start < values.length; start += block.length) {
    const part = values.subarray(start, start + block.length)
    block.set(part)
    apply(part.length)
    part.set(block.subarray(0, part.length))
  }
}

/** values ← keep·values + gain·η, with η standard normal. */
export function mixNormals(stream: Stream, values: Float32Array, keep: number, gain: number): void {
  transform(stream, values, (count) => kernel().mixNormals(count, keep, gain))
}

export function normals(stream: Stream, count: number): Float32Array<ArrayBuffer> {
  const values = new Float32Array(count)
  mixNormals(stream, values, 0, 1)
  return values
}

/** Uniform numbers strictly between 0 and 1. */
export function uniforms(stream: Stream, count: number): Float32Array<ArrayBuffer> {
  const values = new Float32Array(count)
  transform(stream, values, kernel().fillUniforms)
  return values
}
