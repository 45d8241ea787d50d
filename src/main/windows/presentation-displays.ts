import { type BrowserWindow, type Display, powerSaveBlocker, type Rectangle, screen } from 'electron'
import { PRESENTER_WINDOW } from '@shared/protocol/lecture-calls'
import { assignDisplays, type DisplayRoles } from './display-roles'
import { type Placement, placementOf, placeWindow } from './placement'
import { notify, windowIcon } from './window'
import { webPreferences } from './window-options'

interface Presentation {
  blocker: number
  /** How the window stood before. */
  before: Placement
  roles?: DisplayRoles<Display>
}

/** Puts the window before the audience and the presenter window before the lecturer, as displays come and go. */
export class PresentationDisplays {
  private talk?: Presentation
  private presenterWindow?: BrowserWindow
  private swapped = false
  private lastChange: Promise<unknown> = Promise.resolve()

  constructor(private readonly window: BrowserWindow) {
    const rearrange = () => void this.inTurn(() => this.arrange())
    screen.on('display-added', rearrange).on('display-removed', rearrange).on('display-metrics-changed', rearrange)
    this.admitPresenterWindow()
  }

  get presenting(): boolean {
    return !!this.talk
  }

  start(): Promise<undefined> {
    return this.inTurn(() => {
      this.talk ??= { blocker: powerSaveBlocker.start('prevent-display-sleep'), before: placementOf(this.window) }
      return this.arrange()
    })
  }

  stop(): Promise<undefined> {
    return this.inTurn(async () => {
      const { talk, window } = this
      if (!talk) return
      this.talk = undefined
      powerSaveBlocker.stop(talk.blocker)
      await placeWindow(window, { ...talk.before, bounds: onScreen(talk.before.bounds) }, process.platform)
    })
  }

  swap(): Promise<undefined> {
    this.swapped = !this.swapped
    return this.inTurn(() => this.arrange())
  }

  /** A move can take a second on macOS, and a clicker can send Esc and F5 faster than that. */
  private async inTurn(change: () => Promise<void>): Promise<undefined> {
    const done = this.lastChange.then(() => (this.window.isDestroyed() ? undefined : change()))
    this.lastChange = Promise.allSettled([done])
    await done
  }

  private async arrange(): Promise<void> {
    const { talk, window } = this
    const displays = screen.getAllDisplays()
    // For a moment there are none, when a closed laptop loses its projector.
    if (!talk || displays.length === 0) return
    const before = talk.roles
    const { audience, presenter } = (talk.roles = assignDisplays(displays, {
      primary: screen.getPrimaryDisplay().id,
      current: screen.getDisplayMatching(talk.before.bounds).id,
      swapped: this.swapped,
    }))
    if (placeOf(presenter) !== placeOf(before?.presenter)) await this.placePresenterWindow()
    if (placeOf(audience) !== placeOf(before?.audience))
      await placeWindow(window, { bounds: audience.bounds, state: 'presenting' }, process.platform)
    if (!window.isDestroyed()) notify(window.webContents, { type: 'displays', spare: !!presenter })
  }

  private async placePresenterWindow(): Promise<void> {
    const bounds = this.talk?.roles?.presenter?.workArea
    if (bounds && this.presenterWindow)
      await placeWindow(this.presenterWindow, { bounds, state: 'maximized' }, process.platform)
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
      void this.inTurn(() => this.placePresenterWindow())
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
