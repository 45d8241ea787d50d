import { fixed } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { expansionJob } from '@shared/engine/jobs/expansion'
import { readsZ, writtenDegree } from '@shared/formula/one-variable'
import { type Expansion, varianceLeft } from '@shared/math/expansion'
import { componentSpectrum } from '@shared/math/spectrum'
import { type Finding, findingIn } from '../../figure/chapter'
import type { Context } from './settings'

const cases = {
  pending: { headline: { en: 'A function, built from Hermite polynomials', zh: '用 Hermite 多项式搭出一个函数' } },
  refused: { headline: { en: 'This function cannot be expanded here', zh: '这里无法展开这个函数' } },
  constant: {
    headline: {
      en: 'A constant is its mean alone, with no variance to share among degrees',
      zh: '常数只有均值，没有方差可以分给各阶',
    },
  },
  flat: {
    headline: {
      en: 'This function varies too little for any variance to be found',
      zh: '这个函数几乎没有变化，算不出方差',
    },
  },
  complete: {
    headline: {
      en: 'The sum is now exact: this polynomial needs no more terms',
      zh: '此时的和已经精确：这个多项式不需要更多的项',
    },
  },
  meanOnly: {
    headline: { en: 'The first term is the mean, and holds none of the variance', zh: '第一项是均值，不含任何方差' },
  },
}

/** A share is never rounded to all or nothing. */
function percentage(share: number): Phrase {
  if (share > 0.999) return { en: 'over 99.9%', zh: '超过 99.9%' }
  if (share < 0.001) return { en: 'under 0.1%', zh: '不到 0.1%' }
  const number = `${fixed(100 * share, 1)}%`
  return { en: number, zh: ` ${number}` }
}

function findingOf(text: string, expansion: Expansion, terms: number): Finding {
  if (expansion.variance === 0) return findingIn(cases, readsZ(text) ? 'flat' : 'constant')
  if (writtenDegree(text) < terms) return findingIn(cases, 'complete')
  if (terms === 1) return findingIn(cases, 'meanOnly')
  const held = percentage(1 - varianceLeft(expansion, terms) / expansion.variance)
  return {
    id: 'partial',
    headline: {
      en: `The first ${terms} Hermite terms hold ${held.en} of this function’s variance`,
      zh: `前 ${terms} 个 Hermite 项包含了这个函数${held.zh} 的方差`,
    },
  }
}

/** The function on show, which is the last one that the workers have expanded, and what its partial sum amounts to. */
export function assessExpansion({ settings: { formula, terms }, ask }: Context) {
  const { value: expansion, input, problem } = ask(expansionJob, { text: formula })
  if (problem || !expansion || !input) return { finding: findingIn(cases, problem ? 'refused' : 'pending') }
  const { coefficients, variance } = expansion
  const shares = coefficients.map((c, d) => (d === 0 ? 0 : (c * c) / variance))
  const spectrum = componentSpectrum(shares, { mean: coefficients[0], variance })
  return { finding: findingOf(input.text, expansion, terms), shown: { text: input.text, expansion, spectrum } }
}

export type Expanded = NonNullable<ReturnType<typeof assessExpansion>['shown']>
