import type { CommandGroup } from '../common/command'
import { useNotices } from '../common/notices'
import { exportLabel, openExport } from './open-dialog'
import { copyPicture, savePicture } from './picture'

export default (): CommandGroup[] => {
  const enabled = !useNotices().task
  return [
    {
      menu: 'file',
      order: 20,
      commands: [
        { id: 'save-png', label: { en: 'Save PNG…', zh: '保存 PNG…' }, keys: ['Mod+KeyS'], run: savePicture },
        {
          id: 'copy-picture',
          label: { en: 'Copy picture', zh: '复制图片' },
          keys: ['Mod+Shift+KeyC'],
          run: copyPicture,
        },
      ],
    },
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
