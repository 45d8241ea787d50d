import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

const cache = fileURLToPath(new URL('../../.cache/wasm', import.meta.url))
const commonFlags = ['-O3', '--noAssert', '--runtime', 'stub', '--use', 'abort=']

/**
 * Inlines every function that a kernel does not export. AssemblyScript's own `@inline` is not TypeScript, so the
 * formatter and the linter could not read a file that used it.
 * @param {string} path
 */
const readInlined = (path) => readFileSync(path, 'utf8').replace(/^function /gm, '@inline function ')

/**
 * @param {string} source
 * @param {boolean} relaxed
 */
async function compile(source, relaxed) {
  const flags = [...commonFlags, '--enable', relaxed ? 'simd,relaxed-simd' : 'simd']
  // Kernels may import their neighbours, so the whole folder names the result.
  const neighbours = readdirSync(dirname(source)).filter((name) => name.endsWith('.as.ts'))
  const hash = createHash('sha256').update(source + flags.join())
  for (const name of neighbours) hash.update(readFileSync(join(dirname(source), name)))
  const compiled = join(cache, `${hash.digest('hex').slice(0, 16)}.base64`)
  if (existsSync(compiled)) return readFileSync(compiled, 'utf8')

  const { main } = await import('assemblyscript/asc')
  let base64 = ''
  const { error, stderr } = await main([source, '--outFile', 'kernel.wasm', ...flags], {
    readFile: (name, base) => (existsSync(resolve(base, name)) ? readInlined(resolve(base, name)) : null),
    writeFile: (_name, contents) => void (base64 = Buffer.from(contents).toString('base64')),
  })
  if (error) throw new Error(stderr.toString())
  mkdirSync(cache, { recursive: true })
  writeFileSync(compiled, base64)
  return base64
}

/**
 * Turns `import binary from './name.as.ts?wasm'` into the compiled module, as base64. With `?relaxed-wasm` it may use
 * relaxed SIMD.
 * @returns {import('vite').Plugin}
 */
export function assemblyScript() {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async resolveId(id, importer) {
      const [, path, kind] = /^(.*\.as\.ts)\?(wasm|relaxed-wasm)$/.exec(id) ?? []
      if (!path) return
      const source = await this.resolve(path, importer)
      return source && `\0${kind}:${source.id}.js`
    },
    async load(id) {
      const prefix = ['\0wasm:', '\0relaxed-wasm:'].find((start) => id.startsWith(start))
      if (!prefix) return
      const source = id.slice(prefix.length, -'.js'.length)
      this.addWatchFile(source)
      return `export default '${await compile(source, prefix.includes('relaxed'))}'`
    },
  }
}
