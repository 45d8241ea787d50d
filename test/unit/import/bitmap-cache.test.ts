import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BitmapCache, type Wanted } from '@renderer/draw/bitmap-cache'

const nextTask = () => new Promise((resolve) => setTimeout(resolve))
const square = (data: string, side = 10): Wanted => ({ data, width: side, height: side })

function cacheOf(budget: number) {
  const made: (Wanted & { closed: boolean; close(): void })[] = []
  const cache = new BitmapCache(async (wanted) => {
    if (wanted.data === 'damaged') throw new Error('Not a picture')
    const image = { ...wanted, closed: false, close: () => void (image.closed = true) }
    made.push(image)
    return image
  }, budget)
  /** Asks as an export does, and returns the number of rounds. */
  async function resolve(wanted: Wanted[]): Promise<number> {
    for (let rounds = 0; rounds < 50; rounds++) {
      const loading = cache.load(wanted)
      if (!loading) return rounds
      await loading
    }
    throw new Error('The pictures were never all ready')
  }
  return { cache, made, resolve }
}

test('copies of a picture share one decoding, and another size stands in meanwhile', async () => {
  const { cache, made, resolve } = cacheOf(1e6)
  await resolve([square('ab'), square(['a', 'b'].join(''))])
  expect(made).toHaveLength(1)
  const loading = cache.load([square('ab', 40)])
  expect(cache.nearest('ab', 40)?.width).toBe(10)
  await loading
  expect([5, 10, 11, 99].map((width) => cache.nearest('ab', width)?.width)).toEqual([10, 10, 40, 40])
})

test('damaged data is tried once', async () => {
  const { cache, resolve } = cacheOf(1e6)
  expect([await resolve([square('damaged')]), await resolve([square('damaged')])]).toEqual([1, 0])
  expect([cache.isDamaged('damaged'), cache.isDamaged('unseen')]).toEqual([true, false])
})

test('a long deck stays within the budget, and the least recently used go first', async () => {
  const { made, resolve } = cacheOf(1300)
  for (const name of 'abcadaea') {
    await resolve([square(name)])
    await nextTask()
  }
  expect(made.filter(({ closed }) => !closed).map(({ data }) => data)).toEqual(['a', 'd', 'e'])
})

test('whatever callers wait for is there when they paint, however small the budget', async () => {
  const wanted = fc.tuple(fc.constantFrom(...'abc'), fc.integer({ min: 1, max: 9 })).map((each) => square(...each))
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(wanted), { maxLength: 4 }), async (callers) => {
      const { cache, resolve } = cacheOf(0)
      const paint = async (marks: Wanted[]) => {
        await resolve(marks)
        for (const { data, width } of marks) expect(cache.nearest(data, width)).toMatchObject({ width, closed: false })
      }
      await Promise.all(callers.map(paint))
    }),
    { seed: 12 },
  )
})
