import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { build } from 'vite'

/** The module that loads pdf.js and its data, which are as large as all the rest. */
const DESKTOP_ONLY = 'features/import/read-pdf.ts'

/**
 * @param {string} entry
 * @param {string} leftOut The name of a chunk that is never imported in a browser.
 */
async function joinChunks(entry, leftOut) {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [{ name: 'leave-out', load: (id) => (id.endsWith(leftOut) ? 'export {}' : undefined) }],
    build: {
      write: false,
      minify: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false, minify: { compress: false, mangle: false, codegen: true } } },
    },
  })
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0].output[0].code
}

/**
 * Writes the hand-out's one script and one style sheet to out/handout. They are the renderer's finished chunks, joined:
 * far quicker than a second build, and sure to be the same app.
 * @returns {import('vite').Plugin}
 */
export function handout() {
  return {
    name: 'handout',
    config: () => ({ build: { cssCodeSplit: false, modulePreload: false } }),
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle)
      const entries = files.filter((file) => file.type === 'chunk' && file.isEntry)
      const styles = files.flatMap((file) =>
        file.type === 'asset' && file.fileName.endsWith('.css') ? file.source : [],
      )
      const apart = files.find(({ fileName }) => !/\.(html|js|css|woff2)$/.test(fileName))
      if (apart) this.error(`The hand-out could not load ${apart.fileName}: have it inlined`)
      const leftOut = files.find((file) => file.type === 'chunk' && file.facadeModuleId?.endsWith(DESKTOP_ONLY))
      if (!leftOut) return this.error(`${DESKTOP_ONLY} must be a chunk of its own`)
      const script = await joinChunks(join(dir, entries[0].fileName), basename(leftOut.fileName))
      const folder = join(dir, '../handout')
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, 'app.js'), script)
      writeFileSync(join(folder, 'app.css'), styles.join('\n'))
    },
  }
}
