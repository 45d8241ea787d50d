import { grouped } from '../../base/numbers'
import { checkBytes, dataLimits, problemIn } from '../common/limits'
import type { Progress } from '../common/progress'
import { decodeUtf8 } from './bytes'
import { findDelimiter, sampleLines } from './delimiters'
import { holdsOnlyWords, readLabels } from './labels'
import { findLayout } from './layout'
import { setListsAside } from './lists'
import type { DataFile, ParsedFile } from './parsed-file'
import { readTable } from './table'

/** The limit on rows is first checked by counting lines, so this many more are allowed for a title and a header. */
const SPARE_LINES = 200

/** Counts the lines that are not empty, which bounds the number of rows before anything is allocated. */
function countLines(place: string, text: string): number {
  let lines = 1
  for (let end = text.indexOf('\n'), last = -1; end >= 0; last = end, end = text.indexOf('\n', end + 1)) {
    if (end - last > 1 && ++lines > dataLimits.rows + SPARE_LINES)
      throw problemIn(place, {
        en: `its rows are over the limit of ${grouped(dataLimits.rows)}.`,
        zh: `行数超过了上限 ${grouped(dataLimits.rows)}。`,
      })
  }
  return lines
}

/** Reads a table of numbers, or a file of labels. */
export function readText({ name, bytes }: DataFile, report: Progress): ParsedFile {
  checkBytes(name, bytes.length, dataLimits.textBytes)
  const { text, lists } = setListsAside(decodeUtf8(bytes).replace(/\r+\n?/g, '\n'))
  const lineCount = countLines(name, text)
  const lines = sampleLines(text)
  const delimiter = findDelimiter(lines)
  if (holdsOnlyWords(lines, delimiter)) return readLabels(name, text)
  return readTable({ place: name, text, lists, lineCount, layout: findLayout(name, lines, delimiter) }, report)
}
