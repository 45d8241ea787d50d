import { EventEmitter } from 'node:events'
import { describe, expect, test } from 'vitest'
import { LaunchQueue } from '../../../src/main/app/launches'
import { placementOf, placeWindow } from '../../../src/main/windows/placement'

const laptop = { x: 100, y: 80, width: 1200, height: 700 }
const projector = { x: 2000, y: 0, width: 1920, height: 1080 }
const scaleAt = ({ x }) => (x < projector.x ? 1.5 : 1)

/** A window that behaves as Electron's source and bug reports say that one does on this system. */
function windowOn(platform, state) {
  const mac = platform === 'darwin'
  const is = {
    bounds: laptop,
    native: state === 'fullScreen',
    simple: false,
    maximized: state === 'maximized',
    pageFocused: true,
    menuBar: true,
  }
  const window = new EventEmitter()
  const only = (available, method) => (available ? method : () => expect.fail(`${platform} has no such call`))
  return Object.assign(window, {
    is,
    webContents: { focus: () => (is.pageFocused = true) },
    isDestroyed: () => false,
    isFullScreen: () => is.native,
    isMaximized: () => is.maximized,
    getNormalBounds: () => is.bounds,
    maximize: () => (is.maximized = true),
    unmaximize: () => (is.maximized = false),
    isMenuBarAutoHide: only(!mac, () => false),
    setMenuBarVisibility: only(!mac, (visible) => (is.menuBar = visible)),
    setFullScreen(on) {
      if (on === is.native) return
      const finish = () => ((is.native = on), window.emit(on ? 'enter-full-screen' : 'leave-full-screen'))
      if (mac) setTimeout(finish, 5)
      else finish()
    },
    setSimpleFullScreen: only(mac, (on) => on !== is.simple && Object.assign(is, { simple: on, pageFocused: false })),
    setBounds(bounds) {
      if (is.native || is.simple || is.maximized) return
      const error = platform === 'win32' ? scaleAt(is.bounds) / scaleAt(bounds) : 1
      is.bounds = { ...bounds, width: bounds.width * error, height: bounds.height * error }
    },
  })
}

describe.each(['darwin', 'win32', 'linux'])('on %s', (platform) => {
  const mac = platform === 'darwin'

  test.each(['normal', 'maximized', 'fullScreen'])(
    'a %s window reaches the projector, and comes back',
    async (state) => {
      const window = windowOn(platform, state)
      const [was, before] = [{ ...window.is }, placementOf(window)]
      await placeWindow(window, { bounds: projector, state: 'presenting' }, platform)
      expect(window.is).toEqual({
        bounds: projector,
        native: !mac,
        simple: mac,
        maximized: false,
        pageFocused: true,
        menuBar: mac,
      })
      await placeWindow(window, before, platform)
      expect(window.is).toEqual(was)
    },
  )

  test('a talk moves to the laptop when its projector goes', async () => {
    const window = windowOn(platform, 'normal')
    for (const bounds of [projector, laptop]) await placeWindow(window, { bounds, state: 'presenting' }, platform)
    expect(window.is).toMatchObject({ bounds: laptop, [mac ? 'simple' : 'native']: true, pageFocused: true })
  })
})

test('a file that macOS hands over before there is a window is opened once there is one', () => {
  const [app, launches, opened] = [new EventEmitter(), new LaunchQueue(), []]
  let claimed = 0
  const handOver = (path) => app.emit('open-file', { preventDefault: () => claimed++ }, path)
  launches.listenTo(app)
  handOver('/讲座/early.json')
  launches.deliverTo((path) => opened.push(path))
  handOver('/late.png')
  expect([opened, claimed]).toEqual([['/讲座/early.json', '/late.png'], 2])
})
