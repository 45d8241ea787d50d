import { fixed } from '@shared/base/numbers'
import { type Estimate, halfWidth } from '@shared/math/statistics'
import type { EngineOptions } from './options'
import { Interrupted } from './signals'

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

/** Windows has no number for this signal, though its pipes break too. */
const SIGPIPE = 13

// A stream reports a failure to the write's callback and also as an event, which is fatal unless it is heard.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

const write = (stream: NodeJS.WriteStream, text: string) =>
  new Promise<NodeJS.ErrnoException | null | undefined>((resolve) => stream.write(text, resolve))

export const oneLine = (message: string): string => message.trim().replace(/\s*\n\s*/g, ' ')

/** Writes a message to standard error. If that fails, there is nowhere left to say so. */
export const say = async (message: string): Promise<void> =>
  void (await write(process.stderr, `mehler-lab: ${message}\n`))

/** Resolves once the text is written. A reader that has gone, as `head` does, ends the command in silence. */
export async function writeOut(text: string): Promise<void> {
  const error = await write(process.stdout, text)
  if (error?.code === 'EPIPE') throw new Interrupted(SIGPIPE)
  if (error) throw new Error(`Could not write to standard output (${error.message})`)
}

export const print = ({ json }: EngineOptions, result: object, readable: string): Promise<void> =>
  writeOut(`${json ? JSON.stringify(result, null, 2) : readable}\n`)
