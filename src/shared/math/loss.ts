import { rowCount, type Rows, strideOf } from './rows'
import { meanOf, type Measurement } from './statistics'

/** The mean of ‖h′ − h‖² over independent pairs. `h` and `next` must have the same width and stride. */
export function measuredLoss(h: Rows, next: Rows): Measurement {
  const [rows, stride] = [rowCount(h), strideOf(h)]
  let [total, squares] = [0, 0]
  for (let at = 0; at < rows * stride; at += stride) {
    let loss = 0
    for (let i = at; i < at + h.width; i++) loss += (next.values[i] - h.values[i]) ** 2
    total += loss
    squares += loss * loss
  }
  return meanOf(total, squares, rows)
}
