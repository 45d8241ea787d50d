import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ASSEMBLED_VERSION } from './setup/assemble.js'
import { ensureDependencies } from './setup/dependencies.js'
import { handOver, npm, step, tool } from './setup/programs.js'
import { root } from './setup/project.js'
import { main, say } from './setup/report.js'

/** A project that checks src/main against the older Electron on which it must also run. */
function olderElectronProject() {
  const cwd = join(root, '.cache', `electron-${ASSEMBLED_VERSION}`)
  const types = 'package/electron.d.ts'
  if (!existsSync(join(cwd, types))) {
    mkdirSync(cwd, { recursive: true })
    // Packed, not installed: that version's install script downloads the runtime.
    step("Fetching Electron's types", [...npm, 'pack', `electron@${ASSEMBLED_VERSION}`], { cwd })
    step("Unpacking Electron's types", ['tar', '-xzf', `electron-${ASSEMBLED_VERSION}.tgz`, types], { cwd })
  }
  const project = {
    extends: '../../tsconfig.node.json',
    compilerOptions: { paths: { '@shared/*': ['../../src/shared/*'], electron: [`./${types}`] } },
    include: ['../../src/main', '../../src/shared/*.d.ts'],
  }
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(project))
  return join(cwd, 'tsconfig.json')
}

await main(async () => {
  ensureDependencies()
  const tsc = tool('typescript', 'tsc')
  /** @type {Record<string, import('./setup/programs.js').Command>} */
  const checks = {
    'the renderer': [...tool('vue-tsc'), '-p', 'tsconfig.renderer.json'],
    'the main process and the scripts': [...tsc, '-p', 'tsconfig.node.json'],
    [`the main process on Electron ${ASSEMBLED_VERSION}`]: [...tsc, '-p', olderElectronProject()],
  }
  let status = 0
  for (const [what, command] of Object.entries(checks)) {
    say(`checking the types of ${what}…`)
    status = (await handOver(command)) || status
  }
  return status
})
