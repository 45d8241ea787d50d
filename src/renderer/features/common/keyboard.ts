import { type Command, keyOf } from './command'

const TEXT_BOX = 'textarea, input:not([type]), input[type=text]'

/** Runs commands from the keys of a window, leaving to the focused element those that it needs. */
export function listenToKeys(window: Window, commands: () => Command[]): void {
  let reachedByKeyboard = false
  /** The text box that holds words not yet finished with Enter. */
  let typingIn: EventTarget | null = null

  function isTaken(focused: Element, { code, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (focused.closest('dialog')) return true
    // A box marked `data-undoable` writes straight into the app's own history.
    if (focused.matches(TEXT_BOX))
      return !(ctrlKey || metaKey) || (/Key[ZY]/.test(code) && !focused.matches('[data-undoable]'))
    // Once the pointer has used a control, Space goes back to meaning play, and the arrows to the clicker.
    if (ctrlKey || metaKey || !reachedByKeyboard) return false
    if (/^(Arrow|Home|End|Page)/.test(code)) return focused.matches('select, [type=range], [type=radio], [role=region]')
    return /Space|Enter/.test(code) && focused.matches('button, summary, select, [type=checkbox]')
  }

  /** Even a clicker's key gives way in the middle of typing, and to a dialog, unless that is only there to be read. */
  function isNeeded(focused: Element, { code, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const dialog = focused.closest('dialog')
    if (dialog) return code === 'Escape' || !dialog.matches('[data-passive]')
    return focused === typingIn && !(ctrlKey || metaKey || /^(Page|F\d)/.test(code))
  }

  function run(event: KeyboardEvent, anywhere: boolean): void {
    if (event.defaultPrevented || event.isComposing) return
    const key = keyOf(event)
    const command = commands().find(
      (command) => !!command.anywhere === anywhere && command.enabled !== false && command.keys?.includes(key),
    )
    const focused = window.document.activeElement ?? window.document.body
    if (!command || (anywhere ? isNeeded : isTaken)(focused, event)) return
    event.preventDefault()
    if (anywhere && event.repeat) return
    // What was typed belongs to the scene that is being left.
    if (anywhere && focused === typingIn) (focused as HTMLElement).blur()
    command.run()
  }

  window.addEventListener('keydown', (event) => run(event, true), true)
  window.addEventListener('keydown', (event) => {
    if (event.code === 'Tab') reachedByKeyboard = true
    run(event, false)
    if (event.key === 'Enter' || event.key === 'Escape') typingIn = null
  })
  window.addEventListener('input', ({ target }) => (target as Element).matches(TEXT_BOX) && (typingIn = target))
  window.addEventListener('focusout', () => (typingIn = null))
  window.addEventListener('pointerdown', () => (reachedByKeyboard = false))
}
