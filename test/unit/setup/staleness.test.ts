import { renameSync, symlinkSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { fingerprint } from '../../../scripts/setup/build.js'
import { needsInstall } from '../../../scripts/setup/dependencies.js'
import { readJson, root } from '../../../scripts/setup/project.js'
import { folderWith, write } from './support'

const lock = {
  'package-lock.json': {
    packages: {
      '': { version: '0.1.0' },
      'node_modules/vue': { version: '3.5.1' },
      'node_modules/fsevents': { version: '2.3.3', optional: true },
    },
  },
}
const having = (packages) => folderWith({ ...lock, 'node_modules/.package-lock.json': { packages } })

test('libraries are installed when missing or outdated, and only then', () => {
  expect(needsInstall(folderWith(lock))).toBe(true)
  expect(needsInstall(having({}))).toBe(true)
  expect(needsInstall(having({ 'node_modules/vue': { version: '3.5.0' } }))).toBe(true)
  expect(needsInstall(having({ 'node_modules/vue': { version: '3.5.1' } }))).toBe(false)
})

test('nothing is installed through a linked node_modules', () => {
  const folder = folderWith(lock)
  symlinkSync(folderWith(), join(folder, 'node_modules'), 'junction')
  expect(needsInstall(folder)).toBe(false)
})

test.for(['.', 'bench', 'packaging'])('the lock in %s holds no download address, so any registry serves', (folder) => {
  const { packages } = readJson(join(root, folder, 'package-lock.json'))
  expect(Object.keys(packages).filter((path) => packages[path].resolved)).toEqual([])
})

test('a build is stale once a source is edited, added, renamed or deleted, but not for a change to the docs', () => {
  const folder = folderWith({ 'src/a.ts': '1', 'src/deep/b.ts': '2' })
  const seen = [fingerprint(folder)]
  write(folder, { 'docs/page.md': 'text', 'src/a.ts': '1' })
  expect(fingerprint(folder)).toBe(seen[0])
  for (const change of [
    () => write(folder, { 'src/deep/b.ts': '3' }),
    () => write(folder, { 'assets/icon.svg': '' }),
    () => renameSync(join(folder, 'src/a.ts'), join(folder, 'src/c.ts')),
    () => unlinkSync(join(folder, 'src/c.ts')),
  ]) {
    change()
    expect(seen).not.toContain(fingerprint(folder))
    seen.push(fingerprint(folder))
  }
})
