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

for (const name of names) {
  if (!known.includes(name)) throw new Error(`No benchmark is named "${name}". There are: ${known.join(', ')}`)
  const ssr = join(folder, `${name}.bench.ts`)
  await build({ ...common(), configFile: false, logLevel: 'error', build: { ssr, outDir, emptyOutDir: false } })
  const bundle = join(outDir, `${name}.bench.js`)
  const { status } = spawnSync(process.execPath, ['--expose-gc', bundle], { cwd: join(folder, '..'), stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
