/** Deep equality for marks. Typed arrays are never changed in place, so they are equal only if they are the same. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || ArrayBuffer.isView(a)) return false
  const keys = Object.keys(a)
  return (
    !ArrayBuffer.isView(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => deepEqual(Reflect.get(a, key), Reflect.get(b, key)))
  )
}
