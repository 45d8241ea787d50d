import { openingScene, set } from '@shared/document/scene'
import { linkOrigin, returnFromLink } from '../../chapters/common/links'
import { showingSaved } from '../../chapters/own-settings'
import { enlargeNext, showEverything, showPanel } from '../../chapters/panel-edits'
import { chapters, keysOfChapter } from '../../chapters/registry'
import { setRevealing } from '../../chapters/reveal'
import { standalone } from '../../chapters/scene-figure'
import { partNames } from '../../figure/layout/bands'
import type { CommandGroup } from '../common/command'
import { focusedBox } from '../common/input-box'
import { useNotices } from '../common/notices'
import { words } from '../common/words'
import { useFigure } from './figure-store'
import { usePanels } from './panel-store'
import { panelWords } from './panel-words'
import { useScene } from './scene-store'

/** Undo and Redo go to the box that has the focus, if it has a use for them, and never to a scene behind a dialog. */
function travel(way: 'undo' | 'redo'): void {
  const box = focusedBox.value
  if (box?.[way === 'undo' ? 'canUndo' : 'canRedo'].value) box[way]()
  else if (!document.querySelector('dialog[open]:not([data-undoes])')) useScene()[way]()
}

export default (): CommandGroup[] => {
  const scenes = useScene()
  const [figures, panels] = [useFigure(), usePanels()]
  const enabled = figures.hasClock
  const { hasFigure } = scenes
  const nudgeRho = (hundredths: number) => () => figures.nudgeRho(hundredths)
  const press = (id: string) => figures.buttons.filter((button) => button.id === id).forEach(figures.press)

  return [
    {
      menu: 'edit',
      order: 30,
      commands: [
        {
          id: 'undo',
          label: words.undo,
          keys: ['Mod+KeyZ'],
          byFocus: true,
          enabled: scenes.canUndo || !!focusedBox.value?.canUndo.value,
          run: () => travel('undo'),
        },
        {
          id: 'redo',
          label: words.redo,
          keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
          byFocus: true,
          enabled: scenes.canRedo || !!focusedBox.value?.canRedo.value,
          run: () => travel('redo'),
        },
      ],
    },
    {
      menu: 'scene',
      order: 40,
      commands: [
        {
          id: 'play',
          label: { en: 'Play or pause', zh: '播放或暂停' },
          keys: ['Space'],
          enabled,
          run: figures.togglePlay,
        },
        { id: 'step', label: words.step, keys: ['KeyN'], enabled: enabled && !figures.atEnd, run: figures.stepOnce },
        { id: 'reset', label: words.reset, keys: ['KeyR'], enabled, run: figures.rewind },
        {
          id: 'lower-rho',
          label: { en: 'Lower ρ', zh: '减小 ρ' },
          keys: ['BracketLeft'],
          enabled: hasFigure,
          run: nudgeRho(-1),
        },
        {
          id: 'raise-rho',
          label: { en: 'Raise ρ', zh: '增大 ρ' },
          keys: ['BracketRight'],
          enabled: hasFigure,
          run: nudgeRho(1),
        },
        {
          id: 'reset-camera',
          label: { en: 'Reset the camera', zh: '重置相机' },
          keys: ['KeyC'],
          enabled: hasFigure,
          run: () => scenes.edit(set({ camera: openingScene.camera })),
        },
        {
          id: 'start-over',
          label: { en: 'Back to the opening scene', zh: '回到开场场景' },
          run: () => scenes.replace(showingSaved(standalone(openingScene)), true),
        },
      ],
    },
    {
      menu: 'scene',
      order: 41,
      commands: figures.keyedButtons.map(({ id, label, key, disabled }) => ({
        // A chapter may name a button as the window names a command, such as `next`.
        id: `button-${id}`,
        label,
        keys: [key],
        // A button's name can tell which map this is.
        unlisted: scenes.asking,
        enabled: !disabled,
        run: () => press(id),
      })),
    },
    {
      menu: 'panels',
      order: 45,
      commands: [
        {
          id: 'enlarge',
          label: panelWords.enlargeOrReturn,
          keys: ['KeyE'],
          enabled: hasFigure,
          run: panels.enlargeOrReturn,
        },
        {
          id: 'enlarge-next',
          label: panelWords.enlargeNext,
          keys: ['Shift+KeyE'],
          enabled: hasFigure,
          run: () => scenes.edit(enlargeNext),
        },
        // It comes before the command that ends a talk, so Esc first returns from an enlarged panel.
        {
          id: 'return',
          label: panelWords.return,
          keys: ['Escape'],
          anywhere: true,
          enabled: !!panels.enlarged,
          run: panels.enlargeOrReturn,
        },
        {
          id: 'link-back',
          label: words.linkBack,
          keys: ['Escape'],
          anywhere: true,
          unlisted: true,
          enabled: !panels.enlarged && !!linkOrigin(scenes.scene),
          run: () => scenes.replace(returnFromLink),
        },
      ],
    },
    {
      menu: 'panels',
      order: 46,
      commands: [
        {
          id: 'hide-panel',
          label: panelWords.hidePointed,
          keys: ['KeyX'],
          enabled: hasFigure,
          run: () =>
            panels.pointed
              ? scenes.edit(showPanel(panels.pointed, false))
              : useNotices().showMessage(panelWords.pointFirst),
        },
        {
          id: 'show-all',
          label: panelWords.showAll,
          keys: ['Shift+KeyX'],
          enabled: panels.isPartial,
          run: () => scenes.edit(showEverything),
        },
        ...(['headline', 'footer'] as const).map((part) => ({
          id: part,
          label: partNames[part],
          checked: panels.choice[part] !== false,
          run: () => panels.togglePart(part),
        })),
        {
          id: 'reveal',
          label: panelWords.reveal,
          checked: !!panels.choice.reveal,
          enabled: hasFigure,
          run: () => scenes.edit(setRevealing(!panels.choice.reveal)),
        },
      ],
    },
    {
      menu: 'scene',
      order: 42,
      commands: chapters.map((chapter) => ({
        id: `chapter-${chapter.id}`,
        label: chapter.name,
        keys: keysOfChapter(chapter),
        unlisted: true,
        checked: hasFigure && chapter === scenes.chapter,
        run: () => figures.goTo(chapter),
      })),
    },
  ]
}
