import { lectureLimits, type Slide } from '@shared/document/lecture'
import { inLanguage, type Wording } from '@shared/document/wording'
import { choose } from '../../chapters/panel-edits'
import { asSlide } from '../../chapters/reveal'
import { spoken } from '../../figure/spoken'
import { keyName } from '../common/command'
import { useNotices } from '../common/notices'
import { usePreferences } from '../common/preferences'
import { useWindowLayout } from '../common/window-layout'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { ownHeadline, withScene } from './slide-titles'
import { useLecture } from './store'
import { withKnownControls } from './students-fields'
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
    const current = currentScene()
    const title = ownHeadline(current.scene)
    const titled =
      title === undefined ? { title: spoken(claim).slice(0, lectureLimits.title), autoTitle: true } : { title }
    lectures.add({ ...titled, notes: '', ...current })
    useWindowLayout().strip = true
  } catch (error) {
    useNotices().showError(error)
  }
}

export function updateScene(): void {
  const lectures = useLecture()
  if (!lectures.slide) return
  const { scene, plays } = currentScene()
  const { controls } = withKnownControls({ ...lectures.slide, scene })
  lectures.revise({ ...withScene(lectures.slide, scene), plays, controls })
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

/** A title that the lecturer types is what the room sees, unless the slide already had one that was kept off the screen. */
export function retitleScene(title: Wording, gesture: string): void {
  const lectures = useLecture()
  const { slide } = lectures
  if (slide && (slide.autoTitle || ownHeadline(slide.scene) !== undefined))
    lectures.editSlide(choose({ headline: title }), gesture)
  else lectures.revise({ title }, gesture)
}

/** Makes the title the headline, or gives the slide back the app's. */
export function projectTitle(projected: boolean): void {
  const lectures = useLecture()
  lectures.editSlide(choose({ headline: projected ? lectures.slide?.title : undefined }))
}
