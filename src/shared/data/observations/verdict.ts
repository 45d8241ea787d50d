import { average, fixed } from '../../base/numbers'
import type { Phrase } from '../../base/phrase'
import type { OwnScores } from './result'

/** Past this level of chance, a useful h could go unseen. */
const BLIND = 0.5
/** A correlation this far above the held-out one, and above chance too, was learned by heart. */
const MEMORISED = 0.15
/** A direction that keeps this much of itself holds something that hardly changes within a pair. */
const FROZEN = 0.9995
const RECOVERED = { mean: 0.95, weakest: 0.9 }

export type OwnFinding =
  | 'undecided'
  | 'memorised'
  | 'nothing'
  | 'recovered'
  | 'unrecovered'
  | 'fewer'
  | 'overfitted'
  | 'frozen'
  | 'consistent'
  | 'predictable'

const shown = (value: number) => fixed(value, 3).replace('-', '−')

/** What the scores of a run on a user's pairs amount to. Without z, nothing here claims that a latent was found. */
export function assessOwn({ correlations, trainingCorrelations, chance, checks, r2, r2ByLatent }: OwnScores) {
  const [rho, trainingRho] = [correlations, trainingCorrelations].map((values) => average(values))
  const carried = correlations.filter((value) => value > chance).length
  const overfits = trainingRho - rho > Math.max(MEMORISED, chance * (1 - rho ** 2))
  const weakest = Math.min(...(r2ByLatent ?? []).filter((value) => value !== null))
  const failed = Object.values(checks).filter((passes) => !passes).length

  function findingOf(): OwnFinding {
    if (carried === 0) return chance > BLIND ? 'undecided' : overfits ? 'memorised' : 'nothing'
    if (r2 !== null) return r2 >= RECOVERED.mean && weakest >= RECOVERED.weakest ? 'recovered' : 'unrecovered'
    if (carried < correlations.length) return 'fewer'
    if (overfits) return 'overfitted'
    if (correlations[0] > FROZEN) return 'frozen'
    return failed === 0 ? 'consistent' : 'predictable'
  }

  const [held, trained, limit, all] = [shown(rho), shown(trainingRho), shown(chance), correlations.length]
  const [score, worst] = [r2 ?? 0, weakest].map(shown)
  const verdicts: Record<OwnFinding, Phrase> = {
    undecided: {
      en: `The held-out pairs are too few to show that anything was learned: chance alone gives correlations up to ${limit}.`,
      zh: `留出的样本对太少，无法表明学到了什么：单凭偶然，相关系数就可达 ${limit}。`,
    },
    memorised: {
      en: `Nothing was learned: h and h′ have a correlation of ${trained} on the training pairs, but ${held} on held-out ones. Check that each row of x_next follows the same row of x.`,
      zh: `没有学到任何东西：h 与 h′ 的相关系数在训练样本对上是 ${trained}，在留出的样本对上却是 ${held}。请检查 x_next 的每一行是否紧随 x 的同一行。`,
    },
    nothing: {
      en: 'Nothing was learned: on held-out pairs, no direction of h follows its next step better than chance. Check that each row of x_next follows the same row of x.',
      zh: '没有学到任何东西：在留出的样本对上，h 没有哪个方向与下一步的相关性超过偶然水平。请检查 x_next 的每一行是否紧随 x 的同一行。',
    },
    recovered: {
      en: `z can be read linearly from h on held-out rows: R² is ${score}, and ${worst} for the weakest latent.`,
      zh: `在留出的行上，可以从 h 线性读出 z：R² 为 ${score}，最弱的潜变量为 ${worst}。`,
    },
    unrecovered: {
      en: `h does not give all of z linearly on held-out rows: R² is ${score}, and ${worst} for the weakest latent.`,
      zh: `在留出的行上，无法从 h 线性读出 z 的全部：R² 为 ${score}，最弱的潜变量为 ${worst}。`,
    },
    fewer: {
      en: `On held-out pairs, only ${carried} of the ${all} directions of h follow their next step better than chance. Try fewer latents, or more pairs.`,
      zh: `在留出的样本对上，h 的 ${all} 个方向中只有 ${carried} 个与下一步的相关性超过偶然水平。可以减少潜变量，或增加样本对。`,
    },
    overfitted: {
      en: `h and h′ have a correlation of ${trained} on the training pairs, but ${held} on held-out ones. More pairs would help.`,
      zh: `h 与 h′ 的相关系数在训练样本对上是 ${trained}，在留出的样本对上却是 ${held}。增加样本对会有帮助。`,
    },
    frozen: {
      en: 'A direction of h hardly changes within a pair. It may hold a fixed background or an identity, and not what moves.',
      zh: 'h 有一个方向在样本对之内几乎不变。它保留的可能是固定的背景或身份，而不是在运动的东西。',
    },
    consistent: {
      en: `On held-out pairs, h passes every check that a rotation of an OU world with ρ = ${held} would pass. Only z could show which latents it has kept.`,
      zh: `在留出的样本对上，ρ = ${held} 的 OU 世界的旋转能通过的每项检查，h 都通过了。只有 z 才能表明它保留了哪些潜变量。`,
    },
    predictable: {
      en: `On held-out pairs, h and h′ have a correlation of ${held}, but h fails ${failed} of the checks that a rotation of an OU world would pass. The encoder, the world or the number of latents may be the cause.`,
      zh: `在留出的样本对上，h 与 h′ 的相关系数为 ${held}，但 OU 世界的旋转应当通过的检查中有 ${failed} 项未通过。原因可能在编码器、世界本身或潜变量的个数。`,
    },
  }
  const finding = findingOf()
  // Noise with no next step to predict passes the checks too, as a world with ρ = 0.
  return { finding, verdict: verdicts[finding], rho, trainingRho, carried, checks: carried > 0 ? checks : null }
}
