import * as v from 'valibot'
import { memoize } from '../base/memoize'
import type { Phrase } from '../base/phrase'
import { Problem } from '../base/problem'
import { constantExpansion, type Curve, expand, type Expansion } from '../math/expansion'
import { compile, valuesAt } from './evaluate'
import { ComponentProblem } from './faults'
import { inspectTree } from './inspect'
import { letterName, lettersIn } from './parameters'
import { checkFormula, parseFormula } from './parse'
import { treeTex } from './tex'
import { tokenise } from './tokens'
import { axesOf, type Tree } from './tree'

// A typed function of the one variable z: a formula of one component, with no sliders.

/** `inspectTree` has found a value everywhere this far out, and measures its extra reach from here. */
const REACH = 8
/** Two grids may differ by this much, most of which is the coarser one's error. */
const MAX_ERROR = 5e-3
/** Fourth powers of a product of two larger values would overflow, and of two smaller ones vanish. */
const SIZES = { min: 1e-30, max: 1e30 }
/** Under this size, `inspectTree` takes any function for a constant. */
const LEAST_CONSTANT = 1e-9

const ONLY_Z = { en: 'Type one function of z, such as z^3 or tanh(z)', zh: '请输入 z 的一个函数，例如 z^3 或 tanh(z)' }

function hasOtherVariable(text: string): boolean {
  if (/(?<![a-z\\])[xy](?![a-z])/i.test(text)) return true
  try {
    return tokenise(text).some(({ type, text }) => type === 'variable' && !['z', 'z1'].includes(text))
  } catch (error) {
    if (error instanceof Problem) return false
    throw error
  }
}

/** Why a text is no function of z alone, where the parser would accept it or would advise more components. */
export function oneVariableFault(text: string): Phrase | undefined {
  if (!text.trim() || hasOtherVariable(text)) return ONLY_Z
  if (checkFormula(text)) return undefined
  if (parseFormula(text).length > 1) return ONLY_Z
  const letter = lettersIn(text).map(letterName).at(0)
  return letter
    ? {
        en: `Only z may vary here: put a number in place of ${letter}`,
        zh: `这里只有 z 是变量：请把 ${letter} 换成数字`,
      }
    : undefined
}

const faultOf = (text: string) => oneVariableFault(text) ?? checkFormula(text)?.message

export const functionText = v.pipe(
  v.string(),
  v.check(
    (text) => !faultOf(text),
    ({ input }) => `is not a function of z: ${faultOf(input)?.en}`,
  ),
)

const treeOf = (text: string): Tree => parseFormula(text)[0]

export const functionTex = (text: string): string => treeTex(treeOf(text)).replaceAll('z_1', 'z').trim()

export const readsZ = (text: string): boolean => axesOf(treeOf(text)).length > 0

/** Far beyond any sample of the Gaussian, a function may overflow or have no value. It counts as 0 there. */
export function curveOf(text: string): Curve {
  const apply = compile([treeOf(text)])
  return (places) => {
    const [z, h] = [new Float64Array(3 * places.length), new Float64Array(3 * places.length)]
    for (let i = 0; i < places.length; i++) z[3 * i] = places[i]
    apply(z, h)
    return places.map((place, i) => (Number.isFinite(h[3 * i]) || Math.abs(place) < REACH ? h[3 * i] : 0))
  }
}

function degreeOf(tree: Tree): number {
  if (axesOf(tree).length === 0) return 0
  const [a, b] = tree.args.map(degreeOf)
  if (tree.op === 'z') return 1
  if (tree.op === 'negate' || (tree.op === '/' && b === 0)) return a
  if (tree.op === '+' || tree.op === '-') return Math.max(a, b)
  if (tree.op === '*') return a + b
  const power = 'degree' in tree ? tree.degree : tree.op === '^' && b === 0 ? valuesAt(tree.args[1], [[]])[0] : NaN
  return Number.isInteger(power) && power >= 0 ? power && power * a : Infinity
}

/** The highest power of z, for a function that is written as a polynomial, and otherwise infinity. */
export const writtenDegree = (text: string): number => degreeOf(treeOf(text))

const refusal = ({ en, zh }: Phrase) =>
  new Problem({ en: `This function ${en.replace('z1 =', 'z =')}.`, zh: `这个函数${zh.replace('z1 =', 'z =')}。` })

function inspected(text: string) {
  try {
    return inspectTree(treeOf(text), 0)
  } catch (error) {
    throw error instanceof ComponentProblem ? refusal(error.predicate) : error
  }
}

/** The expansion, and how far from 0 the function matters. Throws a `Problem` where there is none to be had. */
export const expandFunction = memoize((text: string): Expansion & { reach: number } => {
  const { constant, extraReach } = inspected(text)
  const reach = REACH + extraReach
  const expansion = constant === undefined ? expand(curveOf(text), reach) : constantExpansion(constant)
  const size = Math.hypot(expansion.coefficients[0], Math.sqrt(expansion.variance))
  if (Number.isNaN(size)) throw refusal({ en: 'has no finite value for some z', zh: '在某些 z 处没有有限的值' })
  const least = constant !== undefined && readsZ(text) ? LEAST_CONSTANT : SIZES.min
  if (size > SIZES.max || (size > 0 && size < least))
    throw refusal({ en: 'is too large or too small to be expanded', zh: '的数值过大或过小，无法展开' })
  if (!(expansion.error <= MAX_ERROR))
    throw refusal({ en: 'varies too sharply to be expanded accurately', zh: '变化过于剧烈，无法准确展开' })
  return { ...expansion, reach }
})
