// npm runs this before it packs the project or installs it from git: an installed copy comes built.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ensureBuild } from './setup/build.js'
import { root } from './setup/project.js'
import { main } from './setup/report.js'

/**
 * `npm install --global GIT_URL` prepares its temporary clone with a second npm, which inherits --global and so links
 * the clone into place. The first npm would then unpack through that link and delete the clone. Whatever it had already
 * unpacked there is lost too, which is why this package has no run-time dependencies.
 */
function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: inSecondNpm } = process.env
  if (!prefix || inSecondNpm || !basename(root).startsWith('git-clone')) return
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/mehler-lab')
  if (!existsSync(installed) || realpathSync(installed) !== root) return
  unlinkSync(installed)
  mkdirSync(installed)
}

await main(() => {
  ensureBuild()
  undoLinkToClone()
})
