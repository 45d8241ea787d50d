import { PDFArray, PDFDict, PDFDocument, PDFName, type PDFObject, type PDFRef } from '@cantoo/pdf-lib'
import { link, ObjectWriter } from './object-writer'
import { PartCopier } from './part-copier'

/** The numbers of the objects that belong to the whole file, and so are written last. */
const [CATALOG, INFO, PAGES, OUTLINE, STRUCTURE, DOCUMENT] = [1, 2, 3, 4, 5, 6]

function dictAt(dict: PDFDict | undefined, key: string): PDFDict | undefined {
  return dict?.lookupMaybe(PDFName.of(key), PDFDict)
}

const refAt = (dict: PDFDict | undefined, key: string) => dict?.get(PDFName.of(key)) as PDFRef | undefined

function listAt(dict: PDFDict | undefined, key: string): PDFObject[] {
  const value = dict?.get(PDFName.of(key))
  return value instanceof PDFArray ? value.asArray() : value ? [value] : []
}

/**
 * Joins PDFs that Chromium printed into one, with their bookmarks and their tags for screen readers. The title and the
 * language are the first part's. Each call returns the next bytes of the file, and no page stays in memory.
 */
export class PdfJoiner {
  private readonly writer = new ObjectWriter(DOCUMENT)
  private readonly pageTrees: string[] = []
  private readonly bookmarks: { id: number; entries: string }[] = []
  private readonly tagTrees: string[] = []
  private readonly tagsByKey: string[] = []
  private pages = 0
  private nextKey = 0
  private catalog?: string

  async add(bytes: Uint8Array): Promise<Uint8Array> {
    const part = await PDFDocument.load(bytes, { updateMetadata: false })
    const copier = new PartCopier(part, this.writer, this.nextKey)
    const { catalog, context } = part

    const pageTree = copier.reserve(refAt(catalog, 'Pages'))
    this.writer.write(pageTree, `<<${copier.entries(catalog.Pages())} /Parent ${link(PAGES)}>>`)
    this.pageTrees.push(link(pageTree))
    this.pages += part.getPageCount()

    this.addTags(dictAt(catalog, 'StructTreeRoot'), copier)
    this.addBookmarks(dictAt(catalog, 'Outlines'), copier)
    if (this.catalog === undefined) {
      this.catalog = copier.entries(catalog, 'Pages', 'Outlines', 'StructTreeRoot')
      this.writer.write(INFO, `<<${copier.entries(context.lookupMaybe(context.trailerInfo.Info, PDFDict))}>>`)
    }
    copier.writeReferred()
    return this.writer.take()
  }

  end(): Uint8Array {
    const { writer, bookmarks } = this
    const bookmark = (key: string, place: number) => (bookmarks[place] ? `/${key} ${link(bookmarks[place].id)}` : '')
    for (const [i, { id, entries }] of bookmarks.entries())
      writer.write(id, `<<${entries} /Parent ${link(OUTLINE)} ${bookmark('Prev', i - 1)} ${bookmark('Next', i + 1)}>>`)
    const ends = `${bookmark('First', 0)} ${bookmark('Last', bookmarks.length - 1)}`
    writer.write(OUTLINE, `<</Type /Outlines ${ends} /Count ${bookmarks.length}>>`)
    writer.write(PAGES, `<</Type /Pages /Count ${this.pages} /Kids [${this.pageTrees.join(' ')}]>>`)
    const byKey = `/ParentTree <</Nums [${this.tagsByKey.join(' ')}]>> /ParentTreeNextKey ${this.nextKey}`
    writer.write(STRUCTURE, `<</Type /StructTreeRoot /K ${link(DOCUMENT)} ${byKey}>>`)
    writer.write(DOCUMENT, `<</Type /StructElem /S /Document /P ${link(STRUCTURE)} /K [${this.tagTrees.join(' ')}]>>`)
    const roots = `/Pages ${link(PAGES)} /Outlines ${link(OUTLINE)} /StructTreeRoot ${link(STRUCTURE)}`
    writer.write(CATALOG, `<<${this.catalog} ${roots}>>`)
    writer.writeTrailer(CATALOG, INFO)
    return writer.take()
  }

  /** A bookmark names the next, so they all wait for the end. */
  private addBookmarks(outline: PDFDict | undefined, copier: PartCopier): void {
    for (let ref = refAt(outline, 'First'); outline && ref;) {
      const item = outline.context.lookup(ref, PDFDict)
      this.bookmarks.push({ id: copier.reserve(ref), entries: copier.entries(item, 'Parent', 'Prev', 'Next') })
      ref = refAt(item, 'Next')
    }
  }

  private addTags(root: PDFDict | undefined, copier: PartCopier): void {
    copier.reserve(refAt(root, 'K'), DOCUMENT)
    this.tagTrees.push(...listAt(dictAt(root, 'K'), 'K').map(copier.spell, copier))
    const pairs = listAt(dictAt(root, 'ParentTree'), 'Nums')
    for (let i = 0; i < pairs.length; i += 2) {
      const key = copier.keyOf(pairs[i])
      this.tagsByKey.push(`${key} ${copier.spell(pairs[i + 1])}`)
      this.nextKey = key + 1
    }
  }
}
