import { switchLanguage, switchTheme } from '../../actions/look'
import { useLayout } from '../../stores/layout'
import { usePreferences } from '../../stores/preferences'
import { words } from '../../words'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => {
  const layout = useLayout()
  const dark = usePreferences().theme === 'dark'
  return [
    {
      menu: 'view',
      order: 60,
      commands: [
        { id: 'theme', label: { en: 'Dark theme', zh: '深色主题' }, keys: ['KeyT'], checked: dark, run: switchTheme },
        { id: 'language', label: words.otherLanguage, keys: ['KeyL'], run: switchLanguage },
        {
          id: 'panels',
          label: { en: 'Side panels', zh: '侧栏' },
          keys: ['KeyH'],
          checked: layout.panels,
          run: () => (layout.panels = !layout.panels),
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
