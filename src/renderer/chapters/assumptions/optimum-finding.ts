import { readoutTex } from '@shared/base/readout'
import { twistTerms } from '@shared/engine/jobs/assumptions'

/** A tenth of E‖z‖². */
const SMALL_ERROR = 0.3
/** No whitened map in 3D is further than this from its nearest rotation. */
const LARGEST_ERROR = 6

const cases = {
  optimal: {
    headline: {
      en: 'With no twist the map is optimal, and exactly a rotation',
      zh: '不扭转时映射是最优的，恰好是一个旋转',
    },
    tableHeading: { en: 'No excess loss, and no error', zh: '没有多出的损失，也没有误差' },
  },
  near: {
    headline: { en: 'Nearly optimal means nearly a rotation', zh: '接近最优，就接近一个旋转' },
    tableHeading: { en: 'While it is small, the bound is close', zh: '上界较小时，它很贴近误差' },
  },
  loose: {
    headline: { en: 'With more twist the bound still holds, but loosens', zh: '扭转加大后，上界仍然成立，但变松了' },
    tableHeading: { en: 'The bound outgrows the error', zh: '上界比误差增长得快' },
  },
  useless: {
    headline: { en: 'With this much twist the bound is too loose to help', zh: '扭转到这个程度，上界已经松得没有用了' },
    tableHeading: {
      en: `No admissible map’s error passes ${LARGEST_ERROR}`,
      zh: `合规映射的误差本来就不超过 ${LARGEST_ERROR}`,
    },
  },
}

function caseOf(a: number, bound: number): keyof typeof cases {
  if (a === 0) return 'optimal'
  if (bound <= SMALL_ERROR) return 'near'
  return bound < LARGEST_ERROR ? 'loose' : 'useless'
}

/** The twist's exact terms, and what its bound is worth. Sampled terms would put a tight bound under the error. */
export function assessOptimum(a: number, rho: number) {
  const terms = twistTerms(a, rho)
  if (terms.bound === undefined) {
    const at = `$\\rho=${readoutTex(rho)}$`
    const headline = {
      en: `At ${at} the loss cannot rank admissible maps, so there is no bound`,
      zh: `${at} 时损失分不出合规映射的优劣，因此没有上界`,
    }
    const tableHeading = { en: 'A bound needs $\\rho$ clear of 0 and 1', zh: '上界要求 $\\rho$ 离开 0 和 1' }
    return { terms, finding: { id: 'tie', headline }, tableHeading }
  }
  const id = caseOf(a, terms.bound)
  const { headline, tableHeading } = cases[id]
  return { terms, finding: { id, headline }, tableHeading }
}

export type OptimumAssessment = ReturnType<typeof assessOptimum>
