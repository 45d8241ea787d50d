import type { Layout } from '@shared/document/content'
import { newSlide } from '@shared/document/new-slide'
import { type Edit, hasFigure, setOptional, together } from '@shared/document/scene'
import { choose } from '../../chapters/panel-edits'
import { asSlide } from '../../chapters/reveal'
import { keepingHeadline } from '../../chapters/scene-figure'
import { useNotices } from '../common/notices'
import { useScene } from '../explore/scene-store'
import { addScene } from '../lecture/editing'
import { useLecture } from '../lecture/store'
import { withKnownControls } from '../lecture/students-fields'
import { changeContent, emptyQuestion, withOnePanel } from './slide-edits'
import { useEditor } from './store'

/** Adds an empty slide. Text beside a live panel takes the figure that is on screen. */
export function addSlide(layout: Layout): void {
  const [lectures, scenes] = [useLecture(), useScene()]
  const blank = newSlide({ layout, text: '', reveal: true })
  const { content } = blank.scene
  const takesFigure = hasFigure(blank.scene) && scenes.hasFigure
  const withFigure = together(setOptional({ content, question: undefined, ink: undefined }), choose({ headline: '' }))
  const scene = takesFigure ? withFigure(scenes.scene) : blank.scene
  try {
    const prepared = hasFigure(scene) ? withOnePanel(scene) : scene
    lectures.insert([{ ...blank, plays: takesFigure && scenes.playing, scene: asSlide(prepared) }])
    useEditor().open('headline')
  } catch (error) {
    useNotices().showError(error)
  }
}

/** Changes the figure of the slide. The slide takes it as it then is on screen, with the user's own data or run. */
export function changeFigure(edit: Edit): void {
  const [lectures, scenes] = [useLecture(), useScene()]
  const changed = keepingHeadline(scenes.scene, edit(scenes.scene))
  const scene = asSlide(changed)
  lectures.revise({ scene, controls: lectures.slide && withKnownControls({ ...lectures.slide, scene }).controls })
  scenes.advance(() => changed)
}

export function setLayout(layout: Layout): void {
  useEditor().chosen = 'slide'
  const { hasFigure: hadFigure } = useScene()
  const edit = changeContent({ layout })
  if (layout === 'text-figure' && !hadFigure) changeFigure(together(edit, withOnePanel))
  else useLecture().editSlide(edit)
}

/** Goes to the slide's text for students. A figure that is no slide yet becomes one. */
export function editForStudents(): void {
  if (!useLecture().onShow) addScene()
  useEditor().open('reading')
}

/** Goes to the slide's question, and makes one if it has none. A figure that is no slide yet becomes one. */
export function editQuestion(): void {
  const lectures = useLecture()
  if (!lectures.onShow) addScene()
  if (!lectures.onShow) return
  if (!lectures.slide?.scene.question) lectures.editSlide(setOptional({ question: emptyQuestion }))
  useEditor().open('question')
}
