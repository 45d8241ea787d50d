import { lectureLimits, type Slide } from '@shared/document/lecture'
import { inLanguage } from '@shared/document/wording'
import { asSlide } from '../../chapters/reveal'
import { spoken } from '../../figure/spoken'
import { keyName } from '../common/command'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { useWindowLayout } from '../common/window-layout'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useLecture } from './store'
import { words } from './words'

/** The scene in the window, with any motion taken to its end. */
function currentScene(): Pick<Slide, 'scene' | 'plays'> {
  const { scene, motion, playing } = useScene()
  return { scene: asSlide(motion?.at(1)(scene) ?? scene), plays: playing && useFigure().hasClock }
}

export function addScene(): void {
  const lectures = useLecture()
  const claim = inLanguage(useFigure().shown?.figure.title ?? useScene().chapter.name, usePreferences().language)
  try {
    lectures.add({ title: spoken(claim).slice(0, lectureLimits.title), notes: '', ...currentScene() })
    useWindowLayout().strip = true
  } catch (error) {
    useNotices().showError(error)
  }
}

export function updateScene(): void {
  const lectures = useLecture()
  lectures.revise(currentScene())
  useNotices().showMessage(words.updated(lectures.position + 1))
}

export function deleteScene(): void {
  const lectures = useLecture()
  useNotices().showMessage(words.deleted(lectures.position + 1, keyName('Mod+KeyZ')))
  lectures.remove()
}

export function moveScene(by: number): void {
  const { move, position } = useLecture()
  move(position, position + by)
}
