import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron'
import { memoize } from '@shared/base/memoize'
import type { CallArgument, MenuItem } from '@shared/protocol/calls'
import { notify } from './window'

type Menus = CallArgument<'setMenu'>

const KEPT_LAYOUTS = 256

/** All that a built menu cannot change: everything but what is enabled and checked. */
const layoutOf = (menus: Menus): string => JSON.stringify(menus, (_, value) => value !== true && value)

function build(menus: Menus, window: BrowserWindow): Menu {
  function toNative(item: MenuItem): MenuItemConstructorOptions {
    if (item === 'separator') return { type: 'separator' }
    if ('role' in item) return item
    // A single & would be taken for a mnemonic, and vanish from a file's name.
    const label = item.label.replaceAll('&', '&&')
    if ('submenu' in item) return { label, enabled: item.submenu.length > 0, submenu: item.submenu.map(toNative) }
    const { command: id, checked, accelerator } = item
    return {
      id,
      label,
      accelerator,
      type: checked === undefined ? 'normal' : 'checkbox',
      registerAccelerator: false,
      click: () => notify(window.webContents, { type: 'command', id }),
    }
  }

  const template: MenuItemConstructorOptions[] = menus.map(({ label, items }) => ({
    label,
    submenu: items.map(toNative),
  }))
  if (process.platform === 'darwin') template.unshift({ role: 'appMenu' })
  return Menu.buildFromTemplate(template)
}

function update(menu: Menu, item: MenuItem): void {
  if (item === 'separator' || 'role' in item) return
  if ('submenu' in item) return item.submenu.forEach((inner) => update(menu, inner))
  const native = menu.getMenuItemById(item.command)
  if (native) Object.assign(native, { enabled: item.enabled, checked: item.checked ?? false })
}

/** Shows the native menu that the renderer describes; the renderer owns the commands and their keys. */
export function menuSetter(window: BrowserWindow): (menus: Menus) => undefined {
  // Electron 41.1.0 never frees a menu, so each layout is built once.
  const menuWith = memoize((layout: string) => build(JSON.parse(layout), window), KEPT_LAYOUTS)
  return (menus) => {
    const menu = menuWith(layoutOf(menus))
    for (const item of menus.flatMap(({ items }) => items)) update(menu, item)
    Menu.setApplicationMenu(menu)
  }
}
