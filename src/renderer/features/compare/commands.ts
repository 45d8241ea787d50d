import { pin, swap, unpin } from '../../chapters/pin-edits'
import type { CommandGroup } from '../common/command'
import { useFigure } from '../explore/figure-store'
import { useScene } from '../explore/scene-store'
import { useCompare } from './store'
import { compareWords } from './words'

export default (): CommandGroup[] => {
  const [scenes, { comparing }] = [useScene(), useCompare()]
  // The proof's steps go back with K.
  const isKeyTaken = useFigure().keyedButtons.some(({ key }) => key === 'KeyK')
  return [
    {
      menu: 'scene',
      order: 40.5,
      commands: [
        {
          id: 'compare',
          label: comparing ? compareWords.unpin : compareWords.pin,
          keys: isKeyTaken ? undefined : ['KeyK'],
          enabled: scenes.hasFigure,
          run: () => scenes.edit(comparing ? unpin : pin),
        },
        {
          id: 'swap-sides',
          label: compareWords.swapSides,
          keys: ['Shift+KeyK'],
          enabled: comparing,
          run: () => scenes.replace(swap, scenes.playing),
        },
      ],
    },
  ]
}
