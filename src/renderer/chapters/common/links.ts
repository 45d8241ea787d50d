// A link leads from one figure to another. `settings.linkedFrom` then holds the scene that was left, so that the way back
// is undone and redone with the scene. It is left out of every file.
import type { Phrase } from '@shared/base/phrase'
import { defined, type Edit, type Scene, withPanelChoice } from '@shared/document/scene'
import type { FigureContext } from '../../figure/context'
import { type Box, inset, type Point } from '../../figure/geometry'
import { circle, legend, linePath, type Marks, rect, shape } from '../../figure/marks'
import { sizes } from '../../figure/theme'

export interface Link {
  label: Phrase
  chapter: string
  /** The view, and any settings without which it would not show what the link promises. */
  settings: { view: string } & Record<string, unknown>
}

type Origin = Omit<Scene, 'settings'>

export const linkOrigin = ({ settings }: Scene) => settings.linkedFrom as Origin | undefined

export const forgetLink: Edit = (scene) =>
  linkOrigin(scene) ? { ...scene, settings: defined({ ...scene.settings, linkedFrom: undefined }) } : scene

/** Goes back to the scene that held the link, with its words, its ink and its place in a reveal. */
export const returnFromLink: Edit = (scene) => {
  const origin = linkOrigin(scene)
  return origin ? { ...origin, settings: forgetLink(scene).settings } : scene
}

/** Shows the link's figure alone and whole. The lecturer's words and ink, and any comparison, wait at the origin. */
const followLink =
  ({ chapter, settings: wanted }: Link): Edit =>
  ({ settings, ...origin }) => {
    const own = { ...(settings[chapter] as object), ...wanted }
    const bare = defined({ ...origin, content: undefined, question: undefined, ink: undefined, pinned: undefined })
    const arrived = { ...bare, chapter, step: 0, settings: { ...settings, [chapter]: own, linkedFrom: origin } }
    return withPanelChoice(arrived, `${chapter}/${wanted.view}`, { revealed: undefined, enlarged: undefined })
  }

export const LINK_HEIGHT = 54

const chevron = ([x, y]: Point): Marks => [
  circle([x, y], 13, { fill: 'accent' }),
  shape(
    linePath([
      [x - 2, y - 6],
      [x + 4, y],
      [x - 2, y + 6],
    ]),
    { stroke: 'ground', width: 3 },
  ),
]

/** A link as a button that fills its box. Its words grow with the box. */
export function linkMarks({ live }: Pick<FigureContext, 'live'>, id: string, link: Link, box: Box): Marks {
  const isPointed = live?.hover?.grip === id
  return [
    rect(
      box,
      { fill: isPointed ? 'accentSoft' : 'ground', stroke: 'accent', width: isPointed ? 3 : 2 },
      box.height / 2,
    ),
    legend([{ words: link.label, ink: 'accent', swatch: chevron }], [box.x + 12, box.y + box.height / 2], {
      size: Math.round((sizes.small * box.height) / LINK_HEIGHT),
      width: box.width - 24,
    }),
    // The grip is higher than the button, for a finger.
    {
      type: 'grip',
      id,
      box: inset(box, { top: -8, bottom: -8 }),
      cursor: 'pointer',
      label: link.label,
      press: () => followLink(link),
      wholeScene: true,
    },
  ]
}
