import { useMutationObserver, useResizeObserver } from '@vueuse/core'
import type { Ref } from 'vue'

/** Marks the formulas, tables and code that are too wide and so scroll sideways: keys can reach them, and swipes spare them. */
export function useWideBlocks(root: Readonly<Ref<HTMLElement | null>>): void {
  function mark(): void {
    for (const block of root.value?.querySelectorAll('.markdown :is(p[data-align], table, pre)') ?? []) {
      const scrolls = block.toggleAttribute('data-scrolls', block.scrollWidth > block.clientWidth + 1)
      if (scrolls) block.setAttribute('tabindex', '0')
      else block.removeAttribute('tabindex')
    }
  }
  useResizeObserver(root, mark)
  useMutationObserver(root, mark, { childList: true, subtree: true })
}
