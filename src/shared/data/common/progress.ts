/** Told how far some work is, from 0 to 1. */
export type Progress = (done: number) => void

/** The progress of one stage, which is the stretch from `from` to `to` of the whole. */
export const subProgress =
  (report: Progress, from: number, to: number): Progress =>
  (done) =>
    report(from + (to - from) * done)

/** Passes on only whole steps of a hundredth, since each is a message between threads. */
export function throttleProgress(report: Progress): Progress {
  let lastReported = 0
  return (done) => {
    if (done >= lastReported + 0.01) report((lastReported = done))
  }
}
