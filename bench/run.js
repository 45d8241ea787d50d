// Bundles and runs each bench/*.bench.ts in a process of its own; arguments pick benchmarks by name.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'vite'
import { common } from '../scripts/vite/common.js'

const folder = fileURLToPath(new URL('.', import.meta.url))
const outDir = join(folder, '.cache')
const known = readdirSync(folder).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? [])
const names = process.argv.length > 2 ? process.argv.slice(2) : known

if (!existsSync(join(folder, 'node_modules'))) spawnSync('npm ci', { cwd: folder, shell: true, stdio: 'inherit' })

/** @param {string} ssr */
const bundle = (ssr) =>
  build({ ...common(), configFile: false, logLevel: 'error', build: { ssr, outDir, emptyOutDir: false } })

// threads.ts starts the app's worker from here.
await bundle(join(folder, '../src/main/workers/worker.ts'))

for (const name of names) {
  if (!known.includes(name)) throw new Error(`No benchmark is named "${name}". There are: ${known.join(', ')}`)
  await bundle(join(folder, `${name}.bench.ts`))
  const script = join(outDir, `${name}.bench.js`)
  const { status } = spawnSync(process.execPath, ['--expose-gc', script], { cwd: join(folder, '..'), stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
