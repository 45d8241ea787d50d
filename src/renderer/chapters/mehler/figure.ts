import type { Figure } from '../../figure/chapter'
import { tween } from '../../figure/controls'
import { centre } from '../../figure/geometry'
import { math } from '../../figure/marks'
import { columnOf, foldable, type Panel, rowOf } from '../../figure/panel'
import { rhoFact, seedFact } from '../common/facts'
import { kernelFinding } from './finding'
import { kernelPanels } from './kernel-panels'
import type { Context } from './settings'
import { slicePanel } from './slice-panel'

const SERIES =
  "p(z'\\mid z)=\\varphi(z')\\,\\textstyle\\sum_{d=0}^{\\infty}\\rho^d\\,\\mathrm{he}_d(z)\\,\\mathrm{he}_d(z')"

export const addingTerms = ({ change }: Context) => ({
  label: { en: 'Add the terms one by one', zh: '逐项累加' },
  ...tween(7, 0, Math.log(60), (size) => change({ terms: Math.round(Math.exp(size)) })),
})

const series: Panel = {
  id: 'formula',
  name: { en: 'Mehler’s formula', zh: 'Mehler 公式' },
  shape: foldable(720, 56, 56, { maxWidth: 800, maxHeight: 56 }),
  draw: (box) => math(SERIES, centre(box), { size: 36, align: 'centre', width: box.width }),
}

export function figure(context: Context): Figure {
  const { scene, settings } = context
  return {
    finding: () => kernelFinding(scene.rho),
    panels: columnOf(
      [series, rowOf(kernelPanels(context), [1, 1, 0.9], 32), slicePanel(context)],
      ['fit', 1.25, 1],
      20,
    ),
    facts: [rhoFact(scene), `$N=${settings.terms}$`, seedFact(scene)],
    explanation: {
      en: 'Mehler’s formula builds the density of the next point from one term for each degree, weighted by ρ to that power. A sum that is cut too short can ripple, and even go negative. The closer ρ is to 1, the narrower the kernel and the more terms it needs.',
      zh: 'Mehler 公式把下一个点的密度写成逐阶相加，每一阶的权重是 ρ 的该阶次方。项数不够时曲线可能起伏，甚至变成负数。ρ 越接近 1，转移核越窄，需要的项就越多。',
    },
    films: [addingTerms(context)],
  }
}
