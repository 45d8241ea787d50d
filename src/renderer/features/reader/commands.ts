import { host } from '../../host'
import type { CommandGroup } from '../common/command'
import { useLecture } from '../lecture/store'
import { usePresentation } from '../present/store'
import { useReader } from './store'
import { words } from './words'

export default (): CommandGroup[] => {
  const reader = useReader()
  return [
    {
      menu: 'lecture',
      order: 54,
      commands: [
        {
          id: 'preview-reader',
          label: words.preview,
          checked: reader.isOpen,
          enabled: !host.isHandout && !!useLecture().slide && !usePresentation().presenting,
          run: reader.isOpen ? reader.openLab : reader.preview,
        },
      ],
    },
  ]
}
