import { host } from '../../host'
import type { Command, CommandGroup } from '../common/command'
import { usePanels } from '../explore/panel-store'
import { useLecture } from '../lecture/store'
import { words } from '../lecture/words'
import { usePresentation } from './store'

const SPOTLIGHT_STRIDE = 0.04
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }

export default (): CommandGroup[] => {
  const [presentation, lectures] = [usePresentation(), useLecture()]
  const enabled = presentation.presenting
  const clicks = { anywhere: true, enabled: enabled || !!lectures.slide || !!usePanels().choice.revealed }
  const toggle = (id: 'blank' | 'spotlight' | 'notes', label: Command['label'], keys: string[]): Command => ({
    id,
    label,
    keys,
    enabled,
    checked: presentation[id],
    run: () => (presentation[id] = !presentation[id]),
  })

  return [
    {
      menu: 'present',
      order: 55,
      commands: [
        // It carries on from the current scene, because a clicker's one button sends Esc and F5 by turns.
        {
          id: 'present',
          label: words.present,
          keys: ['F5', 'Shift+F5'],
          anywhere: true,
          run: () => presentation.start(),
        },
        {
          id: 'rehearse',
          label: { en: 'Rehearse with the notes', zh: '看着备注排练' },
          enabled: !enabled,
          run: () => presentation.start({ withNotes: true }),
        },
        {
          id: 'stop-presenting',
          label: { en: 'Stop presenting', zh: '结束放映' },
          keys: ['Escape'],
          anywhere: true,
          enabled,
          run: presentation.stop,
        },
      ],
    },
    {
      menu: 'present',
      order: 56,
      commands: [
        { id: 'next', label: words.next, keys: ['PageDown'], ...clicks, run: () => presentation.step(1) },
        { id: 'previous', label: words.previous, keys: ['PageUp'], ...clicks, run: () => presentation.step(-1) },
        {
          id: 'first',
          label: { en: 'First scene', zh: '第一个场景' },
          keys: ['Home'],
          enabled,
          run: () => presentation.goTo(0),
        },
        {
          id: 'last',
          label: { en: 'Last scene', zh: '最后一个场景' },
          keys: ['End'],
          enabled,
          run: () => presentation.goTo(lectures.slides.length - 1),
        },
      ],
    },
    {
      menu: 'present',
      order: 57,
      commands: [
        { ...toggle('blank', { en: 'Blank the screen', zh: '黑屏' }, ['KeyB', 'Period']), anywhere: true },
        toggle('spotlight', words.spotlight, ['KeyO']),
        toggle('notes', words.presenterView, ['KeyV']),
        {
          id: 'swap-displays',
          label: words.swap,
          enabled: presentation.spareDisplay,
          run: () => host.call('swapDisplays', undefined),
        },
      ],
    },
    {
      order: 58,
      commands: Object.entries(arrows).flatMap(([key, [dx, dy]]) => [
        {
          id: key,
          label: dx + dy > 0 ? words.next : words.previous,
          keys: [key],
          enabled,
          run: () => presentation.step(dx + dy),
        },
        {
          id: `spotlight-${key}`,
          label: words.moveSpotlight,
          keys: [`Shift+${key}`],
          enabled: presentation.spotlight,
          run: () =>
            presentation.point([
              presentation.pointer[0] + SPOTLIGHT_STRIDE * dx,
              presentation.pointer[1] + SPOTLIGHT_STRIDE * dy,
            ]),
        },
      ]),
    },
  ]
}
