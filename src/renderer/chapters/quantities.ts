import { type Phrase, verbatim } from '@shared/base/phrase'
import { describeError } from '@shared/base/problem'
import { hasFigure, type Scene } from '@shared/document/scene'
import { quotable } from '@shared/document/scene-file'
import { restVariance, type Spring } from '@shared/math/spring'
import { type Ask, askNothing } from '../engine/ask'
import { controlsIn } from '../figure/controls'
import type { Settings as AssumptionsSettings } from './assumptions/settings'
import { assessTransition } from './assumptions/transition-finding'
import type { Settings as OuSettings } from './ou/settings'
import { inFigures, type Known, type Quantity } from './quantities/kinds'
import { mapQuantities } from './quantities/of-maps'
import { moveQuantities } from './quantities/of-moves'
import { chapterOf } from './registry'
import { contextOf, figureIdOf } from './scene-figure'

export type { Quantity }

const ofSpring = (id: string, label: Phrase, symbol: string, read: (spring: Spring) => number): Quantity => ({
  id,
  label,
  short: verbatim(symbol),
  kind: 'number',
  appliesTo: inFigures('ou/spring'),
  read(_, { settings }) {
    const { stiffness, noise } = settings as OuSettings
    return read({ theta: stiffness, sigma: noise })
  },
})

export const quantities: Quantity[] = [
  {
    id: 'rho',
    label: { en: 'ρ', zh: 'ρ' },
    short: { en: 'ρ', zh: 'ρ' },
    kind: 'number',
    appliesTo(_, context) {
      const { main, more = [] } = chapterOf(context.scene).controls(context)
      return controlsIn([main, more]).some(({ id }) => id === 'rho')
    },
    read: (_, { scene }) => scene.rho,
  },
  ...mapQuantities,
  ...moveQuantities,
  ofSpring('variance', { en: 'The variance σ²/2θ', zh: '方差 σ²/2θ' }, 'σ²/2θ', restVariance),
  ofSpring('theta', { en: 'The stiffness θ', zh: '回复速率 θ' }, 'θ', ({ theta }) => theta),
  ofSpring('sigma', { en: 'The noise σ', zh: '噪声强度 σ' }, 'σ', ({ sigma }) => sigma),
  {
    id: 'linear-wins',
    label: { en: 'The linear map has the smallest loss', zh: '线性映射的损失最小' },
    denial: { en: 'The linear map loses or ties', zh: '线性映射落败或并列' },
    short: { en: 'linear wins', zh: '线性胜出' },
    kind: 'yes-no',
    appliesTo: inFigures('assumptions/transition'),
    read(_, { settings }) {
      const { rho1, rho2 } = settings as AssumptionsSettings
      return assessTransition(rho1, rho2).winner === 'linear'
    },
  },
]

export const quantityNamed = (id: string): Quantity | undefined => quantities.find((quantity) => quantity.id === id)

const applies = (quantity: Quantity, scene: Scene) =>
  hasFigure(scene) && quantity.appliesTo(figureIdOf(scene), contextOf(scene, askNothing))

/** The quantities that a goal on this scene can ask about. */
export const quantitiesOf = (scene: Scene): Quantity[] => quantities.filter((quantity) => applies(quantity, scene))

/** `unknown` is the scene's own doing, such as a map with no floor. `failed` says nothing about the answer. */
export type Reading =
  ({ state: 'known' } & Known) | { state: 'pending' } | { state: 'unknown' | 'failed'; reason: Phrase }

const elsewhere = { en: 'This figure does not show it.', zh: '这张图不显示这个量。' }

/** Reads a quantity as the scene's figure has it. Yes is 1 and no is 0. Of a comparison, it reads side B. */
export function readQuantity(id: string, scene: Scene, ask: Ask): Reading {
  const quantity = quantityNamed(id)
  if (!quantity) {
    const name = `“${quotable(id)}”`
    const reason = {
      en: `This version of Mehler Lab has no quantity ${name}.`,
      zh: `此版本的 Mehler Lab 没有${name}这个量。`,
    }
    return { state: 'failed', reason }
  }
  let problem: Phrase | undefined
  // A figure keeps the last result on show while it waits, and a verdict must not rest on that.
  const askFinal: Ask = (job, input, slot) => {
    const state = ask(job, input, slot)
    problem ??= state.problem
    return state.done ? state : askNothing(job, input)
  }
  try {
    if (!applies(quantity, scene)) return { state: 'unknown', reason: elsewhere }
    const found = quantity.read(figureIdOf(scene), contextOf(scene, askFinal))
    if (problem) return { state: 'failed', reason: problem }
    if (found === undefined) return { state: 'pending' }
    if (typeof found !== 'object') return { state: 'known', value: Number(found) }
    return 'unknown' in found ? { state: 'unknown', reason: found.unknown } : { state: 'known', ...found }
  } catch (error) {
    return { state: 'failed', reason: describeError(error) }
  }
}
