import { BrowserWindow, type KeyboardEvent, Menu } from 'electron'
import { memoize } from '@shared/base/memoize'
import type { MenuItem } from '@shared/protocol/calls'
import { contextMenuTemplate, type Menus, menuTemplate } from './menu-template'
import { notify } from './window'

const KEPT_LAYOUTS = 256

/** All that a built menu cannot change: everything but what is enabled and checked. */
const layoutOf = (menus: Menus): string => JSON.stringify(menus, (_, value) => value !== true && value)

function build(menus: Menus, window: BrowserWindow): Menu {
  const clickOf = (id: string) => (_item: unknown, _window: unknown, event?: KeyboardEvent) => {
    // Only on macOS does a key reach the menu. With no page in focus, it was typed in a file dialog's own box.
    const inNativeBox =
      event?.triggeredByAccelerator && process.platform === 'darwin' && !BrowserWindow.getFocusedWindow()
    if (inNativeBox && (id === 'undo' || id === 'redo')) Menu.sendActionToFirstResponder(`${id}:`)
    else notify(window.webContents, { type: 'command', id })
  }
  return Menu.buildFromTemplate(menuTemplate(menus, process.platform, clickOf))
}

function update(menu: Menu, item: MenuItem): void {
  if (item === 'separator' || 'role' in item) return
  if ('submenu' in item) return item.submenu.forEach((inner) => update(menu, inner))
  const native = menu.getMenuItemById(item.command)
  if (native) Object.assign(native, { enabled: item.enabled, checked: item.checked ?? false })
}

/** Gives the text boxes of a window, and of any window that it opens, a context menu. */
function offerContextMenu(window: BrowserWindow, menus: () => Menus): void {
  window.webContents.on('context-menu', (_, target) => {
    const template = contextMenuTemplate(menus(), target)
    if (template.length > 0) Menu.buildFromTemplate(template).popup({ window })
  })
  window.webContents.on('did-create-window', (opened) => offerContextMenu(opened, menus))
}

/** Shows the native menus that the renderer describes; the renderer owns the commands and their keys. */
export function menuSetter(window: BrowserWindow): (menus: Menus) => undefined {
  // Electron 41.1.0 never frees a menu, so each layout is built once.
  const menuWith = memoize((layout: string) => build(JSON.parse(layout), window), KEPT_LAYOUTS)
  let current: Menus = []
  offerContextMenu(window, () => current)
  return (menus) => {
    const menu = menuWith(layoutOf((current = menus)))
    for (const item of menus.flatMap(({ items }) => items)) update(menu, item)
    Menu.setApplicationMenu(menu)
  }
}
