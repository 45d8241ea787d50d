/**
 * Vite and Electron's installer load ES modules with `require`, which came to Node 22 in 22.12 and was carried back to
 * 20.19. `engines` in package.json states the same range.
 * @param {string} version
 * @returns {string | undefined} why this Node will not do
 */
export function nodeRefusal(version) {
  const [major, minor] = version.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined
  return `this is Node ${version}. Install Node 22.12 or later; 20.19 and later releases of Node 20 also work`
}
