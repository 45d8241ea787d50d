import type { CommandGroup } from '../common/command'
import { openChosen } from '../common/open-files'
import { changeLag, dataExtensions } from './opener'

export default (): CommandGroup[] => [
  {
    menu: 'file',
    order: 11,
    commands: [
      { id: 'open-data', label: { en: 'Open z and h…', zh: '打开 z 和 h…' }, run: () => openChosen(dataExtensions) },
      { id: 'data-lag', label: { en: 'Measure with a lag…', zh: '按间隔测量…' }, run: changeLag },
    ],
  },
]
