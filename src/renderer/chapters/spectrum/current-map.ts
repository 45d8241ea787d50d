import { buttons } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls } from '../common/controls'
import { mapFacts, originFact, rhoFact, seedFact } from '../common/facts'
import {
  componentChoice,
  dimensionSwitch,
  exampleButtons,
  keyOfMap,
  mapMenu,
  mapSettings,
  parameterFilms,
  untwisting,
} from '../common/map-controls'
import { studyMap } from '../common/map-study'
import type { ChapterView } from '../common/views'
import { mapFinding } from './finding'
import { correlationsPanel, productPanels } from './map-panels'
import type { Settings } from './settings'

export const currentMap: ChapterView<Settings> = {
  label: { en: 'This map', zh: '当前映射' },

  figure(context) {
    const { scene } = context
    const study = studyMap(context)
    return {
      finding: () => mapFinding(scene.rho, study.assessment),
      panels: rowOf(
        [columnOf(productPanels(context, study), [1, 'fit', 1.08], 18), correlationsPanel(context, study)],
        [1, 'fit'],
        40,
      ),
      facts: [rhoFact(scene), ...mapFacts(scene), originFact(scene), seedFact(scene)],
      explanation: {
        en: 'The spectrum says how a component’s variance is shared among Hermite degrees. Multiply each share by what one step keeps of that degree, add them up, and you have predicted the correlation of a positive pair. The simulation never sees the spectrum.',
        zh: '谱描述一个分量的方差在各阶 Hermite 成分之间如何分配。把每一份乘以该阶在一步后保留的比例再相加，就预测出正样本对的相关系数。旁边的模拟完全不使用谱。',
      },
      films: [untwisting(scene, 5), ...parameterFilms(scene)].filter((film) => !!film),
    }
  },

  controls(context) {
    const { scene } = context
    const [first, ...others] = mapSettings(scene)
    return {
      key: keyOfMap(scene),
      main: [rhoControl(scene), mapMenu(scene), first, buttons(...exampleButtons(scene))],
      more: [others, componentChoice(context), dimensionSwitch(scene), samplingControls(scene)],
    }
  },
}
