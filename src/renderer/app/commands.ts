import { switchLanguage, switchTheme } from '../features/common/appearance'
import type { CommandGroup } from '../features/common/command'
import { openChosen } from '../features/common/open-files'
import { usePreferences } from '../features/common/preferences'
import { useWindowLayout } from '../features/common/window-layout'
import { words } from '../features/common/words'

export default (): CommandGroup[] => {
  const layout = useWindowLayout()
  const dark = usePreferences().theme === 'dark'
  return [
    {
      menu: 'file',
      order: 10,
      commands: [{ id: 'open', label: words.open, keys: ['Mod+KeyO'], run: () => openChosen() }],
    },
    {
      menu: 'view',
      order: 60,
      commands: [
        { id: 'theme', label: { en: 'Dark theme', zh: '深色主题' }, keys: ['KeyT'], checked: dark, run: switchTheme },
        { id: 'language', label: words.otherLanguage, keys: ['KeyL'], run: switchLanguage },
        {
          id: 'panels',
          label: { en: 'Sidebars', zh: '侧栏' },
          keys: ['KeyH'],
          checked: layout.sidebars,
          run: () => (layout.sidebars = !layout.sidebars),
        },
      ],
    },
    {
      menu: 'help',
      order: 70,
      commands: [{ id: 'keys', label: words.keys, keys: ['Shift+Slash', 'F1'], run: () => (layout.keySheet = true) }],
    },
  ]
}
