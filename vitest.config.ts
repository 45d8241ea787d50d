import { defineConfig } from 'vitest/config'
import { testWorkers } from './scripts/setup/automation.js'
import { hasDisplay } from './scripts/setup/display.js'
import { common } from './scripts/vite/common.js'

// Files that share a worker load Playwright and the sources once, which saves seconds for each.
const sharedWorkers = { isolate: false, maxWorkers: testWorkers }

const onElectron = {
  globalSetup: 'scripts/setup/vitest.js',
  setupFiles: 'test/support/own-display.ts',
  testTimeout: 180_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
}

const oneAtATime = (groupOrder: number) => ({ maxWorkers: 1, sequence: { groupOrder } })

const project = (name: string, options: object) => ({
  ...common(),
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
})

export default defineConfig({
  test: {
    projects: [
      project('unit', { ...sharedWorkers, testTimeout: 60_000 }),
      // Windows on one real desktop would take the focus and the full screen from each other.
      project('e2e', { ...sharedWorkers, ...onElectron, ...(hasDisplay() && oneAtATime(1)) }),
      // These measure memory and time, and write to dist/.
      project('release', { ...onElectron, ...oneAtATime(2) }),
    ],
  },
})
