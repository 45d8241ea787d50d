import { join } from 'node:path'
import { app, BrowserWindow, type BrowserWindowConstructorOptions, screen, type WebContents } from 'electron'
import type { HostEvent } from '@shared/protocol/calls'
import { channels } from '@shared/protocol/channels'
import { pageUrl } from './site'
import { minimumSize, openingSize, webPreferences } from './window-options'

export const windowIcon = join(app.getAppPath(), 'assets/icon-256.png')

export function createWindow(options: BrowserWindowConstructorOptions = {}, query?: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Mehler Lab',
    icon: windowIcon,
    useContentSize: true,
    ...minimumSize,
    ...openingSize(screen.getPrimaryDisplay().workAreaSize),
    ...options,
    webPreferences: {
      ...webPreferences,
      ...options.webPreferences,
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
    },
  })
  void window.loadURL(pageUrl(query))
  return window
}

export const notify = (contents: WebContents, event: HostEvent): void => contents.send(channels.event, event)
