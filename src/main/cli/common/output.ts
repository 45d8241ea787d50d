import { fixed } from '@shared/base/numbers'
import { type Estimate, halfWidth } from '@shared/math/statistics'
import type { EngineOptions } from './options'

/** Rows of cells, each column aligned to the right. */
export function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('  ')).join('\n')
}

export const estimateHeadings = ['exact', 'measured', '95% interval']

export const estimateCells = (estimate: Estimate): string[] => [
  fixed(estimate.exact, 5),
  fixed(estimate.measured, 5),
  `± ${fixed(halfWidth(estimate), 5)}`,
]

export function print({ json }: EngineOptions, result: object, readable: string): void {
  process.stdout.write(`${json ? JSON.stringify(result, null, 2) : readable}\n`)
}
