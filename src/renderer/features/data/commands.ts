import type { CommandGroup } from '../common/command'
import { openChosen } from '../common/open-files'
import { changeLag, dataExtensions } from './opener'
import { learnAgain, openPairs, saveH } from './own-pairs'

export default (): CommandGroup[] => [
  {
    menu: 'file',
    order: 11,
    commands: [
      { id: 'open-data', label: { en: 'Open z and h…', zh: '打开 z 和 h…' }, run: () => openChosen(dataExtensions) },
      { id: 'data-lag', label: { en: 'Measure with a lag…', zh: '按间隔测量…' }, run: changeLag },
      { id: 'open-pairs', label: { en: 'Learn from pairs…', zh: '从样本对学习…' }, run: openPairs },
    ],
  },
  {
    order: 12,
    commands: [
      { id: 'learn-again', label: { en: 'Learn again…', zh: '重新学习…' }, run: learnAgain, unlisted: true },
      { id: 'save-h', label: { en: 'Save h…', zh: '保存 h…' }, run: saveH, unlisted: true },
    ],
  },
]
