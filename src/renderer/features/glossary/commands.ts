import type { CommandGroup } from '../common/command'
import { glossaryWords, useGlossary } from './store'

export default (): CommandGroup[] => [
  {
    menu: 'help',
    order: 69,
    commands: [
      { id: 'glossary', label: glossaryWords.glossary, keys: ['Shift+F1'], run: () => (useGlossary().isOpen = true) },
    ],
  },
]
