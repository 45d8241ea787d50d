import { verbatim } from '@shared/base/phrase'
import type { Comparing, Trait } from '../../figure/chapter'
import { alignedTrait } from '../common/traits'
import type { Settings } from './settings'
import { words } from './words'

const hiddenMap: Trait = {
  id: 'map',
  name: { en: 'Map', zh: '映射' },
  value: { en: 'hidden', zh: '已隐藏' },
  isSecret: true,
}

export const comparing: Comparing<Settings> = {
  telling: ['h', 'loss', 'decay'],
  // The menu already calls a mirror by its name.
  unlabelled: ['quiz', 'mirror', 'marked'],
  traits: ({ settings: { quiz, marked, aligned, fitStep, showTriangle, triangle } }) => [
    {
      id: 'marked',
      name: { en: 'Marked dot', zh: '标记的点' },
      value: marked === null ? { en: 'none', zh: '无' } : verbatim(String(marked + 1)),
    },
    quiz ? hiddenMap : { ...alignedTrait(aligned), isMinor: true },
    !quiz &&
      aligned > 0 && {
        id: 'fit-step',
        name: { en: 'Q fitted at step', zh: '拟合 Q 的步数' },
        value: verbatim(String(fitStep)),
        isMinor: true,
      },
    !quiz &&
      showTriangle && {
        id: 'vertices',
        name: words.triangle,
        value: { en: 'own vertices', zh: '各自的顶点' },
        key: triangle,
        isMinor: true,
      },
  ],
}
