import { watch } from 'vue'
import type { MenuItem } from '@shared/protocol/calls'
import { accelerator, type Command, type CommandGroup, menus } from '../features/common/command'
import { usePreferences } from '../features/common/preferences'
import { commandGroups, runCommand } from '../features/common/registry'
import { host } from '../host'

const nativeItems = {
  file: [{ role: 'quit', label: { en: 'Quit', zh: '退出' } }],
  edit: [
    { role: 'cut', label: { en: 'Cut', zh: '剪切' } },
    { role: 'copy', label: { en: 'Copy', zh: '复制' } },
    { role: 'paste', label: { en: 'Paste', zh: '粘贴' } },
    { role: 'selectAll', label: { en: 'Select all', zh: '全选' } },
  ],
} as const

export function describeMenus() {
  const { say } = usePreferences()
  const toItem = ({ id, label, keys, checked, enabled = true }: Command) => ({
    command: id,
    label: say(label),
    accelerator: keys && accelerator(keys[0]),
    checked,
    enabled,
  })
  const toSection = ({ submenu, commands }: CommandGroup): MenuItem[] =>
    submenu ? [{ label: say(submenu), submenu: commands.map(toItem) }] : commands.map(toItem)
  const all = commandGroups()
  return Object.entries(menus).flatMap(([name, label]) => {
    const native = name === 'file' || name === 'edit' ? nativeItems[name] : []
    const sections: MenuItem[][] = [
      ...all.filter((group) => group.menu === name).map(toSection),
      native.map(({ role, label }) => ({ role, label: say(label) })),
    ].filter((section) => section.length > 0)
    const items = sections.flatMap((section, i): MenuItem[] => (i === 0 ? section : ['separator', ...section]))
    return items.length > 0 ? [{ label: say(label), items }] : []
  })
}

/** Keeps the native menu in step with the commands, and runs the one that is chosen. */
export function installMenu(): void {
  host.listen((event) => {
    if (event.type === 'command') runCommand(event.id)
  })
  if (!host.offers('setMenu')) return
  watch(
    () => JSON.stringify(describeMenus()),
    (described) => void host.call('setMenu', JSON.parse(described)),
    { immediate: true },
  )
}
