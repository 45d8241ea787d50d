import { kernelTerms } from '@shared/engine/jobs/kernel'
import { buttons, choice, tween } from '../../figure/controls'
import { columnOf, rowOf } from '../../figure/panel'
import { rhoControl, samplingControls, settingSlider } from '../common/controls'
import { rhoFact, seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { kernelFinding } from './finding'
import { kernelPanels } from './kernel-panels'
import { seriesPanel } from './series-panel'
import { type Context, type Settings, starts } from './settings'
import { slicePanel } from './slice-panel'

const addingTerms = ({ change }: Context) => ({
  label: { en: 'Add the terms one by one', zh: '逐项累加' },
  ...tween(7, 0, Math.log(60), (size) => change({ terms: Math.round(Math.exp(size)) })),
})

const formControl = ({ settings, change }: Context) =>
  choice(
    { id: 'form', label: { en: 'Formula', zh: '公式写法' }, value: settings.form },
    {
      normalised: { en: 'With he', zh: '用 he' },
      factorial: { en: 'With He and d!', zh: '用 He 和 d!' },
      both: { en: 'Both forms', zh: '两种写法' },
    },
    (form) => change({ form }),
  )

export const kernelView: ChapterView<Settings> = {
  label: { en: 'The kernel', zh: '转移核' },

  figure(context) {
    const { scene, settings } = context
    return {
      finding: () => kernelFinding(scene.rho),
      panels: columnOf(
        [seriesPanel(settings.form), rowOf(kernelPanels(context), [1, 1, 0.9], 32), slicePanel(context)],
        ['fit', 1.25, 1],
        20,
      ),
      facts: [rhoFact(scene), `$N=${settings.terms}$`, seedFact(scene)],
      explanation: {
        en: 'Mehler’s formula builds the density of the next point from the Gaussian density φ and one term for each degree, weighted by ρ to that power. A sum that is cut too short can ripple, and even go negative. The closer ρ is to 1, the narrower the kernel and the more terms it needs.',
        zh: 'Mehler 公式把下一个点的密度写成高斯密度 φ 乘以逐阶相加的和，每一阶的权重是 ρ 的该阶次方。项数不够时曲线可能起伏，甚至变成负数。ρ 越接近 1，转移核越窄，需要的项就越多。',
      },
      films: [addingTerms(context)],
    }
  },

  controls(context) {
    const action = addingTerms(context)
    return {
      key: 'terms',
      main: [
        rhoControl(context.scene),
        settingSlider(context, 'terms', { en: 'Terms N', zh: '项数 N' }, { ...kernelTerms, decimals: 0 }),
        settingSlider(context, 'z', { en: 'Slice at z', zh: '切片位置 z' }, { ...starts, decimals: 2 }),
        buttons({ id: 'add-terms', label: action.label, key: 'KeyA', action }),
      ],
      more: [formControl(context), samplingControls(context.scene)],
    }
  },
}
