import { defineChapter } from '../../figure/chapter'
import { withViews } from '../common/views'
import { axisView } from './axis-view'
import { ballView } from './ball-view'
import { comparing } from './comparing'
import { composeView } from './compose-view'
import { controls } from './controls'
import { degreesView } from './degrees-view'
import { figure } from './figure'
import { matrixView } from './matrix-view'
import { type Settings, settingsSchema } from './settings'

const views = withViews<Settings>({
  rotation: { label: { en: 'z and h(z)', zh: 'z 与 h(z)' }, figure, controls },
  axis: axisView,
  compose: composeView,
  matrix: matrixView,
  ball: ballView,
  degrees: degreesView,
})

export default defineChapter<Settings>({
  id: 'rotation',
  order: 1,
  name: { en: 'Rotation', zh: '旋转' },
  settings: settingsSchema,
  autoplay: true,
  answered: { quiz: false },
  comparing,
  figure: views.figure,
  // The other figures would give a quiz away, so it does not offer them.
  controls: (context) =>
    (context.settings.quiz && context.settings.view === 'rotation' ? controls : views.controls)(context),
})
