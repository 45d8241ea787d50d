import { fileNameOf } from '@shared/base/file-names'
import type { Language } from '@shared/base/phrase'
import { hasFigure, type Scene } from '@shared/document/scene'
import { inLanguage } from '@shared/document/wording'
import { spoken } from '../../figure/spoken'
import { ownHeadline } from '../lecture/slide-titles'

/** The name of a scene's file, without its ending. A slide with no figure has nothing to do with its chapter. */
export function sceneFileName(scene: Scene, language: Language): string {
  if (hasFigure(scene)) return `mehler-lab-${scene.chapter}`
  const fallback = `mehler-lab-${scene.content?.layout === 'board' ? 'board' : 'slide'}`
  return fileNameOf(spoken(inLanguage(ownHeadline(scene) ?? '', language)), fallback)
}
