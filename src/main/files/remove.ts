import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

/**
 * Removes a file or a folder at once, for when the app is quitting. `rmSync` would crash on Windows, in several versions
 * of Node, if the path had Chinese letters (nodejs/node#56049).
 */
export function removeSync(path: string): void {
  if (!lstatSync(path).isDirectory()) return unlinkSync(path)
  for (const name of readdirSync(path)) removeSync(join(path, name))
  rmdirSync(path)
}
