import { useFullscreen, useWakeLock } from '@vueuse/core'
import { watch } from 'vue'
import { host } from '../../host'

/**
 * Returns the function that fills the screen and keeps it awake. A browser may refuse either, and the talk then goes on
 * in its window. A browser also takes Esc for itself, so `onLeft` hears when the full screen has ended.
 */
export function useFullScreen(onLeft: () => void): (on: boolean) => void {
  if (host.offers('present')) return (on) => void host.call('present', on)
  const [{ isFullscreen, enter, exit }, wakeLock] = [useFullscreen(), useWakeLock()]
  watch(isFullscreen, (full) => full || onLeft())
  return (on) => void Promise.allSettled(on ? [enter(), wakeLock.request('screen')] : [exit(), wakeLock.release()])
}
