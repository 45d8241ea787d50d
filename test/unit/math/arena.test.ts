import { expect, test } from 'vitest'
import { Arena } from '@shared/kernels/arena'

function arenaOf(options = {}) {
  const kernel = { memory: new WebAssembly.Memory({ initial: 1 }), heapStart: () => 64 }
  return new Arena(() => kernel, options)
}

test('allocations start on whole vectors, and a scope frees its own even when it fails', () => {
  const arena = arenaOf()
  expect(arena.allocate([1, 17])).toEqual([64, 80])
  expect(() => arena.scope(() => arena.allocate([1000]).missing())).toThrow(TypeError)
  expect(arena.top).toBe(112)
})

test('arrays come cleared, also after the memory has grown', () => {
  const arena = arenaOf()
  arena.float64Arrays([4])[0].fill(7)
  arena.reset()
  const [small, large] = arena.float64Arrays([4, 100_000])
  expect([[...small], large.length]).toEqual([[0, 0, 0, 0], 100_000])
})

test('a fixed arena refuses to grow, which would detach its views', () => {
  expect(() => arenaOf({ fixedBytes: 65_536 }).allocate([200_000])).toThrow(RangeError)
})
