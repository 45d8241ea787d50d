import { sum } from '@shared/base/numbers'
import { norm, subtract, type Vector } from '@shared/math/points'
import { type Finding, findingIn } from '../../figure/chapter'

/** A smaller detour is printed as 1.00. */
const LEAST_DETOUR = 1.005
const SAME_PLACE = 1e-6

export const lengthOf = (path: Vector[]): number => sum(path.slice(1).map((point, i) => norm(subtract(point, path[i]))))

/** How the way that a plan takes in z compares with the shortest way between the same ends. */
export function assessRoute(inZ: Vector[], ends: Vector[]) {
  const [length, shortest] = [lengthOf(inZ), lengthOf(ends)]
  if (shortest < SAME_PLACE) return { id: 'samePlace' as const, length, shortest }
  const ratio = length / shortest
  return { id: ratio < LEAST_DETOUR ? ('straight' as const) : ('detour' as const), length, shortest, ratio }
}

export type Route = ReturnType<typeof assessRoute>

const headline = { en: 'A rotation is enough: straight plans stay straight', zh: '旋转就够了：直线规划仍是直线' }

const cases = {
  detour: {
    headline,
    reason: { en: 'Here the plan in the bent map is a detour.', zh: '这里，在弯曲映射中做的规划绕了路。' },
  },
  straight: {
    headline,
    reason: {
      en: 'Between these ends, at this strength, the second map costs no detour either.',
      zh: '在这两个端点之间、这个强度下，第二个映射也没有绕路。',
    },
  },
  samePlace: { headline: { en: 'A and B coincide, so there is nothing to plan', zh: 'A 与 B 重合，无需规划' } },
}

/** A rotation never costs a detour, so the finding turns on the route through the bent map. */
export const planningFinding = (bent: Route): Finding => findingIn(cases, bent.id)
