import { factorDegrees } from '@shared/engine/jobs/hermite'
import { columnOf, rowOf } from '../../figure/panel'
import { settingSlider } from '../common/controls'
import { seedFact } from '../common/facts'
import type { ChapterView } from '../common/views'
import { polynomialsFinding } from './orthogonality-finding'
import { normalisedPanel, productPanel, tablePanel } from './orthogonality-panels'
import { firstCard, higherCard } from './polynomial-cards'
import { drawControls, intervalFact } from './product-mean'
import { higherDegrees, type Settings } from './settings'

export const polynomialsView: ChapterView<Settings> = {
  label: { en: 'The polynomials', zh: '认识多项式' },

  figure(context) {
    const { scene, settings, shows } = context
    const firstFour = [0, 2].map((degree) => rowOf([firstCard(degree), firstCard(degree + 1)], [], 20))
    return {
      finding: () => polynomialsFinding(context),
      panels: columnOf(
        [
          rowOf([rowOf(firstFour, [], 20), higherCard(settings.higher)], [3, 1], 20),
          rowOf([productPanel(context), tablePanel(context)], [1.5, 1], 56),
          normalisedPanel,
        ],
        [1, 1.4, 'fit'],
        24,
      ),
      facts: ['$z\\sim\\mathcal N(0,1)$', shows('product') && seedFact(scene), shows('product') && intervalFact],
      explanation: {
        en: 'There is one Hermite polynomial for each degree d: multiply the last by z, and take away d − 1 times the one before. Averaged over a Gaussian z, the product of two different ones is 0, so they are orthogonal, like perpendicular axes. The grey bell shows where z falls, and is not to scale. To measure an average, z is drawn wide and weighted back.',
        zh: '每个阶数 d 对应一个 Hermite 多项式：把前一个乘以 z，再减去更前一个的 d − 1 倍。对高斯变量 z 取平均，两个不同多项式的乘积为 0，所以它们像互相垂直的坐标轴一样正交。灰色的钟形表示 z 的分布，高度不按纵轴比例。实测均值时，先放宽 z 的抽样范围，再加权还原。',
      },
    }
  },

  controls: (context) => ({
    key: 'k',
    main: [
      settingSlider(context, 'higher', { en: 'Higher degree', zh: '更高的阶' }, { ...higherDegrees, decimals: 0 }),
      settingSlider(context, 'j', { en: 'Degree j', zh: '阶数 j' }, { ...factorDegrees, decimals: 0 }),
      settingSlider(context, 'k', { en: 'Degree k', zh: '阶数 k' }, { ...factorDegrees, decimals: 0 }),
    ],
    more: drawControls(context.scene),
  }),
}
