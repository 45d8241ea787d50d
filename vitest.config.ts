import { defineConfig } from 'vitest/config'
import { common } from './scripts/vite/common.js'

export default defineConfig({
  test: {
    projects: [
      { ...common(), test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 } },
      {
        ...common(),
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: 'scripts/setup/vitest.js',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
})
