import { texSpans } from '@shared/document/tex-spans'

/** A table from pairs of words. */
const pairs = (list: string) => new Map([...list.matchAll(/(\S+) (\S+)/g)].map(([, name, sign]) => [name, sign]))

const symbols = pairs(`
  alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ lambda λ mu μ
  nu ν xi ξ pi π rho ρ varrho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ
  Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω pm ± mp ∓ times × cdot · div ÷ ast * star ⋆ circ ∘ otimes ⊗ oplus ⊕
  le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ ll ≪ gg ≫ lt < gt > sim ~ simeq ≃ approx ≈ equiv ≡ cong ≅ propto ∝ coloneqq :=
  in ∈ notin ∉ subset ⊂ subseteq ⊆ cup ∪ cap ∩ setminus ∖ emptyset ∅ forall ∀ exists ∃ neg ¬ land ∧ lor ∨ perp ⊥
  to → rightarrow → leftarrow ← gets ← mapsto ↦ leftrightarrow ↔ Rightarrow ⇒ implies ⇒ iff ⇔ Leftrightarrow ⇔
  sum Σ prod Π int ∫ partial ∂ nabla ∇ infty ∞ ell ℓ hbar ℏ top ᵀ angle ∠ prime ′ dagger † ldots … dots … cdots …
  mid | vert | lvert | rvert | Vert ‖ lVert ‖ rVert ‖ | ‖ langle ⟨ rangle ⟩ R ℝ N ℕ Z ℤ C ℂ E 𝔼`)
const blackboard = pairs('R ℝ N ℕ Z ℤ Q ℚ C ℂ P ℙ E 𝔼')
const accents = pairs('hat \u0302 widehat \u0302 tilde \u0303 widetilde \u0303 bar \u0304 overline \u0304 dot \u0307')
const superscripts = pairs('0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ - ⁻ ᵀ ᵀ ∘ ° ′ ′ * * † †')
const subscripts = pairs('0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉')

/** Commands that change only how things look. */
const SILENT = /^(math|text|[bB]igg?[lr]?$)|style$|^(left|right|operatorname|boldsymbol|bm|vec|boxed|limits|!)$/
const SPACE = /^(q?quad|[,;: \\])$/
const TOKEN = /\\[a-zA-Z]+|\\?[^]/gu
const DEEPEST = 30

const bracketed = (text: string) => (/^[\p{L}\p{N}\p{M}.]*$/u.test(text) ? text : `(${text})`)

function script(sign: string, text: string): string {
  const small = [...text].map((character) => (sign === '^' ? superscripts : subscripts).get(character))
  return small.includes(undefined) ? sign + bracketed(text) : small.join('')
}

/** Reads a group, or one token with its arguments, off the end of a reversed list. */
function read(tokens: string[], depth = 0): string {
  const token = tokens.pop() ?? ''
  if (depth > DEEPEST) return token
  const argument = () => {
    while (tokens.at(-1) === ' ') tokens.pop()
    return read(tokens, depth + 1).trim()
  }
  if (token === '{') {
    let group = ''
    while (tokens.length > 0 && tokens.at(-1) !== '}') group += read(tokens, depth + 1)
    tokens.pop()
    return group
  }
  if (token === '^' || token === '_') return script(token, argument())
  if (token[0] !== '\\') return token === '~' || token === '&' ? ' ' : token === '}' ? '' : token
  const name = token.slice(1)
  if (/^[dt]?frac$/.test(name)) return `${bracketed(argument())}/${bracketed(argument())}`
  if (/^(begin|end|label|color|textcolor)$/.test(name)) return argument() && ''
  if (name === 'sqrt') return tokens.at(-1) === '[' ? '√' : `√${bracketed(argument())}`
  if (name === 'mathbb') return argument().replace(/./g, (letter) => blackboard.get(letter) ?? letter)
  if (accents.has(name)) return argument() + accents.get(name)
  // Any other command, such as \log, is read by its name.
  const gap = /^[a-z\\]/i.test(tokens.at(-1) ?? '') && name.length > 1 ? ' ' : ''
  return symbols.get(name) ?? (SILENT.test(name) ? '' : SPACE.test(name) ? ' ' : name + gap)
}

export function spokenTex(tex: string): string {
  const tokens = (tex.match(TOKEN) ?? []).reverse()
  let text = ''
  while (tokens.length > 0) text += read(tokens)
  return text.replace(/\s+/g, ' ').trim()
}

/** Figure text with its TeX reduced to plain symbols, for screen readers and lists. */
export function spoken(source: string): string {
  const words = (from: number, to?: number) => source.slice(from, to).replaceAll('\\$', '$')
  let [text, from] = ['', 0]
  for (const { kind, start, end, tex } of texSpans(source)) {
    if (kind !== 'inline' && kind !== 'display') continue
    text += words(from, start) + spokenTex(tex)
    from = end
  }
  return (text + words(from)).replace(/\s+/g, ' ')
}
