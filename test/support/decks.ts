import { degrees, PDFDocument, PDFHexString, rgb, StandardFonts } from '@cantoo/pdf-lib'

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
