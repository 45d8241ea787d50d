import { host } from '../../host'

let wakeLock: Promise<WakeLockSentinel | undefined> | undefined

/** Fills the screen and keeps it awake. A browser may refuse either, and the presentation then goes on in its window. */
export function fillScreen(on: boolean): void {
  if (host.offers('present')) return void host.call('present', on)
  const refused = () => undefined
  void wakeLock?.then((lock) => lock?.release())
  wakeLock = on ? navigator.wakeLock?.request('screen').catch(refused) : undefined
  if (on) document.documentElement.requestFullscreen?.().catch(refused)
  else if (document.fullscreenElement) document.exitFullscreen().catch(refused)
}

/** A browser takes Esc for itself, and tells only that the full screen has ended. */
export function onScreenLeft(listener: () => void): void {
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || listener())
}
