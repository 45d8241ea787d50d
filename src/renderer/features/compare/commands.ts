import { pin, swap, unpin } from '../../chapters/pin-edits'
import type { CommandGroup } from '../common/command'
import { useScene } from '../explore/scene-store'
import { useCompare } from './store'
import { compareWords } from './words'

export default (): CommandGroup[] => {
  const [scenes, { comparing }] = [useScene(), useCompare()]
  return [
    {
      menu: 'scene',
      order: 40.5,
      commands: [
        {
          id: 'compare',
          label: comparing ? compareWords.unpin : compareWords.pin,
          keys: ['KeyM'],
          enabled: scenes.hasFigure,
          run: () => scenes.edit(comparing ? unpin : pin),
        },
        {
          id: 'swap-sides',
          label: compareWords.swapSides,
          keys: ['Shift+KeyM'],
          enabled: comparing,
          run: () => scenes.replace(swap, scenes.playing),
        },
      ],
    },
  ]
}
