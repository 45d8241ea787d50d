import { verbatim } from '@shared/base/phrase'
import { unit } from '@shared/math/points'
import type { Comparing, Trait } from '../../figure/chapter'
import { alignedTrait, listTrait } from '../common/traits'
import { chosenMove, exampleFact } from './chosen-q'
import { linearSpec } from './matrix-view'
import { movesWords } from './move-words'
import type { Context, Settings } from './settings'
import { words } from './words'

const hiddenMap: Trait = {
  id: 'map',
  name: { en: 'Map', zh: '映射' },
  value: { en: 'hidden', zh: '已隐藏' },
  isSecret: true,
}

const standIn: Trait = { id: 'stand-in', name: hiddenMap.name, value: { en: 'an example', zh: '示例' } }

const openingTraits = ({ quiz, marked, aligned, fitStep, showTriangle, triangle }: Settings): (Trait | false)[] => [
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
]

function traitsOf(context: Context): (Trait | false)[] {
  const { scene, settings } = context
  switch (settings.view) {
    case 'rotation':
      return openingTraits(settings)
    case 'axis':
    case 'ball':
      return [
        listTrait('axis', { en: 'Axis', zh: '转轴' }, unit(chosenMove(context).axis)),
        !!exampleFact(scene) && standIn,
      ]
    case 'compose':
      return [
        { id: 'moves', name: { en: 'Moves', zh: '变换' }, value: movesWords(settings.moves), key: settings.moves },
      ]
    case 'matrix':
      return [linearSpec(scene) !== scene.map && standIn]
    case 'degrees':
      return []
  }
}

export const comparing: Comparing<Settings> = {
  telling: ['h', 'space', 'listed', 'ellipsoid', 'lagged', 'loss', 'decay', 'product', 'bars'],
  // The menu already calls a mirror by its name, and the cells repeat what other controls say.
  unlabelled: ['quiz', 'mirror', 'marked', 'form', 'cells', 'example'],
  traits: traitsOf,
}
