import { once } from 'node:events'
import type { BrowserWindow, Rectangle } from 'electron'

export interface Placement {
  /** The window's bounds when it is neither maximised nor in full screen. They also choose its display. */
  bounds: Rectangle
  /** `fullScreen` is the system's own, which the user chose. `presenting` fills the display for a talk. */
  state: 'normal' | 'maximized' | 'fullScreen' | 'presenting'
}

/** macOS takes about a second to change. A talk carries on without its event, should that never come. */
const LONGEST_TRANSITION_MS = 3000

export const placementOf = (window: BrowserWindow): Placement => ({
  bounds: window.getNormalBounds(),
  state: window.isFullScreen() ? 'fullScreen' : window.isMaximized() ? 'maximized' : 'normal',
})

/** Enters or leaves the system's own full screen. Only macOS has not finished when the call returns. */
async function setFullScreen(window: BrowserWindow, on: boolean, platform: NodeJS.Platform): Promise<void> {
  if (platform !== 'darwin') return window.setFullScreen(on)
  if (window.isFullScreen() === on) return
  const signal = AbortSignal.timeout(LONGEST_TRANSITION_MS)
  const changed = once(window, on ? 'enter-full-screen' : 'leave-full-screen', { signal })
  window.setFullScreen(on)
  await Promise.allSettled([changed])
}

/** Moves a window, from whatever state it is in. */
export async function placeWindow(
  window: BrowserWindow,
  { bounds, state }: Placement,
  platform: NodeJS.Platform,
): Promise<void> {
  // A window in either kind of full screen cannot be moved.
  if (platform === 'darwin') window.setSimpleFullScreen(false)
  await setFullScreen(window, false, platform)
  if (window.isDestroyed()) return
  if (window.isMaximized()) window.unmaximize()
  window.setBounds(bounds)
  // Windows scales the size by the display that the window is leaving (electron/electron#16444).
  if (platform === 'win32') window.setBounds(bounds)
  if (platform !== 'darwin' && !window.isMenuBarAutoHide()) window.setMenuBarVisibility(state !== 'presenting')

  if (state === 'maximized') window.maximize()
  // The usual full screen of macOS takes a second to change, and may black out the other display.
  else if (state === 'presenting' && platform === 'darwin') window.setSimpleFullScreen(true)
  else if (state !== 'normal') await setFullScreen(window, true, platform)
  // Simple full screen takes the focus from the page, on the way in and out, and the clicker's keys go with it.
  if (platform === 'darwin' && !window.isDestroyed()) window.webContents.focus()
}
