import { clamp } from '@shared/numbers'
import { openingScene, set } from '@shared/scene/scene'
import { chapters } from '../../chapters'
import { useFigure } from '../../stores/figure'
import { useScene } from '../../stores/scene'
import { words } from '../../words'
import type { CommandGroup } from '../command'

export default (): CommandGroup[] => {
  const scenes = useScene()
  const figures = useFigure()
  const enabled = figures.hasClock
  const nudgeRho = (change: number) => () =>
    scenes.edit((scene) => ({ ...scene, rho: clamp(Math.round(100 * scene.rho + change) / 100, 0, 1) }))
  const press = (id: string) => figures.buttons.filter((button) => button.id === id).forEach(figures.press)

  return [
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
        run: () => scenes.goTo(chapter),
      })),
    },
  ]
}
