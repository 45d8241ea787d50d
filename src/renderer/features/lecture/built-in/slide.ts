import type { Phrase } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import type { PanelChoice } from '@shared/document/panels'
import { openingScene, type Scene } from '@shared/document/scene'
import { choose } from '../../../chapters/panel-edits'

export const twist = { kind: 'twist', a: 1.5 } as const
export const untwisted = { ...twist, a: 0 }

interface Plan extends Partial<Omit<Scene, 'settings' | 'panels'>> {
  minutes: number
  title: Phrase
  notes: Phrase
  settings?: object
  panels?: PanelChoice
  plays?: boolean
}

export function builtInSlide({
  minutes,
  title,
  notes,
  settings = {},
  panels = {},
  plays = false,
  ...changes
}: Plan): Slide {
  const { chapter } = { ...openingScene, ...changes }
  const scene = { ...openingScene, ...changes, settings: { [chapter]: settings } }
  return {
    title,
    notes: { en: `(${minutes} min) ${notes.en}`, zh: `（${minutes} 分钟）${notes.zh}` },
    plays,
    scene: choose(panels)(scene),
  }
}
