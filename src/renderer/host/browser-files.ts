import type { OpenedFile } from '@shared/protocol/calls'
import { screenFiles } from '@shared/protocol/file-kinds'

/** A download's address must outlast a browser that first asks where to save. */
const DOWNLOAD_MS = 600_000

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer())

export async function readFiles(files: File[]): Promise<OpenedFile[]> {
  const opened = await screenFiles(
    files.map((file) => ({
      file,
      name: file.name,
      size: file.size,
      readStart: (length: number) => bytesOf(file.slice(0, length)),
    })),
  )
  return Promise.all(opened.map(async ({ name, file }) => ({ name, bytes: await bytesOf(file) })))
}

export async function chooseFiles(extensions: string[]): Promise<OpenedFile[]> {
  const accept = extensions.map((extension) => `.${extension}`).join()
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true, accept })
  // Outside the page, the input could be collected while its dialog is open.
  document.body.append(input)
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve
    input.click()
  })
  input.remove()
  return readFiles([...(input.files ?? [])])
}

export function download({ name, bytes }: OpenedFile): string {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS)
  return name
}
