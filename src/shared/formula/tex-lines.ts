import { sum } from '../base/numbers'

// A panel states its size before anything is typeset, so the TeX that `treeTex` writes is measured by these estimates.

const PIECE = /\\(?:operatorname|mathrm)\{\w+\}|\\sqrt(?:\[3\])?|\\[a-z]+ ?|\\.|[\d.]+|./gi
const SCRIPT_SCALE = 0.72

/** The first pattern that fits a piece gives its width in ems, with the space around it. */
const WIDTHS: [RegExp, number][] = [
  [/^[{}]$/, 0],
  [/^[-+]$/, 1.23],
  [/^=$/, 1.34],
  [/^[()]$/, 0.39],
  [/^,$/, 0.45],
  [/^\\[, ]$/, 0.25],
  [/^\\[lr](vert|Vert|floor)/, 0.5],
  [/^\\cdot /, 0.73],
  [/^\\(cdots|sqrt)/, 1.4],
  [/^[zea/]$/, 0.53],
  [/^[MW]$/, 1.06],
  [/^[b-ln-vxy]$/, 0.6],
]

function pieceWidth(piece: string): number {
  if (/^[\d.]/.test(piece)) return 0.5 * piece.length - (piece.includes('.') ? 0.2 : 0)
  const name = /^\\(?:\w+\{(\w+)\}|((?:arc)?(?:sin|cos|tan)h?|exp|log|min|max))$/.exec(piece)
  if (name) return sum([...(name[1] ?? name[2])].map((letter) => (/[mH]/.test(letter) ? 0.85 : 0.5))) + 0.15
  return WIDTHS.find(([pattern]) => pattern.test(piece))?.[1] ?? 0.9
}

/** A stretch of TeX inside which no line can break, and how many brackets are open before it. */
interface Atom {
  tex: string
  width: number
  depth: number
}

function atomsOf(tex: string): Atom[] {
  const atoms: Atom[] = []
  /** For each open brace, whether it is inside a subscript or an exponent. */
  const braces: boolean[] = []
  let [depth, before] = [0, '']
  for (const piece of tex.match(PIECE) ?? []) {
    const isScript = /[_^]/.test(before) || !!braces.at(-1)
    const clings = braces.length > 0 || /^[_^{),]|^\\r[vVf]/.test(piece) || /[_^]/.test(before)
    const isCall = piece === '(' && /^\\[a-z]+$|\}$/.test(before)
    if (atoms.length === 0 || !(clings || isCall)) atoms.push({ tex: '', width: 0, depth })
    const atom = atoms[atoms.length - 1]
    atom.tex += piece
    atom.width += /^[_^]$/.test(piece) ? 0.08 : pieceWidth(piece) * (isScript ? SCRIPT_SCALE : 1)
    if (piece === '{') braces.push(isScript)
    if (piece === '}') braces.pop()
    depth += +/^\(|^\\l[vVf]/.test(piece) - +/^\)|^\\r[vVf]/.test(piece)
    before = piece
  }
  return atoms
}

const widthOf = (atoms: Atom[]) => sum(atoms.map(({ width }) => width))

/** An upper estimate of the width, in ems. */
export const texWidth = (tex: string): number => widthOf(atomsOf(tex))

const [INDENT, ELLIPSIS] = ['\\quad{}', '\\,\\cdots']

/** Where to end a line of which `fitting` atoms fit: before a sign in few brackets, unless that leaves it half empty. */
function bestBreak(atoms: Atom[], fitting: number): number {
  const cost = (at: number) =>
    atoms[at].depth + (/^[-+]/.test(atoms[at].tex) || atoms[at - 1].tex.endsWith(',') ? 0 : 3)
  const half = widthOf(atoms.slice(0, fitting)) / 2
  let best = fitting
  for (let at = fitting - 1; widthOf(atoms.slice(0, at)) > half; at--) if (cost(at) < cost(best)) best = at
  return best
}

/** Breaks TeX into lines at most `width` ems wide. What does not fit in `most` lines gives way to an ellipsis. */
export function breakTex(tex: string, width: number, most: number): string[] {
  const lines: string[] = []
  for (let rest = atomsOf(tex); rest.length > 0;) {
    const indent = lines.length > 0 ? INDENT : ''
    const room = width - (indent ? 1.2 : 0)
    const written = (count: number) =>
      indent +
      rest
        .slice(0, count)
        .reduce((line, atom) => line + atom.tex, '')
        .trim()
    if (widthOf(rest) <= room) return [...lines, written(rest.length)]
    const fitting = (space: number) => rest.findIndex((_, i) => widthOf(rest.slice(0, i + 1)) > space)
    if (lines.length === most - 1 || fitting(room) === 0)
      return [...lines, written(fitting(room - texWidth(ELLIPSIS))) + ELLIPSIS]
    const count = bestBreak(rest, fitting(room))
    lines.push(written(count))
    rest = rest.slice(count)
  }
  return lines
}
