import { inLanguage, lectureLimits, type Slide } from '@shared/lecture/lecture'
import { standalone } from '../chapters'
import { keyName } from '../commands/command'
import { spoken } from '../figure/spoken'
import { useFigure } from '../stores/figure'
import { useLayout } from '../stores/layout'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useScene } from '../stores/scene'
import { useLecture } from './store'
import { words } from './words'

/** The scene in the window, with any motion taken to its end. */
function currentScene(): Pick<Slide, 'scene' | 'plays'> {
  const { scene, motion, playing } = useScene()
  return { scene: standalone(motion?.at(1)(scene) ?? scene), plays: playing && useFigure().hasClock }
}

export function addScene(): void {
  const lectures = useLecture()
  const claim = inLanguage(useFigure().shown?.figure.title ?? '', usePreferences().language)
  try {
    lectures.add({ title: spoken(claim).slice(0, lectureLimits.title), notes: '', ...currentScene() })
    useLayout().strip = true
  } catch (error) {
    useNotices().complain(error)
  }
}

export function updateScene(): void {
  const lectures = useLecture()
  lectures.revise(currentScene())
  useNotices().tell(words.updated(lectures.position + 1))
}

export function deleteScene(): void {
  const lectures = useLecture()
  useNotices().tell(words.deleted(lectures.position + 1, keyName('Mod+KeyZ')))
  lectures.remove()
}

export function moveScene(by: number): void {
  const { move, position } = useLecture()
  move(position, position + by)
}
