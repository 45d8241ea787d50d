import type { Typeface } from '@shared/base/font-faces'
import { withDigitCache } from '../figure/typeset/formula'
import { CODE_FAMILY, FONT_FAMILY, type FontStyle, fontWeight, type TextMetrics } from '../figure/typeset/metrics'
import { createTypesetter } from '../figure/typeset/typesetter'

export const fontOf = (size: number, { bold, typeface }: FontStyle = {}): string =>
  `${typeface === 'italic' ? 'italic ' : ''}${fontWeight(bold)} ${size}px ${typeface === 'code' ? CODE_FAMILY : FONT_FAMILY}`

const pending = new Set<Promise<unknown>>()

function waitFor(loading: Promise<unknown>): void {
  const settled = loading.finally(() => pending.delete(settled))
  pending.add(settled)
}

/** Resolves when the text that is now missing can be set. Returns nothing if no text is missing. */
export const fontsLoading = (): Promise<unknown> | undefined => (pending.size ? Promise.all(pending) : undefined)

const loadedIn: Record<Typeface, Map<string, boolean>> = { upright: new Map(), italic: new Map(), code: new Map() }

/** Asks for the slices of the fonts that the text needs. If one fails, the fallback font is better than no text. */
function fontsReady(text: string, typeface: Typeface = 'upright'): boolean {
  const loaded = loadedIn[typeface]
  const unseen = [...text].filter((character) => !loaded.has(character))
  if (unseen.length > 0) {
    const mark = (isLoaded: boolean) => unseen.forEach((character) => loaded.set(character, isLoaded))
    const needed = [fontOf(100, { typeface }), unseen.join('')] as const
    // WebKit's `check` passes a font that is still loading.
    mark(document.fonts.status === 'loaded' && document.fonts.check(...needed))
    if (!loaded.get(unseen[0])) waitFor(Promise.allSettled([document.fonts.load(...needed)]).then(() => mark(true)))
  }
  return [...text].every((character) => loaded.get(character))
}

let ruler: OffscreenCanvasRenderingContext2D | undefined
let formula: TextMetrics['formula'] | undefined
let mathJax: Promise<unknown> | undefined

/** MathJax is most of the app's code, so the window loads it after its first picture. */
export function loadMathJax(): Promise<unknown> {
  if (!mathJax) {
    mathJax = import('../figure/typeset/mathjax').then(({ typesetWithMathJax }) => {
      formula = withDigitCache(typesetWithMathJax)
    })
    waitFor(mathJax)
  }
  return mathJax
}

export const metrics: TextMetrics = {
  width(text, font) {
    if (!fontsReady(text, font?.typeface)) return undefined
    ruler ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D
    ruler.font = fontOf(100, font)
    return ruler.measureText(text).width / 100
  },
  formula: (tex, display) => formula?.(tex, display),
  waitFor,
}

/** Sets text by the page's own fonts. */
export const typesetter = createTypesetter(metrics)
