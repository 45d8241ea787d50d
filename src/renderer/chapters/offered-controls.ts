import type { Phrase } from '@shared/base/phrase'
import type { Edit, Scene } from '@shared/document/scene'
import { askNothing } from '../engine/ask'
import type { Controls } from '../figure/chapter'
import { buttons, type Control, controlsIn } from '../figure/controls'
import { controlsOf } from './compose-scene'

/** A control by the id under which a slide offers it to students. */
export interface ListedControl {
  id: string
  label: Phrase
}

function allControls(scene: Scene): Control[] {
  const { main, more } = controlsOf(scene, askNothing)
  return controlsIn([main, more])
}

/** The changes through which a control can bring others into view. */
function editsOf(control: Control): Edit[] {
  switch (control.type) {
    case 'choice':
      return control.options.map(({ edit }) => edit)
    case 'toggle':
      return [control.set(!control.value)]
    case 'buttons':
      return control.buttons.flatMap(({ action, disabled }) =>
        disabled || typeof action === 'string' ? [] : typeof action === 'function' ? action : action.at(1),
      )
    case 'number':
    case 'text':
    case 'cells':
      return []
  }
}

/** The scene's controls, and then any that one use of another brings up, as choosing a twist brings up its strength. */
function reachableControls(scene: Scene, through: (control: Control) => boolean): Control[] {
  const present = allControls(scene)
  const later = present
    .filter(through)
    .flatMap((control) => editsOf(control).flatMap((edit) => allControls(edit(scene))))
  return [...present, ...later]
}

/** A row of buttons is offered whole under its first id, or a button at a time under the others. */
const idsOf = (control: Control) => (control.type === 'buttons' ? control.buttons.map(({ id }) => id) : [control.id])

function labelOf(control: Control, id: string): Phrase {
  if (control.type !== 'buttons') return control.label
  const labels = control.buttons.filter((button) => id === control.id || id === button.id).map(({ label }) => label)
  return { en: labels.map(({ en }) => en).join(', '), zh: labels.map(({ zh }) => zh).join('、') }
}

/**
 * The controls that a slide offers: those with these ids, in this order, or else the figure's key control. An id that
 * names nothing just now is passed over, since a control may come only with a choice in another.
 */
export function pageControls({ main, more, key }: Controls, ids: readonly string[] | undefined): Control[] {
  const all = controlsIn([main, more])
  const whole = (id: string | undefined) => all.find((control) => control.id === id)
  // The menu of figures leads away from the page.
  if (!ids) return [whole(key) ?? controlsIn(main).find(({ id }) => id !== 'view') ?? []].flat()
  const looseButtons = all.flatMap((control) =>
    control.type === 'buttons' && !ids.includes(control.id) ? control.buttons : [],
  )
  return [...new Set(ids)].flatMap(
    (id) => whole(id) ?? looseButtons.filter((button) => button.id === id).map((button) => buttons(button)),
  )
}

/** What a slide offers until the lecturer chooses. */
export const defaultControlIds = (scene: Scene): string[] =>
  pageControls(controlsOf(scene, askNothing), undefined).map(({ id }) => id)

/** The controls that a slide could offer, given that it offers the `chosen` ones, which are all in the list. */
export function offerableControls(scene: Scene, chosen: readonly string[]): ListedControl[] {
  const listed = new Map<string, ListedControl>()
  const list = (control: Control, id: string) => listed.has(id) || listed.set(id, { id, label: labelOf(control, id) })
  for (const control of reachableControls(scene, ({ id }) => chosen.includes(id))) list(control, control.id)
  if (chosen.some((id) => !listed.has(id)))
    for (const control of reachableControls(scene, () => true))
      for (const id of idsOf(control)) if (chosen.includes(id)) list(control, id)
  return [...listed.values()]
}

/** Those of `ids` that are no control of the scene's figure. */
export function unknownControls(scene: Scene, ids: readonly string[] = []): string[] {
  const present = ids.length > 0 ? allControls(scene).flatMap(idsOf) : []
  if (ids.every((id) => present.includes(id))) return []
  const known = offerableControls(scene, ids)
  return ids.filter((id) => !known.some((control) => control.id === id))
}
