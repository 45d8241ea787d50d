import { clamp } from '@shared/base/numbers'
import { openingScene, set } from '@shared/document/scene'
import { chapters } from '../../chapters'
import type { CommandGroup } from '../common/command'
import { words } from '../common/words'
import { useFigure } from './figure-store'
import { useScene } from './scene-store'

export default (): CommandGroup[] => {
  const scenes = useScene()
  const figures = useFigure()
  const enabled = figures.hasClock
  const nudgeRho = (change: number) => () =>
    scenes.edit((scene) => ({ ...scene, rho: clamp(Math.round(100 * scene.rho + change) / 100, 0, 1) }))
  const press = (id: string) => figures.buttons.filter((button) => button.id === id).forEach(figures.press)

  return [
    {
      menu: 'edit',
      order: 30,
      commands: [
        {
          id: 'undo',
          label: { en: 'Undo', zh: '撤销' },
          keys: ['Mod+KeyZ'],
          enabled: scenes.canUndo,
          run: scenes.undo,
        },
        {
          id: 'redo',
          label: { en: 'Redo', zh: '重做' },
          keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
          enabled: scenes.canRedo,
          run: scenes.redo,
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
        { id: 'step', label: words.step, keys: ['KeyN'], enabled, run: figures.stepOnce },
        { id: 'reset', label: words.reset, keys: ['KeyR'], enabled, run: figures.rewind },
        { id: 'lower-rho', label: { en: 'Lower ρ', zh: '减小 ρ' }, keys: ['BracketLeft'], run: nudgeRho(-1) },
        { id: 'raise-rho', label: { en: 'Raise ρ', zh: '增大 ρ' }, keys: ['BracketRight'], run: nudgeRho(1) },
        {
          id: 'reset-camera',
          label: { en: 'Reset the camera', zh: '重置相机' },
          keys: ['KeyC'],
          run: () => scenes.edit(set({ camera: openingScene.camera })),
        },
        {
          id: 'start-over',
          label: { en: 'Back to the opening scene', zh: '回到开场场景' },
          run: () => scenes.open(openingScene, true),
        },
      ],
    },
    {
      menu: 'scene',
      order: 41,
      commands: figures.keyedButtons.map(({ id, label, key }) => ({ id, label, keys: [key], run: () => press(id) })),
    },
    {
      menu: 'scene',
      order: 42,
      commands: chapters.map((chapter, i) => ({
        id: `chapter-${chapter.id}`,
        label: chapter.name,
        keys: i < 9 ? [`Digit${i + 1}`] : undefined,
        unlisted: true,
        checked: chapter === scenes.chapter,
        run: () => figures.goTo(chapter),
      })),
    },
  ]
}
