import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

/** Every object in the source that has an `en`, with the literal text of its two languages. */
function phrasesIn(path) {
  const found = []
  const literal = (node) =>
    ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)
      ? node.text
      : node.getChildren().map(literal).join('')
  function visit(node) {
    const side = (name) => node.properties.find((property) => property.name?.getText() === name)
    if (ts.isObjectLiteralExpression(node) && side('en'))
      found.push({ path, en: literal(side('en')), zh: side('zh') && literal(side('zh')) })
    node.forEachChild(visit)
  }
  const source = readFileSync(path, 'utf8')
  visit(
    ts.createSourceFile(
      path,
      path.endsWith('.vue') ? (/<script[^>]*>([^]*)<\/script>/.exec(source)?.[1] ?? '') : source,
      ts.ScriptTarget.Latest,
      true,
    ),
  )
  return found
}

const files = readdirSync('src', { recursive: true }).map((name) => join('src', name))

test('every phrase has its Chinese', () => {
  const phrases = files.filter((path) => /\.(ts|vue)$/.test(path)).flatMap(phrasesIn)
  const hasWords = (text) => /[a-z]{3}/.test(text.replace(/\$[^$]*\$|SIGReg|InfoNCE/g, ''))
  expect(phrases.length).toBeGreaterThan(500)
  expect(phrases.filter(({ en, zh }) => zh === undefined || (hasWords(en) && !/\p{Script=Han}/u.test(zh)))).toEqual([])
})

test('no template has English written into it', () => {
  const loose = files
    .filter((path) => path.endsWith('.vue'))
    .flatMap((path) => {
      const template = /<template>([^]*)<\/template>/.exec(readFileSync(path, 'utf8'))[1]
      return (
        template.replace(/\{\{[^]*?\}\}|<!--[^]*?-->|<(?:"[^"]*"|[^">])*>|Mehler Lab/g, ' ').match(/[A-Za-z]{3,}/g) ??
        []
      )
    })
  expect(loose).toEqual([])
})
