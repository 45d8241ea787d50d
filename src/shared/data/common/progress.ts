/** Told how far some work is, from 0 to 1. */
export type Progress = (done: number) => void

/** The progress of one stage, which is the stretch from `from` to `to` of the whole. */
export const stage =
  (report: Progress, from: number, to: number): Progress =>
  (done) =>
    report(from + (to - from) * done)

/** Passes on only whole steps of a hundredth, since each is a message between threads. */
export function sparingly(report: Progress): Progress {
  let told = 0
  return (done) => {
    if (done >= told + 0.01) report((told = done))
  }
}
