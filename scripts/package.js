// Makes the stand-alone app for this computer's system, in dist/ or the folder given.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { cp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { ensureBuild } from './setup/build.js'
import { ensureDependencies } from './setup/dependencies.js'
import { step } from './setup/programs.js'
import { readJson, root } from './setup/project.js'
import { main, say } from './setup/report.js'
import { ensureElectron, runtimeFolder } from './setup/runtime.js'

const packaging = join(root, 'packaging')

/**
 * Lays out the app as a project with no dependencies, since every library is bundled.
 * @param {string} folder
 * @param {string} output
 */
async function stage(folder, output) {
  const electronDist = runtimeFolder(await ensureElectron())
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  const build = { ...readJson(join(packaging, 'electron-builder.json')), electronDist, electronVersion }
  const { name, productName, version, description, license, author, type, main } = readJson(join(root, 'package.json'))
  const manifest = { name, productName, version, description, license, author, type, main }
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ ...manifest, build: { ...build, directories: { output } } }),
  )
  for (const part of ['out', 'assets']) await cp(join(root, part), join(folder, part), { recursive: true })
  // Given only a PNG, the packager would download a converter for macOS and Windows.
  await cp(join(packaging, 'icons'), join(folder, 'icons'), { recursive: true })
}

await main(async () => {
  ensureBuild()
  ensureDependencies(packaging)
  const dist = process.argv[2] ? resolve(process.env.INIT_CWD ?? '.', process.argv[2]) : join(root, 'dist')
  const app = join(dist, `mehler-lab-${process.platform}-${process.arch}`)
  mkdirSync(dist, { recursive: true })
  const [cwd, output] = [mkdtempSync(join(tmpdir(), 'mehler-package-')), mkdtempSync(join(dist, 'unfinished-'))]
  try {
    await stage(cwd, output)
    say('packaging…')
    const builder = join(packaging, 'node_modules/electron-builder/cli.js')
    step('Packaging', [process.execPath, builder], { cwd, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } })
    const [made] = readdirSync(output).filter((name) => /^(linux|mac|win)/.test(name))
    await rm(app, { recursive: true, force: true })
    renameSync(join(output, made), app)
  } finally {
    for (const folder of [cwd, output]) await rm(folder, { recursive: true, force: true })
  }
  await cp(join(root, 'LICENSE'), join(app, 'LICENSE.mehler-lab.txt'))
  console.log(app)
})
