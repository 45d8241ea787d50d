/** Keeps a pure function's most recent results. `undefined` counts as no result. */
export function memoize<Key, Result>(compute: (key: Key) => Result, kept = 16): (key: Key) => Result {
  const results = new Map<Key, Result>()
  return (key) => {
    const result = results.get(key) ?? compute(key)
    results.delete(key)
    results.set(key, result)
    if (results.size > kept) results.delete(results.keys().next().value as Key)
    return result
  }
}

/** Computes a value when it is first needed, and only once. */
export function lazy<Result>(compute: () => Result): () => Result {
  let held: { result: Result } | undefined
  return () => (held ??= { result: compute() }).result
}
