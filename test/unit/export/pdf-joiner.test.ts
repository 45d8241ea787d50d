import { PDFArray, PDFDict, PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib'
import { expect, test } from 'vitest'
import { PdfJoiner } from '../../../src/main/exports/pdf/joiner'

const at = (dict, ...keys) => keys.reduce((inner, key) => inner.lookup(PDFName.of(key)), dict)

/** A PDF built as Chromium builds them. Each page has a bookmark, a tag, its own drawing and one shared picture. */
async function printed(titles) {
  const part = await PDFDocument.create()
  const { context, catalog } = part
  part.setTitle(`From ${titles[0]}`)
  const [outline, structure, whole] = [0, 1, 2].map(() => context.nextRef())
  const [items, tags] = [0, 1].map(() => titles.map(() => context.nextRef()))
  const picture = context.register(context.stream('a shared picture'))
  for (const [i, title] of titles.entries()) {
    const { node, ref } = part.addPage()
    const Contents = context.register(context.stream(`% drawing ${title.length}`))
    const entries = { Contents, StructParents: i, Resources: { XObject: { X: picture } } }
    for (const [key, value] of context.obj(entries).entries()) node.set(key, value)
    const [Title, Prev, Next] = [PDFHexString.fromText(title), items[i - 1], items[i + 1]]
    context.assign(items[i], context.obj({ Title, Prev, Next, Parent: outline, Dest: [ref, 'Fit'], SE: tags[i] }))
    context.assign(tags[i], context.obj({ S: 'H1', P: whole, Pg: ref }))
  }
  context.assign(outline, context.obj({ First: items[0], Last: items.at(-1) }))
  context.assign(whole, context.obj({ S: 'Document', P: structure, K: tags.length > 1 ? tags : tags[0] }))
  const ParentTree = context.register(context.obj({ Nums: tags.flatMap((tag, i) => [i, [tag]]) }))
  context.assign(structure, context.obj({ K: whole, ParentTree }))
  catalog.set(PDFName.of('Outlines'), outline)
  catalog.set(PDFName.of('StructTreeRoot'), structure)
  return part.save({ useObjectStreams: false })
}

const parts = [['a', '扭转'], ['(c)'], ['four', 'five!']]

async function join() {
  const joiner = new PdfJoiner()
  const chunks = []
  for (const titles of parts) chunks.push(await joiner.add(await printed(titles)))
  const bytes = Buffer.concat([...chunks, joiner.end()])
  return { chunks, text: bytes.toString('latin1'), whole: await PDFDocument.load(bytes, { updateMetadata: false }) }
}

test('each part’s pages are handed over with that part, and a shared picture only once', async () => {
  const { chunks, text } = await join()
  expect(chunks.map((chunk) => String(chunk).match(/(?<=drawing )\d/g))).toEqual([['1', '2'], ['3'], ['4', '5']])
  expect(text.match(/a shared picture/g)).toHaveLength(1)
})

test('the index gives the very byte at which each object starts', async () => {
  const { text } = await join()
  const index = text.slice(Number(/startxref\n(\d+)\n%%EOF\n$/.exec(text)[1]))
  const offsets = index.match(/^\d{10}(?= 00000 n $)/gm).map(Number)
  expect(index).toMatch(new RegExp(`^xref\n0 ${offsets.length + 1}\n`))
  expect(offsets.map((offset) => /^\d+ 0 obj/.exec(text.slice(offset))?.[0])).toEqual(
    offsets.map((_, i) => `${i + 1} 0 obj`),
  )
})

test('bookmarks and tags lead to their own pages, across the parts', async () => {
  const { whole } = await join()
  const pages = whole.getPages().map(({ node }) => node)
  const walk = (item, key) => (item ? [item, ...walk(at(item, key), key)] : [])
  const bookmarks = walk(at(whole.catalog, 'Outlines', 'First'), 'Next')
  expect(whole.getTitle()).toBe('From a')
  expect(bookmarks.map((item) => at(item, 'Title').decodeText())).toEqual(parts.flat())
  expect(bookmarks.map((item) => pages.indexOf(at(item, 'Dest').lookup(0)))).toEqual([0, 1, 2, 3, 4])
  const backwards = walk(at(whole.catalog, 'Outlines', 'Last'), 'Prev')
  expect(backwards.map((item) => bookmarks.indexOf(item))).toEqual([4, 3, 2, 1, 0])

  const structure = at(whole.catalog, 'StructTreeRoot')
  const byKey = at(structure, 'ParentTree', 'Nums')
  for (const [i, page] of pages.entries()) {
    const tag = byKey.lookup(2 * i + 1, PDFArray).lookup(0, PDFDict)
    expect([at(page, 'StructParents').asNumber(), byKey.lookup(2 * i).asNumber()]).toEqual([i, i])
    expect(at(tag, 'Pg')).toBe(page)
    expect(at(tag, 'P')).toBe(at(structure, 'K'))
    expect(at(structure, 'K', 'K').lookup(i)).toBe(tag)
  }
})
