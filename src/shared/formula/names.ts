import { type Span, SyntaxProblem } from './faults'
import { functions } from './tree'

/** Other names of functions. */
export const synonyms = new Map(
  Object.entries({ ln: 'log', sgn: 'sign', arcsin: 'asin', arccos: 'acos', arctan: 'atan', arctan2: 'atan2' }),
)

/** Every spelling of a function, apart from the Hermite polynomials. */
export const functionNames = [...Object.keys(functions), 'min', 'max', 'atan2', 'norm', ...synonyms.keys()]

/** Whether one letter is missing, added or wrong, or two neighbours are swapped. */
function isSlip(typed: string, name: string): boolean {
  let at = 0
  while (at < name.length && typed[at] === name[at]) at++
  const [a, b] = [typed.slice(at), name.slice(at)]
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a[1] + a[0] + a.slice(2) === b
}

export function unknownName(word: string, where: Span): SyntaxProblem {
  const near = word.length > 2 ? functionNames.filter((name) => isSlip(word.toLowerCase(), name)) : []
  const [meant] = near.toSorted((a, b) => a.length - b.length)
  if (meant)
    return new SyntaxProblem(
      where,
      `Unknown name “${word}”; did you mean ${meant}?`,
      `未知名称“${word}”；是否想输入 ${meant}？`,
    )
  return /^([xy]|.[\d_₀-₉]+)$/i.test(word)
    ? new SyntaxProblem(
        where,
        `Unknown name “${word}”; the variables are z1, z2 and z3`,
        `未知名称“${word}”；变量为 z1、z2、z3`,
      )
    : new SyntaxProblem(
        where,
        `Unknown name “${word}”; a slider is one letter, and a product is written a*b`,
        `未知名称“${word}”；滑块名为单个字母，乘积请写成 a*b`,
      )
}

/** Throws for a letter that already means something else, and so would make a misleading slider. */
export function checkLetter(name: string, where: Span, isCalled: boolean): void {
  if (/^[xy]/i.test(name)) throw unknownName(name, where)
  if (name.startsWith('h'))
    throw new SyntaxProblem(where, '“h” can only name the map, as in h(z) = …', '“h”只能用来表示映射，如 h(z) = …')
  if (name === 'ρ')
    throw new SyntaxProblem(
      where,
      'ρ is the correlation of a pair; choose another letter',
      'ρ 表示样本对的相关系数，请换一个字母',
    )
  if (isCalled && /^[fgσφΦψ]/.test(name))
    throw new SyntaxProblem(
      where,
      `${name}(…) is not a known function; for a product, write ${name}*(…)`,
      `${name}(…) 不是已知的函数；如果是乘积，请写成 ${name}*(…)`,
    )
}
