import { newSlide } from '@shared/document/new-slide'
import { choose } from '../../chapters/panel-edits'
import { standalone } from '../../chapters/scene-figure'
import { useNotices } from '../common/notices'
import { useWindowLayout } from '../common/window-layout'
import { addScene } from '../lecture/editing'
import { useLecture } from '../lecture/store'
import { useInk } from './store'
import { words } from './words'

/** Shows an empty slide after the current one, with the pen in hand. */
export function addBoard(): void {
  const [lectures, ink] = [useLecture(), useInk()]
  const board = newSlide({ layout: 'board', text: '' }, words.board)
  // In a talk with no lecture, the clicker needs a slide to go back to.
  if (ink.presenting && !lectures.slide) addScene()
  try {
    lectures.insert([{ ...board, scene: standalone(choose({ headline: false })(board.scene)) }])
    useWindowLayout().strip = true
    ink.take('pen')
  } catch (error) {
    useNotices().showError(error)
  }
}
