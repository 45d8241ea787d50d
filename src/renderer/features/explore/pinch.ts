import type { Edit } from '@shared/document/scene'
import { distance, type Point } from '../../figure/geometry'
import type { Grip } from '../../figure/marks'

/** Follows the fingers on a figure. Two of them zoom the grip that lies between them. */
export class Pinch {
  private readonly fingers = new Map<number, Point>()
  private zoom: Grip['zoom']

  get isZooming(): boolean {
    return !!this.zoom
  }

  /** Tells whether the finger has joined another, and so is no drag or tap. */
  add({ pointerId, isPrimary }: PointerEvent, at: Point, gripAt: (at: Point) => Grip | undefined): boolean {
    if (isPrimary) this.fingers.clear()
    this.fingers.set(pointerId, at)
    const [a, b] = this.fingers.values()
    this.zoom = this.fingers.size === 2 ? gripAt([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2])?.zoom : undefined
    return this.fingers.size > 1
  }

  move({ pointerId }: PointerEvent, at: Point): Edit | undefined {
    if (!this.fingers.has(pointerId)) return undefined
    const before = this.spread()
    this.fingers.set(pointerId, at)
    return before > 0 ? this.zoom?.(this.spread() / before) : undefined
  }

  remove({ pointerId }: PointerEvent): void {
    this.fingers.delete(pointerId)
    if (this.fingers.size < 2) this.zoom = undefined
  }

  private spread(): number {
    const [a, b] = this.fingers.values()
    return this.fingers.size === 2 ? distance(a, b) : 0
  }
}
