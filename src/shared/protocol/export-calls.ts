import * as v from 'valibot'

const fileName = v.pipe(v.string(), v.maxLength(200), v.regex(/^[^\\/]+\.\w+$/))
/** A name that no dialog will check, so it must be harmless on every system. */
const plainName = v.pipe(v.string(), v.maxLength(200), v.regex(/^[^.\\/:*?"<>|\p{Cc}][^\\/:*?"<>|\p{Cc}]*$/u))
const bytes = v.instance(Uint8Array)

/**
 * The part of the protocol that writes exports. A long export goes to a draft, of which a window has at most one: it
 * takes the chosen name when it is finished, and otherwise disappears.
 */
export const exportCallSchemas = {
  saveFile: v.object({ name: fileName, bytes }),
  beginFile: fileName,
  writeAt: v.object({ position: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), bytes }),
  /** Prints this HTML as the next pages of the PDF in the draft. */
  writePrinted: v.object({ html: v.string(), isLast: v.boolean() }),
  beginFolder: plainName,
  writeInFolder: v.object({ name: plainName, bytes }),
  finishDraft: v.undefined(),
  discardDraft: v.undefined(),
  /** The argument is the text that needs the fonts. */
  embedFonts: v.string(),
  /** How far the command line's export has come. */
  reportProgress: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  /** `lecture` is the text of a lecture file. */
  saveHandout: v.object({ name: fileName, title: v.string(), lecture: v.string() }),
}

export interface ExportCallResults {
  /** The name that the file was saved under; nothing, if the user cancelled. */
  saveFile: string | undefined
  /** The result is false if the user cancelled. */
  beginFile: boolean
  writeAt: undefined
  writePrinted: undefined
  beginFolder: boolean
  writeInFolder: undefined
  /** The name that the draft took. */
  finishDraft: string
  discardDraft: undefined
  /** CSS that holds the slices of the fonts. */
  embedFonts: string
  reportProgress: undefined
  saveHandout: string | undefined
}
