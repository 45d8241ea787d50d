import { randomBytes } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The file that saving to `path` replaces: a symbolic link stays, and what it points to is written. */
export const realTarget = (path: string): string => (existsSync(path) ? realpathSync(path) : path)

/** A new temporary name beside the target, since a file can be renamed only within its own disk. */
export const draftPathFor = (target: string): string =>
  join(dirname(realTarget(target)), `mehler-lab-${randomBytes(4).toString('hex')}.part`)
