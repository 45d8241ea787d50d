import { SyntaxProblem } from './faults'
import type { Token } from './tokens'

const INVERSES: Partial<Record<string, string>> = { sin: 'asin', cos: 'acos', tan: 'atan' }

const symbol = (text: string, at: Token): Token => ({ ...at, type: 'symbol', text })
const bracketed = (tokens: Token[]) => [symbol('(', tokens[0]), ...tokens, symbol(')', tokens[tokens.length - 1])]
const isFixed = (token?: Token) => token?.type === 'number' || token?.type === 'constant'
const isName = (token?: Token) => token?.type === 'variable' || token?.type === 'parameter'

const needsBrackets = (call: Token) =>
  new SyntaxProblem(call, `Write ${call.text}(…), with brackets`, `请写成 ${call.text}(…)，带上括号`)

const unclearReach = (call: Token) =>
  new SyntaxProblem(
    call,
    `Write ${call.text}(…) with brackets, to show where it ends`,
    `请写成 ${call.text}(…)，用括号标明它的范围`,
  )

/**
 * Rewrites sin z1, √2 and sin^2(z1) as ordinary calls. Where readers would differ, as over sin z1/2, it throws. The
 * brackets must be balanced.
 */
export function bracketCalls(tokens: Token[]): Token[] {
  let at = 0
  const isAt = (...texts: string[]) => texts.includes(tokens[at]?.text)
  const optional = (...texts: string[]) => (isAt(...texts) ? [tokens[at++]] : [])

  /** One call, one bracket with all that is in it, or one other token. */
  function item(): Token[] {
    const first = tokens[at++]
    if (first.type === 'function') return call(first)
    if (first.text !== '(') return [first]
    const inside: Token[] = []
    while (!isAt(')')) inside.push(...item())
    return [first, ...inside, tokens[at++]]
  }

  /** The next item, which must have a value. */
  function value(name: Token): Token[] {
    if (at === tokens.length || (tokens[at].type === 'symbol' && !isAt('('))) throw needsBrackets(name)
    return item()
  }

  const exponent = (name: Token): Token[] =>
    isAt('^') ? [tokens[at++], ...optional('-', '+'), ...value(name), ...exponent(name)] : []

  /** A root covers one item, so √2/2 is half of √2. */
  function radicand(name: Token): Token[] {
    const covered = value(name)
    const touches = tokens[at]?.start === tokens[at - 1].end && (isFixed(tokens[at]) || isName(tokens[at]))
    if (isAt('^') || touches) throw unclearReach(name)
    return covered
  }

  /** Any other function covers one term such as 2πz1², which must end at a sign or at the next function. */
  function bareArgument(name: Token): Token[] {
    // With no space, log2(z1) may mean a base.
    if (tokens[at]?.type === 'number' && tokens[at].start === name.end) throw needsBrackets(name)
    const term = [...optional('-'), ...value(name)]
    let open = isFixed(term.at(-1))
    term.push(...exponent(name))
    while (open && (isFixed(tokens[at]) || isName(tokens[at]))) {
      open = isFixed(tokens[at])
      term.push(tokens[at++], ...exponent(name))
    }
    const goesOn = isAt('*', '/') ? tokens[at + 1]?.type !== 'function' : isAt('(') || isFixed(tokens[at])
    if (goesOn || isName(tokens[at])) throw unclearReach(name)
    return term
  }

  function call(name: Token): Token[] {
    while (isAt('\n')) at++
    const power = isAt('^') ? [tokens[at++], ...optional('-'), ...value(name)] : []
    const written = power.map(({ text }) => text.replace(/[()^]/, '')).join('')
    const inverse = written === '-1' && INVERSES[name.text]
    if (written && !inverse && !/^[1-9]\d*$/.test(written))
      throw new SyntaxProblem(
        power[0],
        `This could be read in two ways; for a power, write ${name.text}(…)^…`,
        `此写法有歧义；如果是乘方，请写成 ${name.text}(…)^…`,
      )
    const argument = isAt('(') ? item() : bracketed(name.text === 'sqrt' ? radicand(name) : bareArgument(name))
    if (inverse) return [{ ...name, text: inverse }, ...argument]
    return written ? bracketed([name, ...argument, ...power]) : [name, ...argument]
  }

  const rewritten: Token[] = []
  while (at < tokens.length) rewritten.push(...item())
  return rewritten
}
