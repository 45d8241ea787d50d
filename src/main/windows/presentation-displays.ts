import { type BrowserWindow, type Display, powerSaveBlocker, type Rectangle, screen } from 'electron'
import { PRESENTER_WINDOW } from '@shared/protocol/lecture-calls'
import { assignDisplays, type DisplayRoles } from './display-roles'
import { notify, windowIcon } from './window'
import { webPreferences } from './window-options'

interface Presentation {
  blocker: number
  /** How the window stood before. */
  bounds: Rectangle
  maximized: boolean
  roles?: DisplayRoles<Display>
}

/** Puts the window before the audience and the presenter window before the lecturer, as displays come and go. */
export class PresentationDisplays {
  private talk?: Presentation
  private presenterWindow?: BrowserWindow
  private swapped = false

  constructor(private readonly window: BrowserWindow) {
    const rearrange = () => this.arrange()
    screen.on('display-added', rearrange).on('display-removed', rearrange).on('display-metrics-changed', rearrange)
    this.admitPresenterWindow()
  }

  get presenting(): boolean {
    return !!this.talk
  }

  start(): undefined {
    this.talk ??= {
      blocker: powerSaveBlocker.start('prevent-display-sleep'),
      bounds: this.window.getNormalBounds(),
      maximized: this.window.isMaximized(),
    }
    this.arrange()
  }

  stop(): undefined {
    const { talk, window } = this
    if (!talk) return
    this.talk = undefined
    powerSaveBlocker.stop(talk.blocker)
    this.fillScreen(false)
    window.setBounds(onScreen(talk.bounds))
    if (talk.maximized) window.maximize()
  }

  swap(): undefined {
    this.swapped = !this.swapped
    this.arrange()
  }

  private arrange(): void {
    const { talk, window } = this
    const displays = screen.getAllDisplays()
    // For a moment there are none, when a closed laptop loses its projector.
    if (!talk || window.isDestroyed() || displays.length === 0) return
    const before = talk.roles
    const { audience, presenter } = (talk.roles = assignDisplays(displays, {
      primary: screen.getPrimaryDisplay().id,
      current: screen.getDisplayMatching(talk.bounds).id,
      swapped: this.swapped,
    }))
    if (placeOf(audience) !== placeOf(before?.audience)) {
      this.fillScreen(false)
      if (window.isMaximized()) window.unmaximize()
      window.setBounds(audience.bounds)
      this.fillScreen(true)
    }
    if (presenter && placeOf(presenter) !== placeOf(before?.presenter)) {
      this.presenterWindow?.unmaximize()
      this.presenterWindow?.setBounds(presenter.workArea)
      this.presenterWindow?.maximize()
    }
    notify(window.webContents, { type: 'displays', spare: !!presenter })
  }

  private fillScreen(on: boolean): void {
    // The usual full screen of macOS takes a second to change, and may black out the other display.
    if (process.platform === 'darwin') return this.window.setSimpleFullScreen(on)
    this.window.setFullScreen(on)
    this.window.setMenuBarVisibility(!on)
  }

  /** The page fills this empty window itself, so both show one state and nothing is computed twice. */
  private admitPresenterWindow(): void {
    const { webContents } = this.window
    webContents.setWindowOpenHandler(({ url, frameName }) => {
      const area = this.talk?.roles?.presenter?.workArea
      if (!area || url !== 'about:blank' || frameName !== PRESENTER_WINDOW) return { action: 'deny' }
      const overrideBrowserWindowOptions = { ...area, icon: windowIcon, autoHideMenuBar: true, webPreferences }
      return { action: 'allow', overrideBrowserWindowOptions }
    })
    webContents.on('did-create-window', (opened) => {
      this.presenterWindow = opened
      opened.maximize()
      opened.once('closed', () => this.presenterWindow === opened && (this.presenterWindow = undefined))
    })
    webContents.on('render-process-gone', () => this.presenterWindow?.destroy())
  }
}

const placeOf = (display?: Display) => JSON.stringify([display?.id, display?.bounds])

/** The same bounds, unless their display has gone. */
function onScreen(bounds: Rectangle): Rectangle {
  const { workArea: area } = screen.getDisplayMatching(bounds)
  const [x, y] = [bounds.x + bounds.width / 2 - area.x, bounds.y + bounds.height / 2 - area.y]
  if (x >= 0 && x < area.width && y >= 0 && y < area.height) return bounds
  return { ...area, width: Math.min(bounds.width, area.width), height: Math.min(bounds.height, area.height) }
}
