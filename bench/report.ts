/** Prints one result beside its target. A miss fails the run. */
export function report(what: string, result: string, target?: string, met = true): void {
  const verdict = target ? (met ? 'met ' : 'MISS') : '    '
  console.log(`${verdict}  ${what}: ${result}${target ? `  (target: ${target})` : ''}`)
  if (!met) process.exitCode = 1
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]

export const median = (values: number[]): number => quantile(values, 0.5)

/** Median milliseconds of each contender, taking turns so that a busy machine slows them alike. */
export async function race(contenders: (() => unknown)[], rounds = 9): Promise<number[]> {
  const times = contenders.map((): number[] => [])
  for (let round = -2; round < rounds; round++)
    for (const [i, contender] of contenders.entries()) {
      const start = performance.now()
      await contender()
      if (round >= 0) times[i].push(performance.now() - start)
    }
  return times.map(median)
}

/** The median, with the least and the most. */
export const span = (values: number[], decimals: number) =>
  `${median(values).toFixed(decimals)} (${Math.min(...values).toFixed(decimals)} to ${Math.max(...values).toFixed(decimals)})`
