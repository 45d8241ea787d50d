import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { loadParser } from '@renderer/figure/markdown/parser'
import { withDigitCache } from '@renderer/figure/typeset/formula'
import { typesetWithMathJax } from '@renderer/figure/typeset/mathjax'
import { outlinerFor } from '@renderer/figure/typeset/outlines'
import { createTypesetter } from '@renderer/figure/typeset/typesetter'
import { memoize } from '@shared/base/memoize'

const css = ['source-sans-3/index', 'noto-sans-sc/index', 'source-sans-3/wght-italic', 'source-code-pro/index']
  .map((name) => createRequire(import.meta.url).resolve(`@fontsource-variable/${name}.css`))
  .map((path) => readFileSync(path, 'utf8').replaceAll('url(./', `url(${encodeURI(join(dirname(path), '/'))}`))
  .join('\n')

export const outliner = outlinerFor(css, (url) => readFileSync(decodeURI(url)))

const widthOf = memoize((key) => outliner(...JSON.parse(key)).width, Infinity)

await loadParser()

/** Sets text under Node, from the same font files as the window has. */
export const typesetter = createTypesetter({
  width: (text, font = {}) => widthOf(JSON.stringify([text, font])),
  formula: withDigitCache(typesetWithMathJax),
  waitFor() {},
})
