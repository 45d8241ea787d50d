import type { Command, CommandGroup } from '../common/command'
import { addBoard } from './board'
import { type Tool, useInk } from './store'
import { words } from './words'

export default (): CommandGroup[] => {
  const ink = useInk()
  const toggle = (id: Tool, key: string): Command => ({
    id,
    label: words[id],
    keys: [key],
    checked: ink.tool === id,
    run: () => ink.toggle(id),
  })

  function drawByKeys(): void {
    ink.take(ink.tool ?? 'pen')
    ink.nibRequests++
  }

  return [
    {
      // It comes before every other use of Esc.
      order: 44,
      commands: [
        {
          id: 'put-down',
          label: words.putDown,
          keys: ['Escape'],
          anywhere: true,
          enabled: !!ink.tool,
          run: () => ink.take(undefined),
        },
      ],
    },
    {
      menu: 'present',
      order: 59,
      commands: [
        toggle('pen', 'KeyP'),
        toggle('highlighter', 'KeyI'),
        toggle('eraser', 'KeyD'),
        { id: 'draw-by-keys', label: words.keys, keys: ['Shift+KeyP'], run: drawByKeys },
        { id: 'clear-ink', label: words.clear, keys: ['Shift+KeyD'], enabled: ink.hasInk, run: ink.clear },
        { id: 'board', label: words.addBoard, keys: ['KeyW'], run: addBoard },
      ],
    },
  ]
}
