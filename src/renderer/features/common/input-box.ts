import { computed, onScopeDispose, shallowReactive, shallowRef } from 'vue'
import { type Draft, type InputSource, useDraft } from './draft'

const boxes = shallowReactive(new Set<Draft>())

/** The box that has the keyboard's focus, in whichever window. */
export const focusedBox = shallowRef<Draft>()

/** Whether any box is waiting for the workers' verdict. */
export const isJudging = computed(() => [...boxes].some((box) => box.judging.value))

/** Enters what has been typed in every box. There is a promise only if that has to wait for the workers. */
export function enterDrafts(): Promise<unknown> | undefined {
  const waits = [...boxes].flatMap((box) => box.enter() ?? [])
  return waits.length > 0 ? Promise.all(waits) : undefined
}

/**
 * The one behaviour of number and formula boxes. Enter, leaving the box or any command enters what is typed, and Esc or
 * Undo drops it. Text that is refused stays, with its message, until it is corrected or the scene changes.
 */
export function useInputBox(source: InputSource) {
  const box = useDraft(source)
  const leave = () => focusedBox.value === box && (focusedBox.value = undefined)
  boxes.add(box)
  onScopeDispose(() => {
    boxes.delete(box)
    leave()
  })

  const textIn = ({ target }: Event) => (target as HTMLInputElement).value
  const listeners = {
    input: (event: Event) => box.type(textIn(event), (event as InputEvent).isComposing),
    compositionend: (event: Event) => box.type(textIn(event)),
    // The element's own history knows nothing of the values that the scene has put there.
    beforeinput: (event: InputEvent) => event.inputType.startsWith('history') && event.preventDefault(),
    keydown(event: KeyboardEvent) {
      if (event.isComposing) return
      if (event.key === 'Enter' && !event.shiftKey) void box.enter(true)
      if (event.key !== 'Escape' || !box.isDraft.value) return
      event.preventDefault()
      box.abandon()
    },
    focus: () => void (focusedBox.value = box),
    blur({ target }: FocusEvent) {
      // Going to another program, perhaps to copy the rest of a formula, is not leaving the box.
      if ((target as Element).ownerDocument.activeElement === target) return
      leave()
      void box.enter()
    },
  }
  return { text: box.text, refusal: box.refusal, agree: () => box.enter(true), listeners }
}
