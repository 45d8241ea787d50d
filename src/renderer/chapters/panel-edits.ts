import { enlargedPanel, isChosen, isRevealed, type PanelChoice } from '@shared/document/panels'
import { type Edit, type Scene, together, withPanelChoice } from '@shared/document/scene'
import { choiceOf, figureIdOf, figureOf, panelsOf } from './scene-figure'

/** Edits the choice of panels of the figure on show. */
export const choose =
  (changes: PanelChoice): Edit =>
  (scene) =>
    withPanelChoice(scene, figureIdOf(scene), changes)

const idsOf = (scene: Scene) => panelsOf(scene).map(({ id }) => id)

const withShown =
  (isShown: (id: string) => boolean): Edit =>
  (scene) => {
    const [all, before] = [idsOf(scene), choiceOf(scene)]
    const shown = all.filter(isShown)
    // A panel that was hidden while the order was last changed comes back as its last step.
    const returning = figureOf(scene).steps
      ? []
      : shown.filter((id) => !isChosen(before, id) && !before.reveal?.flat().includes(id))
    return choose({
      shown: shown.length < all.length ? shown : undefined,
      enlarged: undefined,
      reveal: before.reveal && [...before.reveal, ...returning.map((id) => [id])],
    })(scene)
  }

/** Shows just these panels, all at once. */
export const showOnly = (ids: string[]): Edit =>
  together(
    withShown((id) => ids.includes(id)),
    choose({ revealed: undefined }),
  )

/** Shows or hides one panel. In mid-talk, the panels whose turn has not come stay unseen. */
export const showPanel =
  (id: string, shown: boolean): Edit =>
  (scene) =>
    withShown((other) => (other === id ? shown : isChosen(choiceOf(scene), other)))(scene)

export const showEverything: Edit = (scene) =>
  choose({ headline: choiceOf(scene).headline || undefined, footer: undefined })(showOnly(idsOf(scene))(scene))

/** Enlarges a panel, or returns to the whole figure if it is enlarged already. */
export const toggleEnlarged =
  (id: string): Edit =>
  (scene) => {
    const choice = choiceOf(scene)
    if (enlargedPanel(choice) === id) return choose({ enlarged: undefined })(scene)
    if (isRevealed(choice, id)) return choose({ enlarged: id })(scene)
    return together(showPanel(id, true), choose({ enlarged: id, revealed: undefined }))(scene)
  }

/** Enlarges the panel after the one that is enlarged, and after the last returns to the whole figure. */
export const enlargeNext: Edit = (scene) => {
  const choice = choiceOf(scene)
  const ids = idsOf(scene).filter((id) => isRevealed(choice, id))
  return choose({ enlarged: ids.at(ids.findIndex((id) => id === enlargedPanel(choice)) + 1) })(scene)
}
