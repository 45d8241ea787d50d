// Piecewise-linear functions on a grid whose cells are cut into triangles or tetrahedra. A located point is 32 bytes:
// the numbers of its four corner nodes, then their weights. A table has a row of values for each node.
import { addProduct } from './lanes.as'

/** The fractional index of x among ascending knots, held inside the grid. */
function position(x: f32, knots: usize, side: i32): f32 {
  let low = 0
  for (let span = side - 1; span > 1; span -= span >> 1) {
    const middle = low + (span >> 1)
    low = select<i32>(middle, low, load<f32>(knots + middle * 4) <= x)
  }
  const from = load<f32>(knots + low * 4)
  const fraction = (x - from) / (load<f32>(knots + low * 4, 4) - from + 1e-30)
  return f32(low) + min<f32>(max<f32>(fraction, 0), 0.9999)
}

/**
 * Finds each point's corner nodes and weights. `x` is packed three numbers a point, and `knots` holds `side` numbers
 * for each axis.
 */
export function locate(located: usize, x: usize, count: i32, dimension: i32, knots: usize, side: i32): void {
  const layer = dimension > 2 ? side * side : 0
  for (let end = x + count * 12; x < end; x += 12, located += 32) {
    const p1 = position(load<f32>(x), knots, side)
    const p2 = position(load<f32>(x, 4), knots + side * 4, side)
    const p3: f32 = layer ? position(load<f32>(x, 8), knots + side * 8, side) : 0
    const f1 = p1 - floor(p1)
    const f2 = p2 - floor(p2)
    const f3 = p3 - floor(p3)
    const most = max(f1, max(f2, f3))
    const least = min(f1, min(f2, f3))
    const middle = max(min(f1, f2), min(max(f1, f2), f3))
    // The corners lie along the cell's edges, taking the axes in descending order of their fractions.
    const near = i32(p1) + i32(p2) * side + i32(p3) * layer
    const far = near + 1 + side + layer
    store<i32>(located, near)
    store<i32>(located, near + select<i32>(1, select<i32>(side, layer, f2 >= most), f1 >= most), 4)
    store<i32>(located, far - select<i32>(layer, select<i32>(side, 1, f2 <= least), f3 <= least), 8)
    store<i32>(located, far, 12)
    store<f32>(located, -most + 1, 16)
    store<f32>(located, most - middle, 20)
    store<f32>(located, middle - least, 24)
    store<f32>(located, least, 28)
  }
}

/** values ← ΦT: the table's functions at each point. */
export function gather(values: usize, located: usize, count: i32, table: usize, columns: i32): void {
  const row: usize = columns * 4
  for (let end = located + count * 32; located < end; located += 32, values += row) {
    const a = table + load<usize>(located) * row
    const b = table + load<usize>(located, 4) * row
    const c = table + load<usize>(located, 8) * row
    const d = table + load<usize>(located, 12) * row
    const weightA = v128.load32_splat(located, 16)
    const weightB = v128.load32_splat(located, 20)
    const weightC = v128.load32_splat(located, 24)
    const weightD = v128.load32_splat(located, 28)
    for (let at: usize = 0; at < row; at += 16) {
      const first = f32x4.mul(v128.load(a + at), weightA)
      const two = addProduct(first, v128.load(b + at), weightB)
      const three = addProduct(two, v128.load(c + at), weightC)
      v128.store(values + at, addProduct(three, v128.load(d + at), weightD))
    }
  }
}

function addToRow(row: usize, values: usize, weight: v128): void {
  v128.store(row, addProduct(v128.load(row), v128.load(values), weight))
  v128.store(row, addProduct(v128.load(row, 16), v128.load(values, 16), weight), 16)
  v128.store(row, addProduct(v128.load(row, 32), v128.load(values, 32), weight), 32)
  v128.store(row, addProduct(v128.load(row, 48), v128.load(values, 48), weight), 48)
}

/** table ← table + Φᵀ·values, for sixteen columns. Each point has `corners` that can carry weight. */
export function scatter(table: usize, located: usize, count: i32, values: usize, corners: i32): void {
  for (let end = located + count * 32; located < end; located += 32, values += 64)
    for (let corner = located; corner < located + corners * 4; corner += 4)
      addToRow(table + load<usize>(corner) * 64, values, v128.load32_splat(corner, 16))
}
