import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import { importExtensions } from '@shared/protocol/file-kinds'
import type { CommandGroup } from '../common/command'
import { openChosen } from '../common/open-files'
import opener from './opener'

export default (): CommandGroup[] => [
  {
    menu: 'lecture',
    order: 50.5,
    commands: [
      {
        id: 'import',
        label: { en: 'Import slides…', zh: '导入幻灯片…' },
        run: () => openChosen([...importExtensions, LECTURE_EXTENSION], opener),
      },
    ],
  },
]
