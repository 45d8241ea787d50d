import { hasExtension } from '../base/file-names'
import { checkBytes, checkSizes, LARGEST_DOCUMENT } from '../data/common/limits'
import { foreignExtensions, foreignFormatProblem } from '../data/read/foreign-formats'
import { LECTURE_EXTENSION } from '../document/lecture-file'

/** The endings that are taken only so that the user can be told how to convert the file. */
export const refusedExtensions = foreignExtensions.filter((extension) => extension !== LECTURE_EXTENSION)

/** The endings of files that go to the analysis. */
export const dataExtensions = ['npy', 'npz', 'safetensors', 'csv', 'tsv', 'txt', 'dat', 'tab', ...refusedExtensions]

export const pictureExtensions = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'svg']

/** Files that come together are one set of data if any of them is data. Otherwise only the first is opened. */
export const isDataSet = (files: { name: string }[]): boolean =>
  files.some(({ name }) => hasExtension(name, dataExtensions))

/** A file that the user has pointed to, before it is read. */
export interface UnreadFile {
  name: string
  size: number
  readStart(length: number): Promise<Uint8Array>
}

const START_BYTES = 65_536
/** More numbers than a file of settings is likely to have. */
const MANY_NUMBERS = 20

/** Whether this is JSON that the lecture's reader should judge: one of ours, however damaged, or one without data. */
function mayBeLecture(start: Uint8Array): boolean {
  const text = new TextDecoder().decode(start)
  if (!/^\s*[[{]/.test(text)) return false
  if (/"mehler-lab|"(slides|scene)"\s*:\s*[[{]/.test(text)) return true
  return !/\[\s*-?\d/.test(text) && text.split(/":\s*-?\d/).length <= MANY_NUMBERS
}

/** Refuses a foreign format and a size past the limit without reading a file whole. Returns the files to open. */
export async function screenFiles<File extends UnreadFile>(files: File[]): Promise<File[]> {
  const opened = isDataSet(files) ? files : files.slice(0, 1)
  for (const file of opened) {
    // A pipe has no size, and can be read only once.
    if (file.size === 0) continue
    const bytes = await file.readStart(Math.min(file.size, START_BYTES))
    const problem = mayBeLecture(bytes) ? undefined : foreignFormatProblem({ name: file.name, bytes })
    if (problem) throw problem
  }
  if (isDataSet(opened)) checkSizes(opened)
  else for (const { name, size } of opened) checkBytes(name, size, LARGEST_DOCUMENT)
  return opened
}
