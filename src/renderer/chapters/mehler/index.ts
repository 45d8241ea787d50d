import { kernelTerms } from '@shared/engine/jobs/kernel'
import { defineChapter } from '../../figure/chapter'
import { buttons } from '../../figure/controls'
import { rhoControl, samplingControls, settingSlider } from '../common/controls'
import { addingTerms, figure } from './figure'
import { settingsSchema, starts } from './settings'

export default defineChapter({
  id: 'mehler',
  order: 4,
  name: { en: 'Mehler kernel', zh: 'Mehler 核' },
  settings: settingsSchema,
  comparing: { telling: ['partial', 'slice', 'exact', 'gap'] },
  figure,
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
      more: samplingControls(context.scene),
    }
  },
})
