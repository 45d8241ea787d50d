/** Progress runs from 0 to 1. */
export type ReportProgress = (progress: number) => void

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'write'>

/** Shows progress on one line, which is wiped at the end. A log or a pipe gets nothing. */
export async function withProgress<T>(
  label: string,
  work: (report: ReportProgress) => Promise<T>,
  stream: Terminal = process.stderr,
): Promise<T> {
  let shown = 0
  try {
    return await work((progress) => {
      const percent = Math.floor(100 * progress)
      if (stream.isTTY && percent > shown) stream.write(`\r${label}: ${(shown = percent)}%`)
    })
  } finally {
    if (shown) stream.write(`\r${' '.repeat(`${label}: 100%`.length)}\r`)
  }
}
