import { posix, win32 } from 'node:path'

/**
 * What the set-up must know about a system: the user's folder for caches, the executable's path within a runtime, and
 * whether a runtime can be assembled there.
 * @param {{ platform: string, arch: string, env: NodeJS.ProcessEnv }} system
 * @param {string} home
 */
export function conventionsOf({ platform, arch, env }, home) {
  const canAssemble = platform === 'linux' && arch === 'x64'
  if (platform === 'win32')
    return { caches: env.LOCALAPPDATA || win32.join(home, 'AppData/Local'), executable: 'electron.exe', canAssemble }
  if (platform === 'darwin')
    return {
      caches: posix.join(home, 'Library/Caches'),
      executable: 'Electron.app/Contents/MacOS/Electron',
      canAssemble,
    }
  return { caches: env.XDG_CACHE_HOME || posix.join(home, '.cache'), executable: 'electron', canAssemble }
}
