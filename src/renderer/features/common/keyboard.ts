import { type Command, isMac, keyOf } from './command'

const TEXT_BOX = 'textarea, input:not([type]), input[type=text]'

/** Runs commands from the keys of a window, leaving to the focused element those that it needs. */
export function listenToKeys(window: Window, commands: () => Command[], runCommand: (id: string) => unknown): void {
  let reachedByKeyboard = false
  /** The text box that was clicked or typed in, until Enter or Esc finishes with it. */
  let typingIn: EventTarget | null = null
  const focusedElement = () => window.document.activeElement ?? window.document.body

  function isTaken(focused: Element, key: string): boolean {
    if (focused.closest('dialog')) return true
    if (key.startsWith('Mod+')) return false
    if (focused.matches(TEXT_BOX)) return true
    // Once the pointer has used a control, Space goes back to meaning play, and the arrows to the clicker.
    if (!reachedByKeyboard) return false
    if (/Arrow|Home|End|Page/.test(key)) return focused.matches('select, [type=range], [type=radio], [role=region]')
    return /Space|Enter/.test(key) && focused.matches('button, summary, select, [type=checkbox]')
  }

  /** Even a clicker's key gives way in the middle of typing, and to a dialog, unless that is only there to be read. */
  function isNeeded(focused: Element, key: string): boolean {
    const dialog = focused.closest('dialog')
    if (dialog) return key === 'Escape' || !dialog.matches('[data-passive]')
    return focused === typingIn && !/Mod\+|Page|F\d/.test(key)
  }

  function run(event: KeyboardEvent, anywhere: boolean): void {
    if (event.defaultPrevented || event.isComposing) return
    const [key, focused] = [keyOf(event), focusedElement()]
    // In a text box on a Mac, Ctrl+E, Ctrl+O and the like move the caret and edit.
    if (isMac() && event.ctrlKey && focused.matches(TEXT_BOX)) return
    const bound = commands().filter((command) => !!command.anywhere === anywhere && command.keys?.includes(key))
    // macOS hands the menu any key that the page leaves alone, and the menu would run the command after all.
    if (bound.length > 0 && key.startsWith('Mod+')) event.preventDefault()
    const command = bound.find(({ enabled }) => enabled !== false)
    if (!command || (!command.byFocus && (anywhere ? isNeeded : isTaken)(focused, key))) return
    event.preventDefault()
    if (anywhere && event.repeat) return
    // What was typed belongs to the scene that is being left.
    if (anywhere && focused === typingIn) (focused as HTMLElement).blur()
    runCommand(command.id)
  }

  const noteTyping = ({ target }: Event) => (target as Element).matches(TEXT_BOX) && (typingIn = target)

  window.addEventListener('keydown', (event) => run(event, true), true)
  window.addEventListener('keydown', (event) => {
    if (event.key === 'Tab') reachedByKeyboard = true
    run(event, false)
    const isEntered = event.key === 'Enter' && focusedElement().matches('input:not([aria-invalid=true])')
    if (!event.isComposing && (isEntered || event.key === 'Escape')) typingIn = null
  })
  window.addEventListener('input', noteTyping)
  window.addEventListener('click', noteTyping)
  window.addEventListener('focusout', () => (typingIn = null))
  window.addEventListener('pointerdown', () => (reachedByKeyboard = false))
}
