import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { oneWayImports } from './scripts/eslint/one-way-imports.js'

const platform = ['node:*', 'electron']
const view = ['vue', 'pinia', 'three', 'three/*', '@vueuse/*']

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group: [...group, '!./electron'], message }] }] },
})

export default typescript.config(
  { ignores: ['out', 'dist', '**/.cache', '**/node_modules'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/essential'],
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser }, globals: globals.browser },
    rules: { 'vue/no-v-html': 'error' },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  // AssemblyScript has true 64-bit integers.
  { files: ['**/*.as.ts'], rules: { 'no-loss-of-precision': 'off' } },
  { rules: { 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: 'error' } },
  {
    files: ['test/**', 'bench/**'],
    ignores: ['test/support/main-process.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^(evaluate|browserWindow)/]:matches([object.name=electron], [object.property.name=electron])',
          message: 'This fails at random while the main process is busy; use app.inMain.',
        },
      ],
    },
  },
  {
    files: ['src/**', 'scripts/**', 'bin/**'],
    // Xvfb's folder exists only on Linux.
    ignores: ['scripts/setup/display.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(rm|cp)Sync$/]',
          message: 'This crashes several versions of Node on Windows paths with Chinese letters; use fs/promises.',
        },
      ],
    },
  },
  {
    files: ['src/**'],
    plugins: { project: { rules: { 'one-way-imports': oneWayImports } } },
    rules: { 'project/one-way-imports': 'error' },
  },
  forbid(['src/shared/**'], [...platform, ...view], 'Shared code runs everywhere.'),
  {
    files: ['src/shared/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'self', 'process', 'Buffer'] },
  },
  forbid(['src/main/**'], view, 'The main process only routes and touches files.'),
  forbid(['src/renderer/**'], platform, 'The renderer reaches outside through host/ alone.'),
  forbid(
    ['src/renderer/{chapters,figure}/**'],
    [...platform, ...view, '**/host', '**/host/*', '**/engine/client'],
    'A figure is a plain function of its scene.',
  ),
)
