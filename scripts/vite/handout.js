import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { common } from './common.js'

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

const BOOT = fileURLToPath(new URL('../../src/renderer/host/boot.ts', import.meta.url))

/** What no browser runs: pdf.js with its data, which are as large as all the rest, and the video encoder. */
const DESKTOP_ONLY = ['features/import/read-pdf.ts', 'features/export/video.ts']

/** The built-in lectures hold speaker's notes and solutions, which students must not get. */
const LECTURER_ONLY = 'features/lecture/built-in/'

/**
 * The chunks that hold a file or a folder. The rest of the app must load them on demand, or they cannot be left out.
 * @param {Chunk[]} chunks
 * @param {string} path
 */
function chunksOf(chunks, path) {
  const holding = chunks.filter(({ moduleIds }) => moduleIds.some((id) => id.includes(path)))
  const imported = chunks.filter((chunk) => !holding.includes(chunk)).flatMap(({ imports }) => imports)
  if (holding.length === 0 || holding.some(({ isEntry, fileName }) => isEntry || imported.includes(fileName)))
    throw new Error(`Hand-outs leave out ${path}, so the rest of the app must reach it by import() alone`)
  return holding
}

/** @param {import('vite').InlineConfig} config */
async function bundle(config) {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    ...config,
    build: { write: false, minify: false, ...config.build },
  })
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0].output[0].code
}

/**
 * @param {string} entry
 * @param {Chunk[]} leftOut
 */
function joinChunks(entry, leftOut) {
  const names = leftOut.map(({ fileName }) => basename(fileName))
  return bundle({
    plugins: [{ name: 'leave-out', load: (id) => (names.includes(basename(id)) ? 'export {}' : undefined) }],
    build: {
      lib: { entry, formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false, minify: { compress: false, mangle: false, codegen: true } } },
    },
  })
}

/** The script stays ES5: a minifier would write newer syntax into it. */
const buildBoot = () =>
  bundle({
    resolve: common().resolve,
    build: {
      lib: { entry: BOOT, formats: ['iife'], name: 'boot' },
      rolldownOptions: { output: { minify: false, topLevelVar: true } },
    },
  })

/**
 * Writes the parts of a hand-out to out/handout: boot.js, which starts it; app.js and app.css; and web.js, the app with
 * its built-in lectures, for the page that carries no lecture. The app is the renderer's finished chunks, joined: far
 * quicker than a second build, and sure to be the same app.
 * @returns {import('vite').Plugin}
 */
export function handout() {
  return {
    name: 'handout',
    config: () => ({ build: { cssCodeSplit: false, modulePreload: false } }),
    async writeBundle({ dir = '' }, output) {
      const files = Object.values(output)
      const chunks = files.filter((file) => file.type === 'chunk')
      const styles = files.flatMap((file) =>
        file.type === 'asset' && file.fileName.endsWith('.css') ? file.source : [],
      )
      const apart = files.find(({ fileName }) => !/\.(html|js|css|woff2)$/.test(fileName))
      if (apart) this.error(`The hand-out could not load ${apart.fileName}: have it inlined`)
      const entry = join(dir, chunks.filter(({ isEntry }) => isEntry)[0].fileName)
      const desktopOnly = DESKTOP_ONLY.flatMap((path) => chunksOf(chunks, path))
      const parts = {
        'boot.js': await buildBoot(),
        'app.js': await joinChunks(entry, [...desktopOnly, ...chunksOf(chunks, LECTURER_ONLY)]),
        'web.js': await joinChunks(entry, desktopOnly),
        'app.css': styles.join('\n'),
      }
      const folder = join(dir, '../handout')
      mkdirSync(folder, { recursive: true })
      for (const [name, text] of Object.entries(parts)) writeFileSync(join(folder, name), text)
    },
  }
}
