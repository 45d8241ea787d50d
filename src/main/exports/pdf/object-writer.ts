import { createHash } from 'node:crypto'

const HEADER = '%PDF-1.4\n%\xe2\xe3\xcf\xd3\n'

export const link = (id: number) => `${id} 0 R`
const latin1 = (text: string) => Buffer.from(text, 'latin1')

/** Numbers the objects of the joined file, and notes where each lies. */
export class ObjectWriter {
  private readonly offsets: number[] = []
  private readonly streams = new Map<string, number>()
  private unwritten: Uint8Array[] = [latin1(HEADER)]
  private length = HEADER.length

  /** The numbers up to `lastId` are the caller's own. */
  constructor(private lastId: number) {}

  newId(): number {
    return ++this.lastId
  }

  write(id: number, text: string, stream?: Uint8Array): void {
    this.offsets[id] = this.length
    const body = stream ? [latin1('stream\n'), stream, latin1('\nendstream\n')] : []
    this.push(latin1(`${id} 0 obj\n${text}\n`), ...body, latin1('endobj\n'))
  }

  /** A picture or a glyph that several parts hold is written once. */
  writeStream(dict: string, contents: Uint8Array): number {
    const hash = createHash('sha256').update(dict).update(contents).digest('base64')
    let id = this.streams.get(hash)
    if (id === undefined) {
      this.streams.set(hash, (id = this.newId()))
      this.write(id, dict, contents)
    }
    return id
  }

  writeTrailer(catalog: number, info: number): void {
    const size = this.lastId + 1
    const rows = this.offsets.slice(1).map((offset) => `${String(offset).padStart(10, '0')} 00000 n \n`)
    const trailer = `<</Size ${size} /Root ${link(catalog)} /Info ${link(info)}>>`
    this.push(
      latin1(
        `xref\n0 ${size}\n0000000000 65535 f \n${rows.join('')}trailer\n${trailer}\nstartxref\n${this.length}\n%%EOF\n`,
      ),
    )
  }

  /** Hands over what has been written since the last call. */
  take(): Uint8Array {
    const bytes = Buffer.concat(this.unwritten)
    this.unwritten = []
    return bytes
  }

  private push(...chunks: Uint8Array[]): void {
    this.unwritten.push(...chunks)
    for (const { length } of chunks) this.length += length
  }
}
