import { describe, expect, test } from 'vitest'
import { spoken } from '@renderer/figure/spoken'
import { withDigitCache } from '@renderer/figure/typeset/formula'
import { typesetWithMathJax } from '@renderer/figure/typeset/mathjax'

const r = String.raw
const set = (tex) => typesetWithMathJax(tex, true)

/** The least and the greatest x and y of a formula's points. */
function extentOf({ glyphs }) {
  const points = glyphs.flatMap(({ path, transform: [a, d, e, f] }) =>
    [...path.matchAll(/[MLT](-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => [a * x + e, d * y + f]),
  )
  return [0, 1].flatMap((axis) => [Math.min, Math.max].map((pick) => pick(...points.map((point) => point[axis]))))
}

describe('what lecturers write', () => {
  test.each([
    r`\begin{aligned} a &= b \\ &= c \end{aligned}`,
    r`\begin{align} a &= b \tag{1} \\ c \label{x} \\ d &= e \nonumber \end{align}`,
    r`\begin{equation} a \label{x} \tag{$*$} \end{equation}`,
    r`\begin{multline} a + b \\ + c \end{multline}`,
    r`\begin{gather*} a + b \\ c \end{gather*}`,
    r`\begin{flalign} a &= b & c &= d \end{flalign}`,
    r`a + b + c \\ d`,
    r`\begin{cases} 1 & \text{if $x$ is 5\%} \\ 2 \\ 3 \\ 4 \\ 5 \end{cases}`,
    r`\begin{pmatrix} 1 \\ 2 \\ 3 \\ 4 \\ 5 \end{pmatrix} \left[\begin{array}{c|c} 1 & 2 \\ \hline 3 & 4 \end{array}\right]`,
    r`\boldsymbol{\mu} \bm{z} \mathbb{E} \R \operatorname{tr} \argmin_x \mathcal{N} \mathfrak{g} \mathscr{L}`,
    r`\underbrace{a + b + c + d}_{e} \xrightarrow{\text{a long arrow}} \boxed{x} \cancel{y}`,
    r`\newcommand{\sq}[1]{#1^2} \sq{x} \textcolor{red}{y}`,
    'ρ ≤ α × Σ',
  ])('%s is set within its measures', (tex) => {
    const formula = set(tex)
    const [left, right, top, bottom] = extentOf(formula)
    const margins = [left, formula.width - right, top + formula.ascent, formula.depth - bottom]
    expect(Math.min(...margins)).toBeGreaterThan(-0.1)
    expect(Math.max(...margins)).toBeLessThan(1.3)
    expect(formula.texts).toEqual([])
  })

  test('Chinese is left to the text’s font, with room for it', () => {
    const { texts, width } = set(r`\text{中文}_{\text{下}}`)
    expect(texts).toMatchObject([{ text: '中文', x: 0, y: 0, scale: 1 }, { text: '下' }])
    expect([texts[1].x > 2, texts[1].y > 0, texts[1].scale < 1, width > 2.7]).toEqual([true, true, true, true])
  })

  test.each([r`\int^{1.5}_{2.75}`, r`\mathbf{1.5}`, r`a\hspace{2.5em}3.5`, 'x = 0.95'])(
    '%s keeps its digits',
    (tex) => {
      expect(withDigitCache(typesetWithMathJax)(tex, true)).toEqual(set(tex))
    },
  )
})

describe('one formula spoils no other', () => {
  test.each([
    [r`\newcommand{\mine}{x}`, r`\mine`],
    [r`\DeclareMathOperator{\mine}{x} \nope`, r`\mine`],
    [r`\def\rho{x} \let\alpha=\beta \let\langle=(`, r`\rho \alpha \left\langle x \right.`],
    [r`\renewenvironment{cases}{}{}`, r`\begin{cases} a \end{cases}`],
    [r`\newcolumntype{c}{r}`, r`\begin{array}{c} a \\ bbb \end{array}`],
    [r`a \tag{1} \label{same}`, r`b \tag{2} \label{same}`],
    [r`\text{\textbf{a \nope}}`, r`\text{a}`],
  ])('%s', (first, second) => {
    const outcome = (tex) => {
      try {
        return set(tex)
      } catch (error) {
        return error.message
      }
    }
    const before = outcome(second)
    outcome(first)
    expect(outcome(second)).toEqual(before)
  })

  const doubling = [...'abcdefghijklmnopqrstuvwxy'].map((name) => {
    const next = String.fromCharCode(name.charCodeAt(0) + 1)
    return `\\def\\${name}{\\frac{\\${next}}{\\${next}}}`
  })

  test.each([
    [r`\def\a{\a}\a`, /macro/],
    [r`\def\a{\frac{\a}{\a}}\a`, /macro|nested/],
    [r`${doubling.join('')}\def\z{1}\a`, /macro/],
    [r`${'{'.repeat(1900)}x${'}'.repeat(1900)}`, /nested/],
    ['x'.repeat(4001), /4000 characters/],
    [r`\rule{9999em}{1em}`, /too large/],
    [r`\begin{array}{*{999999999}{c}} a \end{array}`, /columns/],
    [r`\begin{alignat}{999999999} a \end{alignat}`, /columns/],
    [r`\begin{alignat}{999999999} + a \end{alignat}`, /columns/],
    [r`\require{html}`, /Undefined/],
    [r`\href{https://example.org}{x}`, /Undefined/],
    [r`\style{color:red}{x}`, /Undefined/],
  ])('refused: %#', (tex, cause) => {
    expect(() => set(tex)).toThrow(cause)
    expect(set('x').glyphs).toHaveLength(1)
  })
})

test.each([
  [r`Can you beat $\rho$?`, 'Can you beat ρ?'],
  [r`$\mathbb{E}[z_1^2] \le \frac{1}{2}$ in $\mathbb{R}^n$`, '𝔼[z₁²] ≤ 1/2 in ℝ^n'],
  [r`$Q^\top Q$, $90^\circ$ and $\Sigma^{-1}$`, 'Qᵀ Q, 90° and Σ⁻¹'],
  [r`$\sqrt{1-\rho^2}$ or $\log\left(\frac{a+b}{c}\right)$`, '√(1-ρ²) or log ((a+b)/c)'],
  [r`$\text{loss}_{t+1} \to \infty$`, 'loss_(t+1) → ∞'],
  [r`$5 or $6, \$x\$, {a} and C:\dir`, r`$5 or $6, $x$, {a} and C:\dir`],
])('%s reads as plain text', (source, plain) => {
  expect(spoken(source)).toBe(plain)
})
