import type { ContextMenuParams, MenuItemConstructorOptions } from 'electron'
import type { CallArgument, MenuItem } from '@shared/protocol/calls'

export type Menus = CallArgument<'setMenu'>

type ClickOf = (command: string) => MenuItemConstructorOptions['click']

const hasRole = (item: MenuItem) => item !== 'separator' && 'role' in item

/** The menu bar for a platform. The page handles every command's keys, so their accelerators are only there to be read. */
export function menuTemplate(menus: Menus, platform: NodeJS.Platform, clickOf: ClickOf): MenuItemConstructorOptions[] {
  const isMac = platform === 'darwin'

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
      // macOS ignores `registerAccelerator`, so a key without Cmd would fire while it is being typed in a box.
      accelerator: isMac && !accelerator?.startsWith('CmdOrCtrl+') ? undefined : accelerator,
      registerAccelerator: false,
      type: checked === undefined ? 'normal' : 'checkbox',
      click: clickOf(id),
    }
  }

  const bar = menus.map(({ label, items }) => {
    // On macOS, Quit is in the app's own menu.
    const submenu = items.map(toNative).filter(({ role }) => !isMac || role !== 'quit')
    return { label, submenu: submenu.at(-1)?.type === 'separator' ? submenu.slice(0, -1) : submenu }
  })
  return isMac ? [{ role: 'appMenu' }, ...bar] : bar
}

/** The context menu of a text box or of selected text, in the words of the Edit menu. It is empty anywhere else. */
export function contextMenuTemplate(
  menus: Menus,
  { isEditable, editFlags }: Pick<ContextMenuParams, 'isEditable' | 'editFlags'>,
): MenuItemConstructorOptions[] {
  const { canCut: cut, canCopy: copy, canPaste: paste, canSelectAll: selectAll } = editFlags
  const enabled: Record<string, boolean> = isEditable ? { cut, copy, paste, selectAll } : copy ? { copy } : {}
  return menus
    .flatMap(({ items }) => items.filter(hasRole))
    .filter(({ role }) => role in enabled)
    .map((item) => ({ ...item, enabled: enabled[item.role] }))
}
