const symbols: Record<string, string> = {
  rho: 'ρ',
  eta: 'η',
  theta: 'θ',
  sigma: 'σ',
  lambda: 'λ',
  mu: 'μ',
  Delta: 'Δ',
  pm: '±',
  le: '≤',
  ge: '≥',
  sim: '~',
  sum: 'Σ',
  sqrt: '√',
  top: 'ᵀ',
  circ: '°',
  angle: '∠',
  det: 'det ',
  sin: 'sin ',
  cos: 'cos ',
}

/** Figure text with its TeX reduced to plain symbols, for screen readers and lists. */
export const spoken = (source: string): string =>
  source
    .replace(/\\([a-zA-Z]+|.)/g, (_, name: string) => symbols[name] ?? '')
    .replace(/\^(?=[ᵀ°])|[${}]/g, '')
    .replace(/\s+/g, ' ')
