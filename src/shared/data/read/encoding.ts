import type { Phrase } from '../../base/phrase'
import type { ParsedFile } from './parsed-file'

/** What decoding leaves in place of bytes that are not UTF-8. */
const REPLACEMENT = '\ufffd'
/** Labels repeat, so this many cells show them all. */
const MOST_CELLS = 200_000

/** Says so if a file's labels or headings are not UTF-8. No other encoding is tried. */
export function encodingNotes({ name, groups }: ParsedFile): Phrase[] {
  const texts = groups.flatMap(({ columns }) => columns.filter(({ kind }) => kind === 'text'))
  const inLabels = texts.some(({ rows, textAt }) => {
    const step = Math.ceil((rows * texts.length) / MOST_CELLS)
    for (let row = 0; row < rows; row += step) if (textAt(row)?.includes(REPLACEMENT)) return true
    return false
  })
  if (!inLabels && !groups.some((group) => group.name.includes(REPLACEMENT))) return []
  const what = inLabels ? { en: 'labels', zh: '标签' } : { en: 'headings', zh: '名称' }
  return [
    {
      en: `${name}: its ${what.en} are not UTF-8, so some letters are lost.`,
      zh: `${name}：${what.zh}不是 UTF-8 编码，部分字符已丢失。`,
    },
  ]
}
