import type { Controls } from '../../figure/chapter'
import { buttons, type Control, controlsIn } from '../../figure/controls'

/**
 * The controls that a page offers: those with these ids, in this order, or else the figure's key control. An id that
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
