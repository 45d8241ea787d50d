/** A name may have 255 bytes, and a character takes up to four. */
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

/** The number is padded, so that the names sort in the lecture's order. */
export function numberedName(index: number, count: number, title: string): string {
  const number = String(index + 1).padStart(Math.max(2, String(count).length), '0')
  return fileNameOf(`${number} ${title}`, number)
}

export const hasExtension = (name: string, extensions: readonly string[]): boolean =>
  extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`))
