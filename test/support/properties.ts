import fc from 'fast-check'

export const between = (min, max) => fc.double({ min, max, noNaN: true })

/** A seeded, quick property test. */
export const holds = (arbitraries, predicate, numRuns = 100) =>
  fc.assert(fc.property(...arbitraries, predicate), { seed: 7, numRuns })
