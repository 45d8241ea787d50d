import type { Slide } from '@shared/lecture/lecture'
import type { Phrase } from '@shared/phrase'
import { openingScene, type Scene } from '@shared/scene/scene'

export const twist = { kind: 'twist', a: 1.5 } as const
export const untwisted = { ...twist, a: 0 }

interface Plan extends Partial<Omit<Scene, 'settings'>> {
  minutes: number
  title: Phrase
  notes: Phrase
  settings?: object
  plays?: boolean
}

export function slide({ minutes, title, notes, settings = {}, plays = false, ...changes }: Plan): Slide {
  const scene = { ...openingScene, ...changes }
  return {
    title,
    notes: { en: `(${minutes} min) ${notes.en}`, zh: `（${minutes} 分钟）${notes.zh}` },
    plays,
    scene: { ...scene, settings: { [scene.chapter]: settings } },
  }
}
