import { fileURLToPath } from 'node:url'
import { assemblyScript } from './assemblyscript.js'

/** @param {string} path */
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url))

/** What every bundle needs: the app, the tests and the benchmarks. */
export const common = () => ({
  plugins: [assemblyScript()],
  resolve: {
    alias: {
      '@shared': inProject('src/shared'),
      '@renderer': inProject('src/renderer'),
      // MathJax would otherwise bundle its large default font beside the TeX font.
      '#default-font/svg/default.js': '@mathjax/mathjax-tex-font/mjs/svg/default.js',
    },
  },
})
