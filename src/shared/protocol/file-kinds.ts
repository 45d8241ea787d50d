import { hasExtension } from '../base/file-names'
import { sum } from '../base/numbers'
import { Problem } from '../base/problem'
import { checkBytes, checkLimit, checkSizes, LARGEST_DOCUMENT, units } from '../data/common/limits'
import { foreignExtensions, foreignFormatProblem } from '../data/read/foreign-formats'
import { LECTURE_EXTENSION } from '../document/lecture-file'
import { pictureLimits } from '../document/picture'
import { checkAnswerSet, isAnswerSet, START_BYTES, type UnreadFile } from './answer-files'

/** The endings that are taken only so that the user can be told how to convert the file. */
export const refusedExtensions = foreignExtensions.filter((extension) => extension !== LECTURE_EXTENSION)

/** The endings of files that go to the analysis. */
export const dataExtensions = ['npy', 'npz', 'safetensors', 'csv', 'tsv', 'txt', 'dat', 'tab', ...refusedExtensions]

export const pictureExtensions = ['png', 'jpg', 'jpeg', 'webp', 'gif', 'svg']
export const markdownExtensions = ['md', 'markdown']

/** The endings of files that become slides. */
export const importExtensions = ['pdf', ...markdownExtensions, ...pictureExtensions]

/** Sizes are in bytes. */
export const importLimits = { files: 500, pdf: 300e6, markdown: 20e6, total: 1000e6 }

const deckExtensions = ['pptx', 'ppt', 'ppsx', 'pps', 'pptm', 'key', 'odp']
const foreignPictureExtensions = ['heic', 'heif', 'tif', 'tiff', 'avif', 'bmp']

/** Files that come together are one set of data if any of them is data. */
export const isDataSet = (files: { name: string }[]): boolean =>
  files.some(({ name }) => hasExtension(name, dataExtensions))

/** More numbers than a file of settings is likely to have. */
const MANY_NUMBERS = 20

/** Whether this is JSON that the lecture's reader should judge: one of ours, however damaged, or one without data. */
function mayBeLecture(start: Uint8Array): boolean {
  const text = new TextDecoder().decode(start)
  if (!/^\s*[[{]/.test(text)) return false
  if (/"mehler-lab|"(slides|scene)"\s*:\s*[[{]/.test(text)) return true
  return !/\[\s*-?\d/.test(text) && text.split(/":\s*-?\d/).length <= MANY_NUMBERS
}

function refuseByName({ name }: UnreadFile): void {
  if (hasExtension(name, deckExtensions))
    throw new Problem({
      en: `Mehler Lab cannot read ${name} itself. Export it as a PDF from the program that made it, and import that.`,
      zh: `Mehler Lab 无法直接读取 ${name}。请在制作它的程序中导出为 PDF，再导入。`,
    })
  if (hasExtension(name, foreignPictureExtensions))
    throw new Problem(foreignPicture(name, name.slice(name.lastIndexOf('.') + 1).toUpperCase()))
}

export const foreignPicture = (name: string, format: string) => ({
  en: `${name} is in the ${format} format, which Mehler Lab does not read. Export it as JPEG or PNG.`,
  zh: `${name} 是 ${format} 格式，Mehler Lab 无法读取。请将其导出为 JPEG 或 PNG。`,
})

function largestFor(name: string): number {
  if (hasExtension(name, ['pdf'])) return importLimits.pdf
  if (hasExtension(name, markdownExtensions)) return importLimits.markdown
  // A PNG may be a saved scene with a large network in it.
  return hasExtension(name, pictureExtensions) && !hasExtension(name, ['png']) ? pictureLimits.bytes : LARGEST_DOCUMENT
}

function checkDocuments(files: UnreadFile[]): void {
  files.forEach(refuseByName)
  for (const { name, size } of files) checkBytes(name, size, largestFor(name))
  if (files.length < 2) return
  const all = `${files[0].name}, …`
  checkLimit(all, files.length, importLimits.files, units.files)
  checkBytes(all, sum(files.map(({ size }) => size)), importLimits.total)
}

/** Refuses a foreign format and a size past the limit without reading a file whole. Returns the files to open. */
export async function screenFiles<File extends UnreadFile>(files: File[]): Promise<File[]> {
  if (await isAnswerSet(files)) {
    checkAnswerSet(files)
    return files
  }
  if (!isDataSet(files)) checkDocuments(files)
  for (const file of files) {
    // A pipe has no size, and can be read only once. Markdown may begin as anything does.
    if (file.size === 0 || hasExtension(file.name, markdownExtensions)) continue
    const bytes = await file.readStart(Math.min(file.size, START_BYTES))
    const problem = mayBeLecture(bytes) ? undefined : foreignFormatProblem({ name: file.name, bytes })
    if (problem) throw problem
  }
  if (isDataSet(files)) checkSizes(files)
  return files
}
