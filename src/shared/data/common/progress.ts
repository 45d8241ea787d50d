/** A callback that receives the fraction of some work that is done, from 0 to 1. */
export type Progress = (done: number) => void

/** Maps the progress of one stage onto the range from `from` to `to` of the whole. */
export const subProgress =
  (report: Progress, from: number, to: number): Progress =>
  (done) =>
    report(from + (to - from) * done)

/** Forwards progress only when it has grown by a hundredth, since each report is a message between threads. */
export function throttleProgress(report: Progress): Progress {
  let lastReported = 0
  return (done) => {
    if (done >= lastReported + 0.01) report((lastReported = done))
  }
}
