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
  /** Each is `Mod+` (Ctrl or Cmd) and `Shift+` if wanted, then the `KeyboardEvent.code` that the key has on a US keyboard. */
  keys?: string[]
  run(): unknown
  enabled?: boolean
  checked?: boolean
  /** Whether its keys act whatever has focus, as a clicker's must, and once however long they are held. */
  anywhere?: boolean
  /** Whether it serves the box that has the focus, in a dialog too. Any other command first enters what is typed. */
  byFocus?: boolean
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

export const isMac = (): boolean => navigator.userAgent.includes('Mac')
const symbols: Record<string, string> = { Period: '.', Slash: '/', BracketLeft: '[', BracketRight: ']', Escape: 'Esc' }

const spell = (key: string, mod: string) =>
  key
    .split('+')
    .map((part) => (part === 'Mod' ? mod : (symbols[part] ?? part.replace(/^(Key|Digit|Arrow)/, ''))))
    .join('+')

export const keyName = (key: string): string => spell(key, isMac() ? 'Cmd' : 'Ctrl').replace('Shift+/', '?')
export const accelerator = (key: string): string => spell(key, 'CmdOrCtrl')

/** Where each of the shortcuts' signs lies on a US keyboard. */
const signs: Record<string, string> = { '.': 'Period', '?': 'Shift+Slash', '[': 'BracketLeft', ']': 'BracketRight' }

/** What a Latin layout can type. Latin-1 has its signs, such as § and °. */
const LATIN = /^[\p{Script=Latin} -ÿ]$/u

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'getModifierState'>

/** Names a key press as `Command.keys` does: by what it types, or by its place if that is not Latin. */
export function keyOf(press: KeyPress): string {
  const { code, ctrlKey, metaKey, altKey, shiftKey } = press
  const key = press.key.normalize('NFKC')
  // Windows reports AltGr as Ctrl and Alt.
  const alt = altKey || press.getModifierState('AltGraph')
  const mod = metaKey || (ctrlKey && !alt) ? 'Mod+' : ''
  const held = `${mod}${alt ? 'Alt+' : ''}${shiftKey ? 'Shift+' : ''}`
  // Layouts differ in whether a sign or a digit takes Shift or AltGr.
  if (key in signs) return mod + signs[key]
  if (/^\d$/.test(key)) return `${mod}${alt ? 'Alt+' : ''}Digit${key}`
  if (/^[a-z]$/i.test(key)) return `${held}Key${key.toUpperCase()}`
  if (key === ' ') return `${held}Space`
  const isNamed = /^[A-Z]\w+$/.test(key) && key !== 'Process' && key !== 'Unidentified'
  // The French top row types & é " without Shift, but bears the digits.
  return held + (isNamed || (LATIN.test(key) && !code.startsWith('Digit')) ? key : code)
}
