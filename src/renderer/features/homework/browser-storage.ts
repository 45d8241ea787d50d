import { useEventListener } from '@vueuse/core'
import { computed, shallowReactive } from 'vue'

/**
 * The entries of localStorage under one prefix, kept in step with other tabs. What the browser refuses to store stays in
 * memory, and is offered again with the next change.
 */
export function useStoredEntries(prefix: string) {
  const entries = shallowReactive(new Map<string, string>())
  /** Changes that have not reached the storage. An entry that is to go has no text. */
  const waiting = shallowReactive(new Map<string, string | undefined>())

  const mirror = (key: string, text?: string) => (text === undefined ? entries.delete(key) : entries.set(key, text))

  function refresh(): void {
    try {
      const stored = new Map(Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix)))
      const keys = new Set([...entries.keys(), ...[...stored.keys()].map((key) => key.slice(prefix.length))])
      for (const key of keys) if (!waiting.has(key)) mirror(key, stored.get(prefix + key))
    } catch {
      // Blocked storage holds nothing, and the first write tells the student so.
    }
  }

  function write(changed: string, text?: string): void {
    mirror(changed, text)
    waiting.set(changed, text)
    for (const [key, value] of waiting) {
      try {
        if (value === undefined) localStorage.removeItem(prefix + key)
        else localStorage.setItem(prefix + key, value)
        waiting.delete(key)
      } catch {
        // The change goes on waiting.
      }
    }
  }

  refresh()
  // Not every browser tells a page from file:// of another tab's changes.
  useEventListener(window, ['storage', 'focus', 'pageshow'], refresh)
  useEventListener(document, 'visibilitychange', refresh)
  return {
    entries: entries as ReadonlyMap<string, string>,
    write,
    isFailing: computed(() => [...waiting.values()].some(Boolean)),
  }
}
