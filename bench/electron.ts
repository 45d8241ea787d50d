import { resolve } from 'node:path'
import { electronLaunchOptions } from '../test/support/runtime'

/** Electron with one of the pages in `peers/` in place of the app. */
export function peerOptions(page: string) {
  const options = electronLaunchOptions()
  return { ...options, args: [...options.args.slice(0, -1), resolve('bench/peers'), page] }
}

export const rest = (ms: number) => new Promise((done) => setTimeout(done, ms))
