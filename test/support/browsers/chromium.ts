import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const quiet = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync']

/** Starts the Chromium on the PATH, with none of its own calls to the network. */
export function launchChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium'))
  return chromium.launch({ executablePath: places.find(existsSync), args: quiet })
}
