import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { mergeConfig } from 'vite'
import { assemblyScript } from './scripts/vite/assemblyscript.js'
import { common } from './scripts/vite/common.js'
import { handout } from './scripts/vite/handout.js'
import { oldestBrowsers } from './src/shared/protocol/handout.js'

const browsers = Object.entries(oldestBrowsers).map(([name, version]) => name + version)

export default defineConfig({
  main: mergeConfig(common(), {
    build: {
      // The command line runs this bundle on plain Node too, and every library is built in.
      target: 'node20.19',
      externalizeDeps: false,
      rollupOptions: {
        input: { index: 'src/main/index.ts', cli: 'src/main/cli/index.ts', handout: 'src/main/exports/handout.ts' },
      },
    },
  }),
  preload: mergeConfig(common(), {
    build: {
      target: 'node24.14',
      externalizeDeps: false,
      // A sandboxed preload must be CommonJS.
      rollupOptions: { input: 'src/main/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
    },
  }),
  renderer: mergeConfig(common(), {
    plugins: [vue(), handout()],
    worker: { plugins: () => [assemblyScript()] },
    build: {
      // The hand-out runs in the students' own browsers.
      target: 'es2022',
      cssTarget: [...browsers, `ios${oldestBrowsers.safari}`],
      minify: true,
      // A hand-out is one file. It takes the few slices of the fonts that it needs, and every other asset.
      assetsInlineLimit: (file: string) => !file.endsWith('.woff2'),
      chunkSizeWarningLimit: 2000,
    },
  }),
})
