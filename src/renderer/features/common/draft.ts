import { computed, onScopeDispose, ref, shallowReactive, shallowRef, watch } from 'vue'
import type { Phrase } from '@shared/base/phrase'

/** Text that may be unfinished takes effect when nothing has been typed for this long. */
export const PAUSE_MS = 1500

export interface Refusal {
  message: Phrase
  /** The place in the text that is at fault, if there is one. */
  position?: number
  /** Whether nothing is wrong, and the message says what the user has yet to agree to. */
  isOffer?: boolean
}

/** A change that the user made to the scene. It `replaces` the scene if it opened another or went through the history. */
export interface SceneChange {
  replaces: boolean
}

/** The value behind a box. */
export interface InputSource {
  text(): string
  /** Says what is wrong with the text, at once or when the workers have looked at it. Once `agreed`, it makes no offer. */
  judge(typed: string, agreed: boolean): Refusal | undefined | Promise<Refusal | undefined>
  /** Makes accepted text the value. */
  take(typed: string): void
  /** With this, accepted text is taken as it is typed. `finish` marks the end of a run of typing. */
  live?: { mayBeUnfinished(typed: string): boolean; finish(): void }
  /** A value that is no part of the scene has none, and its box keeps a history of its own. */
  lastChange(): SceneChange | undefined
}

export type Draft = ReturnType<typeof useDraft>

/** What is typed in one box, on its way to becoming the value. It needs no DOM. */
export function useDraft(source: InputSource) {
  /** What has been typed is kept apart from the value, so that a running scene cannot overwrite it. */
  const typed = ref<string>()
  /** Whether `typed` is yet to be taken. */
  const isDraft = ref(false)
  const refusal = shallowRef<Refusal>()
  const judging = shallowRef<Promise<void>>()
  const earlier = shallowReactive<string[]>([])
  const undone = ref<string>()
  /** The text from before a pause let one through that may have been unfinished. */
  let beforePause: string | undefined
  let pause: ReturnType<typeof setTimeout> | undefined
  let taking = false
  /** The wait for the verdict on an offer that was agreed to, which leaving the box must not call off. */
  let agreeing: Promise<void> | undefined
  const differs = computed(() => isDraft.value && typed.value !== source.text())

  function stopWaiting(): void {
    clearTimeout(pause)
    judging.value = undefined
  }

  /** Calls `then` once the text has been judged, unless something else has happened by that time. */
  function judge(text: string, agreed: boolean, then: (accepted: boolean) => void): Promise<void> | undefined {
    const conclude = (verdict?: Refusal) => {
      stopWaiting()
      refusal.value = verdict
      then(!verdict)
    }
    stopWaiting()
    const verdict = source.judge(text, agreed)
    if (!(verdict instanceof Promise)) return void conclude(verdict)
    const wait: Promise<void> = verdict.then((given) => (judging.value === wait ? conclude(given) : undefined))
    return (judging.value = wait)
  }

  /** Makes a change of this box's own, which must not clear it. */
  function own(change: () => void): void {
    taking = true
    try {
      change()
    } finally {
      taking = false
    }
  }

  const write = (text: string) => own(() => source.take(text))

  function take(text: string): void {
    if (!source.lastChange() && differs.value) earlier.push(source.text())
    write(text)
    isDraft.value = false
    // A number is shown again in its usual form.
    if (!source.live) typed.value = undefined
  }

  function clear(): void {
    stopWaiting()
    typed.value = refusal.value = undone.value = beforePause = undefined
    isDraft.value = false
  }

  /** Ends a run of typing. If a pause let through the start of a text that then came to nothing, that is taken back. */
  function finish(): void {
    const wasPrefix = isDraft.value && typed.value?.startsWith(source.text())
    if (wasPrefix && beforePause !== undefined && source.live?.mayBeUnfinished(beforePause)) write(beforePause)
    beforePause = undefined
    own(() => source.live?.finish())
  }

  /** Text that an input method is still `composing` is only shown. */
  function type(text: string, composing = false): void {
    stopWaiting()
    ;[typed.value, isDraft.value, undone.value] = [text, true, undefined]
    const { live } = source
    if (!live) refusal.value = undefined
    if (!live || composing) return
    void judge(text, false, (accepted) => {
      if (!accepted) return
      if (!live.mayBeUnfinished(text)) return take(text)
      pause = setTimeout(() => {
        beforePause ??= source.text()
        take(text)
      }, PAUSE_MS)
    })
  }

  /** Only Enter and the offer's button have `agreed` to an offer; leaving the box has not. */
  function enter(agreed = false): Promise<void> | undefined {
    const text = typed.value
    if (text === undefined) return undefined
    if (!isDraft.value) return void finish()
    if (judging.value && judging.value === agreeing) return agreeing
    const wait = judge(text, agreed, (accepted) => {
      if (accepted) take(text)
      finish()
    })
    if (agreed) agreeing = wait
    return wait
  }

  function abandon(): void {
    finish()
    clear()
  }

  const canUndo = computed(() => differs.value || earlier.length > 0)

  function undo(): void {
    const shown = typed.value ?? source.text()
    const previous = differs.value ? undefined : earlier.pop()
    abandon()
    if (previous !== undefined) write(previous)
    undone.value = shown
  }

  watch(
    source.lastChange,
    (change) => {
      // Text on its way to the scene outlives an edit to something else, but it does not belong in another scene.
      if (!taking && (change?.replaces || !isDraft.value || refusal.value)) clear()
    },
    { flush: 'sync' },
  )
  onScopeDispose(stopWaiting)

  return {
    text: computed(() => typed.value ?? source.text()),
    refusal,
    judging,
    isDraft,
    type,
    enter,
    abandon,
    canUndo,
    undo,
    canRedo: computed(() => undone.value !== undefined),
    redo: () => undone.value === undefined || type(undone.value),
  }
}
