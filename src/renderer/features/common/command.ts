import type { Phrase } from '@shared/base/phrase'

export const menus = {
  file: { en: 'File', zh: '文件' },
  edit: { en: 'Edit', zh: '编辑' },
  scene: { en: 'Scene', zh: '场景' },
  panels: { en: 'Panels', zh: '面板' },
  lecture: { en: 'Lecture', zh: '讲座' },
  present: { en: 'Present', zh: '放映' },
  view: { en: 'View', zh: '视图' },
  help: { en: 'Help', zh: '帮助' },
}

/** Something that the menu, a key and the key sheet all offer. */
export interface Command {
  id: string
  label: Phrase
  /** `KeyboardEvent.code`s, after any of `Mod+` (Ctrl or Cmd) and `Shift+`: codes do not change with the input method. */
  keys?: string[]
  run(): unknown
  enabled?: boolean
  checked?: boolean
  /** Whether its keys act whatever has focus, as a clicker's must, and once however long they are held. */
  anywhere?: boolean
  /** Whether the key sheet leaves the command out. */
  unlisted?: boolean
}

/** A feature's `commands.ts` exports, as its default, a function that returns these. */
export interface CommandGroup {
  /** A group with no menu is reached by its keys alone. */
  menu?: keyof typeof menus
  /** Gathers the commands under one item of the menu. */
  submenu?: Phrase
  order: number
  commands: Command[]
}

const isMac = navigator.userAgent.includes('Mac')
const symbols: Record<string, string> = { Period: '.', Slash: '/', BracketLeft: '[', BracketRight: ']', Escape: 'Esc' }

const spell = (key: string, mod: string) =>
  key
    .split('+')
    .map((part) => (part === 'Mod' ? mod : (symbols[part] ?? part.replace(/^(Key|Digit|Arrow)/, ''))))
    .join('+')

export const keyName = (key: string): string => spell(key, isMac ? 'Cmd' : 'Ctrl').replace('Shift+/', '?')
export const accelerator = (key: string): string => spell(key, 'CmdOrCtrl')

export const keyOf = ({ ctrlKey, metaKey, altKey, shiftKey, code }: KeyboardEvent): string =>
  `${ctrlKey || metaKey ? 'Mod+' : ''}${altKey ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}${code}`
