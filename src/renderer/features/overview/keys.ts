import { refAutoReset } from '@vueuse/core'
import { keyOf } from '../common/command'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'
import { deleteSlides, duplicateSlides } from './editing'
import { useOverview } from './store'

/** After this long, a digit begins another number. */
const NUMBER_MS = 2000
const LONGEST_NUMBER = 4

/** The overview's keys. `columns` tells how many slides lie in a row. */
export function useOverviewKeys(columns: () => number) {
  const [overview, lectures, presentation] = [useOverview(), useLecture(), usePresentation()]
  const typed = refAutoReset('', NUMBER_MS)
  const isScene = (number: string) => Number(number) >= 1 && Number(number) <= lectures.slides.length

  function type(number: string): void {
    typed.value = number
    if (isScene(number)) overview.moveTo(Number(number) - 1)
  }

  const moves: Record<string, (from: number) => number> = {
    ArrowLeft: (from) => from - 1,
    ArrowRight: (from) => from + 1,
    ArrowUp: (from) => (from < columns() ? from : from - columns()),
    ArrowDown: (from) => from + columns(),
    // These and F5 are all that a clicker has.
    PageUp: (from) => from - 1,
    PageDown: (from) => from + 1,
    Home: () => 0,
    End: () => Infinity,
  }

  const show = () => (!typed.value || isScene(typed.value)) && overview.show(overview.cursor)
  const editing = (edit: () => void) => () => presentation.presenting || edit()

  function blank(): void {
    if (!presentation.presenting) return
    presentation.blank = !presentation.blank
    if (!presentation.notesApart) overview.close()
  }

  const actions: Record<string, () => unknown> = {
    Enter: show,
    Space: show,
    F5: show,
    'Shift+F5': show,
    Escape: overview.close,
    KeyS: overview.close,
    KeyB: blank,
    Period: blank,
    'Mod+KeyA': overview.selectAll,
    'Mod+KeyD': editing(duplicateSlides),
    Delete: editing(deleteSlides),
    Backspace: editing(deleteSlides),
  }

  function onKey(event: KeyboardEvent): void {
    const key = keyOf(event)
    const [move, digit] = [moves[key.replace('Shift+', '')], /^Digit(\d)$/.exec(key)?.[1]]
    const pressesButton = /^(Enter|Space)$/.test(key) && !!(event.target as Element).closest('dialog button')
    if (!(move || digit || actions[key]) || pressesButton) return
    event.preventDefault()
    if (digit) return type((typed.value + digit).slice(0, LONGEST_NUMBER))
    if (key === 'Backspace' && typed.value) return type(typed.value.slice(0, -1))
    if (move) (event.shiftKey ? overview.extendTo : overview.moveTo)(move(overview.cursor))
    else if (!event.repeat) actions[key]()
    typed.value = ''
  }

  return { typed, isScene, onKey }
}
