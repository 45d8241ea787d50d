import { openChosen } from '../../actions/open'
import { copyPicture, savePicture } from '../../actions/picture'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => [
  {
    menu: 'file',
    order: 10,
    commands: [{ id: 'open', label: { en: 'Open…', zh: '打开…' }, keys: ['Mod+KeyO'], run: () => openChosen() }],
  },
  {
    menu: 'file',
    order: 20,
    commands: [
      { id: 'save-png', label: { en: 'Save PNG…', zh: '保存 PNG…' }, keys: ['Mod+KeyS'], run: savePicture },
      { id: 'copy-picture', label: { en: 'Copy picture', zh: '复制图片' }, keys: ['Mod+Shift+KeyC'], run: copyPicture },
    ],
  },
]
