/** In characters, which take up to four of the 255 bytes that a name may have. */
const LONGEST = 50
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A title as a file name that every system accepts. */
export function fileNameOf(title: string, fallback: string): string {
  const plain = title.replace(/[\\/:*?"<>|\p{C}\s]+/gu, ' ').replace(/^[. ]+/, '')
  const name = [...plain]
    .slice(0, LONGEST)
    .join('')
    .replace(/[. ]+$/, '')
  return name && !DEVICE.test(name) ? name : fallback
}

/** Padded, so that the names sort in the lecture's order. */
export function numberedName(index: number, count: number, title: string): string {
  const number = String(index + 1).padStart(Math.max(2, String(count).length), '0')
  return fileNameOf(`${number} ${title}`, number)
}
