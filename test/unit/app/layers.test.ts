import { resolve } from 'node:path'
import { Linter } from 'eslint'
import typescript from 'typescript-eslint'
import { expect, test } from 'vitest'
import { oneWayImports } from '../../../scripts/eslint/one-way-imports.js'

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { project: { rules: { 'one-way-imports': oneWayImports } } },
  rules: { 'project/one-way-imports': 'error' },
}
const faultsOf = (file, code) => new Linter().verify(code, config, resolve('src', file)).map(({ message }) => message)

test.each([
  [
    'shared/maps/a.ts',
    "import { x } from '../learning/encoder'",
    'src/shared/maps may not import from src/shared/learning',
  ],
  ['shared/maps/a.ts', "import type { X } from '@shared/learning/encoder'", 'may not import from src/shared/learning'],
  ['shared/math/a.ts', "export * from '../base/../../renderer/host'", 'src/shared may not import from src/renderer'],
  ['main/a.ts', "await import('@renderer/host')", 'src/main may not import from src/renderer'],
  ['renderer/figure/a.ts', "type X = import('../chapters/registry').X", 'may not import from src/renderer/chapters'],
  ['renderer/figure/a.ts', "import './charts/plot'", 'may not import from src/renderer/figure/charts'],
  ['renderer/chapters/ou/a.ts', "import '../rotation'", 'may not import from src/renderer/chapters/rotation'],
  [
    'renderer/features/common/a.ts',
    "import.meta.glob('../explore/*.ts')",
    'may not import from src/renderer/features/explore',
  ],
  ['renderer/features/novel/a.ts', "import '../common/words'", 'Give src/renderer/features/novel a place'],
])('%s may not have: %s', (file, code, cause) => expect(faultsOf(file, code)).toEqual([expect.stringContaining(cause)]))

test.each([
  ['shared/learning/a.ts', "import '../maps/twist'"],
  ['renderer/chapters/novel/a.ts', "import '../common/facts'; import './settings'; import '@shared/base/numbers'"],
  ['renderer/app/a.ts', "import 'vue'; import '../../../assets/icon.svg'; import '../host'"],
])('%s may have: %s', (file, code) => expect(faultsOf(file, code)).toEqual([]))
