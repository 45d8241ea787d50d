import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  type PDFName,
  type PDFNumber,
  type PDFObject,
  PDFRef,
  PDFStream,
} from '@cantoo/pdf-lib'
import { link, type ObjectWriter } from './object-writer'

/** Spells the objects of one part under their new numbers, and writes whichever others they refer to. */
export class PartCopier {
  private readonly ids = new Map<PDFRef, number>()
  private readonly waiting: [id: number, object: PDFObject][] = []

  /** `firstKey` is where the part's keys start in the joined file's tree from pages to their tags. */
  constructor(
    private readonly part: PDFDocument,
    private readonly writer: ObjectWriter,
    private readonly firstKey: number,
  ) {}

  /** Gives a number to an object that the caller will write. */
  reserve(ref: PDFRef | undefined, id = this.writer.newId()): number {
    if (ref) this.ids.set(ref, id)
    return id
  }

  spell(object: PDFObject): string {
    if (object instanceof PDFRef) return link(this.idOf(object))
    if (object instanceof PDFDict) return `<<${this.entries(object)}>>`
    if (object instanceof PDFArray) return `[${object.asArray().map(this.spell, this).join(' ')}]`
    return String(object)
  }

  entries(dict: PDFDict | undefined, ...without: string[]): string {
    const kept = dict?.entries().filter(([key]) => !without.includes(key.decodeText())) ?? []
    const isKey = (key: PDFName) => /^StructParents?$/.test(key.decodeText())
    return kept.map(([key, value]) => `${key} ${isKey(key) ? this.keyOf(value) : this.spell(value)}`).join(' ')
  }

  keyOf(key: PDFObject): number {
    return this.firstKey + (key as PDFNumber).asNumber()
  }

  writeReferred(): void {
    // Spelling an object adds to the list.
    for (const [id, object] of this.waiting) this.writer.write(id, this.spell(object))
  }

  private idOf(ref: PDFRef): number {
    const known = this.ids.get(ref)
    if (known) return known
    const object = this.part.context.lookup(ref) as PDFObject
    if (object instanceof PDFStream)
      return this.reserve(ref, this.writer.writeStream(this.spell(object.dict), object.getContents()))
    const id = this.reserve(ref)
    this.waiting.push([id, object])
    return id
  }
}
