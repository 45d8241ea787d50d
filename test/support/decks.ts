import { degrees, PDFDocument, PDFHexString, PDFString, rgb, StandardFonts } from '@cantoo/pdf-lib'

interface DeckOptions {
  size?: [number, number]
  rotation?: number
  /** Bookmarks by the index of their page. */
  bookmarks?: Record<number, string>
  passwords?: { userPassword?: string; ownerPassword: string }
}

export const BAND = [51, 51, 179]

function addBookmarks(pdf: PDFDocument, bookmarks: Record<number, string>): void {
  const { context } = pdf
  const root = context.nextRef()
  const entries = Object.entries(bookmarks)
  const refs = entries.map(() => context.nextRef())
  for (const [i, [page, title]] of entries.entries()) {
    const Dest = [pdf.getPage(Number(page)).ref, 'Fit']
    context.assign(refs[i], context.obj({ Title: PDFHexString.fromText(title), Parent: root, Next: refs[i + 1], Dest }))
  }
  context.assign(root, context.obj({ Type: 'Outlines', First: refs[0], Last: refs.at(-1) }))
  pdf.catalog.set(context.obj('Outlines'), root)
}

/** A PDF in Beamer's manner, with a page for each title: a band, a list and a plot. Its fonts are not embedded. */
export async function deck(titles: string[], options: DeckOptions = {}): Promise<Uint8Array> {
  const { size = [480, 270], rotation = 0, bookmarks, passwords } = options
  const [width, height] = size
  const pdf = await PDFDocument.create()
  const [sans, serif] = [StandardFonts.Helvetica, StandardFonts.TimesRomanItalic].map((name) =>
    pdf.embedStandardFont(name),
  )
  const blue = rgb(BAND[0] / 255, BAND[1] / 255, BAND[2] / 255)
  for (const title of titles) {
    const page = pdf.addPage(size)
    page.setRotation(degrees(rotation))
    page.drawRectangle({ x: 0, y: height - 36, width, height: 36, color: blue })
    page.drawText(title, { x: 14, y: height - 24, size: 16, font: sans, color: rgb(1, 1, 1) })
    for (let line = 0; line < 7; line++) {
      const y = height - 66 - 26 * line
      page.drawCircle({ x: 22, y: y + 3, size: 2.5, color: blue })
      page.drawText(`Degree ${line + 1} decays faster than the last`, {
        x: 32,
        y,
        size: 11,
        font: line % 3 ? sans : serif,
      })
    }
    const curve = Array.from({ length: 120 }, (_, x) => `${x},${(50 * Math.sin(x / (4 + title.length))).toFixed(2)}`)
    page.drawSvgPath(`M${curve.join('L')}`, { x: width - 140, y: height / 2, borderColor: rgb(0.8, 0.1, 0.1) })
  }
  if (bookmarks) addBookmarks(pdf, bookmarks)
  if (passwords) pdf.encrypt(passwords)
  return pdf.save({ addDefaultPage: false, useObjectStreams: false })
}

/** A JBIG2 picture of 16 × 16 pixels, white on the left and black on the right, in fax codes. */
function halfBlack(): Buffer {
  const bits = `00110011000101${'11'.repeat(15)}${'000000000001'.repeat(2)}0000`
  const codes = BigInt(`0b${bits}`).toString(16).padStart(18, '0')
  const area = `0000001000000010${'00'.repeat(8)}`
  return Buffer.from(
    `00000000300001000000 13${area}000000 00000001260001000000 1b${area}0001${codes}`.replaceAll(' ', ''),
    'hex',
  )
}

/** A page that needs pdf.js's data: Chinese through a character map, and a JBIG2 picture over its lower half. */
export async function needingData(chinese: string): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  const { context } = pdf
  const { node } = pdf.addPage([480, 270])
  const BaseFont = 'STSong-Light'
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('GB1'), Supplement: 2 }
  const FontDescriptor = { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 }
  const DescendantFonts = [{ Type: 'Font', Subtype: 'CIDFontType0', BaseFont, CIDSystemInfo, FontDescriptor }]
  const F = { Type: 'Font', Subtype: 'Type0', BaseFont, Encoding: 'UniGB-UCS2-H', DescendantFonts }
  const image = { Subtype: 'Image', Width: 16, Height: 16, ColorSpace: 'DeviceGray', BitsPerComponent: 1 }
  const P = context.register(context.stream(halfBlack(), { ...image, Filter: 'JBIG2Decode' }))
  const codes = Buffer.from(chinese, 'utf16le').swap16().toString('hex')
  const drawing = `BT /F 28 Tf 20 220 Td <${codes}> Tj ET 480 0 0 135 0 0 cm /P Do`
  node.set(context.obj('Resources'), context.obj({ Font: { F }, XObject: { P } }))
  node.set(context.obj('Contents'), context.register(context.stream(drawing)))
  return pdf.save()
}
