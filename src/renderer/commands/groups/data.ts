import { openChosen } from '../../actions/open'
import { dataExtensions } from '../../actions/openers/data'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => [
  {
    menu: 'file',
    order: 11,
    commands: [
      { id: 'open-data', label: { en: 'Open z and h…', zh: '打开 z 和 h…' }, run: () => openChosen(dataExtensions) },
    ],
  },
]
