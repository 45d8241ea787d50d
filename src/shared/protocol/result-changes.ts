// A job's results mostly repeat the one before, so an update carries only what is new in its top-level fields. Fields
// and entries are compared by reference: what a progressive job has once reported, it must replace and never alter.

/** The fields of an update's result that draw on the result before it. */
export interface Reused {
  /** These are as they were, and the update holds nothing for them. */
  same: string[]
  /** These are arrays, of which the update holds only the new end. */
  grown: string[]
}

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype

const mapFields = (fields: Fields, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]))

const startsWith = (list: unknown[], start: unknown[]) =>
  start.length <= list.length && start.every((entry, i) => Object.is(entry, list[i]))

/** Cuts each result of one request down to what is new. Every result that it returns must reach the receiver. */
export class ResultSender {
  private last: Fields = {}

  pack(result: unknown): [unknown, Reused | undefined] {
    if (result === undefined) return [result, undefined]
    const { last } = this
    // Arrays are copied, since a job may go on pushing to the one that it has reported.
    this.last = hasFields(result) ? mapFields(result, (value) => (Array.isArray(value) ? [...value] : value)) : {}
    if (!hasFields(result)) return [result, undefined]

    const reused: Reused = { same: [], grown: [] }
    const news = mapFields(result, (value, key) => {
      if (value === undefined) return value
      const before = last[key]
      const continues = Array.isArray(value) && Array.isArray(before) && startsWith(value, before)
      if (continues && value.length > before.length) {
        reused.grown.push(key)
        return value.slice(before.length)
      }
      if (!continues && !Object.is(value, before)) return value
      reused.same.push(key)
      return undefined
    })
    return reused.same.length + reused.grown.length > 0 ? [news, reused] : [result, undefined]
  }
}

/** Makes each result of one request whole again. What it had before stays the same by reference. */
export class ResultReceiver {
  private last: unknown

  unpack(news: unknown, reused: Reused | undefined): unknown {
    if (news === undefined) return news
    if (!reused) return (this.last = news)
    const last = this.last as Fields
    return (this.last = mapFields(news as Fields, (value, key) => {
      if (reused.grown.includes(key)) return (last[key] as unknown[]).concat(value)
      return reused.same.includes(key) ? last[key] : value
    }))
  }
}
