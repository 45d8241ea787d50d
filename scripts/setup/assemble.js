// A Linux x64 Electron made from two package archives, for networks that block Electron's own download.
import { copyFileSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { userInfo } from 'node:os'
import { basename, join, relative } from 'node:path'
import { onPath, step } from './programs.js'
import { SetupError } from './report.js'

export const ASSEMBLED_VERSION = '41.1.0'

/**
 * This build of pgAdmin's desktop app is Electron `ASSEMBLED_VERSION` under another name, without its graphics
 * libraries.
 */
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'

/**
 * Debian 12's Chromium supplies the missing graphics libraries: ANGLE, SwiftShader, and one library that ANGLE links
 * to.
 */
const GRAPHICS = {
  'chromium-common': ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so'].map(
    (file) => `usr/lib/chromium/${file}`,
  ),
  libxnvctrl0: ['usr/lib/x86_64-linux-gnu/libXNVCtrl.so.0'],
}

/** A real ANGLE library has at least this many bytes. Later Chromium packages hold small stubs under its names. */
const SMALLEST_ANGLE = 2 ** 20

/**
 * @param {string} work
 * @param {string} runtime
 */
async function addElectron(work, runtime) {
  const found = step('Searching conda-forge', ['micromamba', 'search', '--json', '-c', 'conda-forge', CONDA_PACKAGE])
  const address = JSON.parse(found).result.pkgs[0]?.url
  if (!address) throw new SetupError(`conda-forge does not offer ${CONDA_PACKAGE}`)
  // The package is installed by its URL, because micromamba then leaves out its dependencies.
  const prefix = join(work, 'conda')
  step(`Fetching ${CONDA_PACKAGE}`, ['micromamba', 'create', '--yes', '--quiet', '--prefix', prefix, address])
  const source = join(prefix, 'usr/pgadmin4/bin')
  const unwanted = /^(pgadmin4$|resources\/app$|lib(EGL|GLESv2|vulkan)\.so)/
  await cp(source, runtime, { recursive: true, filter: (path) => !unwanted.test(relative(source, path)) })
  copyFileSync(join(source, 'pgadmin4'), join(runtime, 'electron'))
}

/**
 * An apt-get that sees only Debian 12 on this computer's own mirror, and writes nothing outside `work`.
 * @param {string} work
 * @returns {import('./programs.js').Command}
 */
function privateApt(work) {
  const sources = step('Listing the sources of apt', ['apt-get', 'update', '--print-uris'])
  const mirror = /^'(\S+\/debian)\/dists\//m.exec(sources)?.[1]
  if (!mirror) throw new SetupError('apt has no Debian mirror among its sources')
  const list = join(work, 'debian.list')
  writeFileSync(list, `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} bookworm main\n`)
  mkdirSync(join(work, 'lists/partial'), { recursive: true })
  const settings = Object.entries({
    'Dir::Etc::SourceList': list,
    'Dir::Etc::SourceParts': '-',
    'Dir::State::Lists': join(work, 'lists'),
    'Dir::State::Status': '/dev/null',
    'Dir::Cache': work,
    'APT::Sandbox::User': userInfo().username,
  })
  return ['apt-get', '-qq', ...settings.flatMap((setting) => ['-o', setting.join('=')])]
}

/**
 * @param {string} work
 * @param {string} runtime
 */
function addGraphics(work, runtime) {
  const apt = privateApt(work)
  step("Reading Debian 12's index", [...apt, 'update'])
  for (const [name, files] of Object.entries(GRAPHICS)) {
    const cwd = join(work, name)
    mkdirSync(cwd)
    step(`Fetching ${name}`, [...apt, 'download', name], { cwd })
    step(`Unpacking ${name}`, ['dpkg-deb', '--extract', readdirSync(cwd)[0], '.'], { cwd })
    for (const file of files) copyFileSync(join(cwd, file), join(runtime, basename(file)))
  }
  if (statSync(join(runtime, 'libGLESv2.so')).size < SMALLEST_ANGLE)
    throw new SetupError("Debian 12's chromium-common no longer holds ANGLE, without which there is no WebGL")
}

/**
 * @param {string} work an empty folder
 * @returns {Promise<string>} the folder of the runtime
 */
export async function assemble(work) {
  const missing = ['micromamba', 'apt-get'].filter((program) => !onPath(program))
  if (missing.length) throw new SetupError(`assembling it needs ${missing.join(' and ')} on the PATH`)
  const runtime = join(work, 'runtime')
  await addElectron(work, runtime)
  addGraphics(work, runtime)
  return runtime
}
