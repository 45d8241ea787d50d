import type { FigureContext } from '../context'

/** Three frames are enough: the two that the picture lies between, and the next, computed ahead. */
const RING = 3

/** Asks for one frame. A slot may still hold an earlier frame, which is then not `onTime`. */
type AskFrame<Frame> = (index: number, slot: string) => { frame: Frame; onTime: boolean } | undefined

/**
 * The frames on either side of a fractional position. While they are late the clock is held and another frame stands
 * in, so the picture never blinks. Nothing until the first frame has come.
 */
export function framesAround<Frame extends { z: Float32Array; h?: Float32Array }>(
  live: FigureContext['live'],
  position: number,
  askFrame: AskFrame<Frame>,
  last = Infinity,
) {
  const first = Math.floor(position)
  const fraction = position - first
  const wanted = [true, !!live || fraction > 0, !!live?.playing]
  const [from, to, ahead] = wanted.map((needed, i) =>
    needed && first + i <= last ? askFrame(first + i, String((first + i) % RING)) : undefined,
  )

  const alike = from && to && to.frame.z.length === from.frame.z.length && !to.frame.h === !from.frame.h
  const gliding = fraction > 0 && alike && from.onTime && to.onTime
  if (!from?.onTime || (fraction > 0 && !gliding)) live?.hold()
  const start = [from, to, ahead].find((held) => held?.onTime)?.frame ?? (ahead ?? from ?? to)?.frame
  return start && { start, end: gliding ? to.frame : start, fraction: gliding ? fraction : 0 }
}
