import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { useLecture } from '../lecture/store'
import { useReader } from './store'

const ADDRESS = /^#(\d+)(\/lab)?$/

/**
 * Opens a hand-out's lecture in the reader, and keeps the place in the address: `#3`, or `#3/lab`. So it needs no
 * storage to survive a reload, a link can name a page, and the browser's Back goes to what was on show before.
 */
export function startReading(): void {
  const reader = useReader()
  // A lecture that is empty or was refused leaves the lab, with any message.
  if (useLecture().slides.length === 0) return void (reader.isOpen = false)
  const address = () => `#${(reader.page ?? 0) + 1}${reader.isOpen ? '' : '/lab'}`
  /** Whether the address has been changed for the reader to follow, which makes no further step of history. */
  let isFollowing = false

  async function follow(): Promise<void> {
    if (reader.page !== undefined && location.hash === address()) return
    const [, number = '1', lab] = ADDRESS.exec(location.hash) ?? []
    const place = Number(number) - 1
    isFollowing = true
    if (!reader.isOpen) await reader.resume(place)
    else if (place !== reader.page) reader.show(place)
    if (lab && reader.isOpen) reader.openLab()
    isFollowing = false
    if (location.hash !== address()) location.replace(address())
  }

  history.scrollRestoration = 'manual'
  void follow()
  useEventListener('hashchange', follow)
  watch(address, (now) => isFollowing || location.hash === now || (location.hash = now), { flush: 'post' })
}
