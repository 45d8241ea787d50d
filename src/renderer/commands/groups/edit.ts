import { useScene } from '../../stores/scene'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => {
  const { undo, redo, canUndo, canRedo } = useScene()
  return [
    {
      menu: 'edit',
      order: 30,
      commands: [
        { id: 'undo', label: { en: 'Undo', zh: '撤销' }, keys: ['Mod+KeyZ'], enabled: canUndo, run: undo },
        {
          id: 'redo',
          label: { en: 'Redo', zh: '重做' },
          keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
          enabled: canRedo,
          run: redo,
        },
      ],
    },
  ]
}
