import { statSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { root } from '../setup/project.js'
import { layers } from './layers.js'

/**
 * The folders that lead to a file, from the project's root.
 * @param {string} path
 */
const foldersOf = (path) =>
  relative(root, statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path)).split(sep)

/**
 * Says why a file may not import a path, or nothing if it may.
 * @param {string} file
 * @param {string} specifier
 */
export function importFault(file, specifier) {
  const alias = /^@(shared|renderer)(\/.*)?$/.exec(specifier)
  if (!alias && !specifier.startsWith('.')) return undefined
  const target = alias ? join(root, 'src', alias[1], alias[2] ?? '') : join(dirname(file), specifier)
  const [from, to] = [foldersOf(file), foldersOf(target)]
  const fork = [...from, '.'].findIndex((name, i) => name !== (to[i] ?? '.'))
  // The import stays in its folder, or leaves src for an asset.
  if (fork < 1) return undefined

  const parent = from.slice(0, fork).join('/')
  const [own, other] = [from[fork] ?? '.', to[fork] ?? '.']
  /** @param {string} name */
  const placeOf = (name) => (layers[parent] ?? []).findIndex((layer) => [layer].flat().includes(name))
  const ranks = [own, other].map((name) => (placeOf(name) < 0 && name !== '.' ? placeOf('*') : placeOf(name)))
  if (ranks.includes(-1))
    return `Give ${parent}/${[own, other][ranks.indexOf(-1)]} a place in scripts/eslint/layers.js.`
  return ranks[0] > ranks[1] ? undefined : `${parent}/${own} may not import from ${parent}/${other}.`
}

/**
 * Keeps imports flowing one way between folders. It judges the path that an import leads to, however it is spelt, and
 * covers types, re-exports, `import()` and `import.meta.glob`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const oneWayImports = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    [[
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source',
      'TSImportType Literal',
      'CallExpression[callee.object.type=MetaProperty][callee.property.name=glob] > Literal',
    ].join()](/** @type {import('eslint').Rule.Node & { value?: unknown }} */ node) {
      const message = importFault(context.filename, String(node.value))
      if (message) context.report({ node, message })
    },
  }),
}
