import { grouped } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { readoutTex } from '@shared/base/readout'
import { mapEquation, mapName, mapTex } from '@shared/document/map-spec'
import type { Scene } from '@shared/document/scene'
import { GAUSSIAN_SHAPE } from '@shared/learning/settings'
import type { MapAssessment } from '@shared/maps/assessment'
import { componentLines, sliderEquations } from './formula-lines'

export const rhoFact = ({ rho }: Scene): string => `$\\rho=${readoutTex(rho)}$`
export const seedFact = ({ seed }: Scene): Phrase => ({ en: `seed ${seed}`, zh: `种子 ${seed}` })
export const pointsFact = (points: number): Phrase => ({
  en: `${grouped(points)} points`,
  zh: `${grouped(points)} 个点`,
})

export const stepFact = ({ step }: Scene): Phrase => ({
  en: `step ${grouped(Math.floor(step))}`,
  zh: `第 ${grouped(Math.floor(step))} 步`,
})

export function originFact({ map }: Scene): Phrase {
  if (map.kind !== 'learned') return { en: 'constructed map', zh: '构造的映射' }
  return map.shape === GAUSSIAN_SHAPE
    ? { en: 'trained map', zh: '训练得到的映射' }
    : { en: 'trained map; $z$ is the Gaussian behind its world', zh: '训练得到的映射；$z$ 是其世界背后的高斯变量' }
}

/** At either end of the slider the theorem has nothing to say. */
export function tieAt(rho: number): Phrase | undefined {
  if (rho === 0)
    return {
      en: 'At $\\rho=0$ pairs are unrelated, so every admissible map ties',
      zh: '$\\rho=0$ 时样本对互不相关，所有合规映射并列',
    }
  if (rho === 1)
    return {
      en: 'At $\\rho=1$ pairs are identical, so every admissible map ties',
      zh: '$\\rho=1$ 时样本对完全相同，所有合规映射并列',
    }
  return undefined
}

export function mapFact({ map }: Scene): Phrase {
  const [name, tex] = [mapName(map), `$${mapEquation(map)}$`]
  return { en: `${name.en}: ${tex}`, zh: `${name.zh}：${tex}` }
}

/** A fact must fit across a phone, which is this many ems wide. */
const FACT_WIDTH = 22
const MOST_FORMULA_FACTS = 6

/** The map as `mapFact` gives it, but with all of a long formula and the values of its sliders. */
export function mapFacts(scene: Scene): (Phrase | string)[] {
  const { map } = scene
  if (map.kind !== 'formula') return [mapFact(scene)]
  const asFact = (tex: string) => `$${tex}$`
  const formula = mapTex(map).short ? [mapFact(scene)] : componentLines(map, FACT_WIDTH, MOST_FORMULA_FACTS).map(asFact)
  return [...formula, ...sliderEquations(map).map(asFact)]
}

/** The hint for a spectrum that is one bar. */
export const linearHint = (assessment?: MapAssessment): Phrase | undefined =>
  assessment?.linear && !assessment.constant && assessment.precision !== 'trained'
    ? {
        en: 'This map is linear, so all of it is degree 1. Try the twist to see what a nonlinear map loses.',
        zh: '这个映射是线性的，所以全部都在一阶。换成扭转，看看非线性映射会损失什么。',
      }
    : undefined

export const worldFact = {
  en: 'stationary: $z=F^{-1}(\\Phi(u))$, $u$ an OU process',
  zh: '平稳：$z=F^{-1}(\\Phi(u))$，$u$ 为 OU 过程',
}
