import type { WebPreferences } from 'electron'

export const webPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webSecurity: true,
  webviewTag: false,
  navigateOnDragDrop: false,
  spellcheck: false,
  // A projector window must keep running behind the slides.
  backgroundThrottling: false,
} satisfies WebPreferences

export const minimumSize = { minWidth: 960, minHeight: 600 }

/** 16:9, as large as fits comfortably on the display. */
export function openingSize(workArea: { width: number; height: number }) {
  const width = Math.round(Math.min(1600, 0.94 * workArea.width, (0.88 * workArea.height * 16) / 9))
  return { width, height: Math.round((width * 9) / 16) }
}
