import { exportLabel, openExport } from '../../actions/export'
import { useNotices } from '../../stores/notices'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => {
  const enabled = !useNotices().task
  return [
    {
      menu: 'file',
      order: 22,
      commands: [
        { id: 'export', label: exportLabel, keys: ['Mod+KeyE'], enabled, run: () => openExport() },
        {
          id: 'export-handout',
          label: { en: 'Export for students…', zh: '导出学生讲义…' },
          enabled,
          run: () => openExport('handout'),
        },
      ],
    },
  ]
}
