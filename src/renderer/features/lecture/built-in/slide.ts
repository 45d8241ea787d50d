import type { Phrase } from '@shared/base/phrase'
import type { Slide } from '@shared/document/lecture'
import { openingScene, type Scene } from '@shared/document/scene'

export const twist = { kind: 'twist', a: 1.5 } as const
export const untwisted = { ...twist, a: 0 }

interface Plan extends Partial<Omit<Scene, 'settings'>> {
  minutes: number
  title: Phrase
  notes: Phrase
  settings?: object
  plays?: boolean
}

export function builtInSlide({ minutes, title, notes, settings = {}, plays = false, ...changes }: Plan): Slide {
  const scene = { ...openingScene, ...changes }
  return {
    title,
    notes: { en: `(${minutes} min) ${notes.en}`, zh: `（${minutes} 分钟）${notes.zh}` },
    plays,
    scene: { ...scene, settings: { [scene.chapter]: settings } },
  }
}
