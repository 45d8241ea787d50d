import { defineChapter } from '../../figure/chapter'
import { comparing } from './comparing'
import { controls } from './controls'
import { figure } from './figure'
import { settingsSchema } from './settings'

export default defineChapter({
  id: 'rotation',
  order: 1,
  name: { en: 'Rotation', zh: '旋转' },
  settings: settingsSchema,
  autoplay: true,
  answered: { quiz: false },
  comparing,
  figure,
  controls,
})
