import { checkSizes } from '@shared/data/common/limits'
import type { OpenedFile } from '@shared/protocol/calls'

/** A download's address must outlast a browser that first asks where to save. */
const DOWNLOAD_MS = 600_000

export async function readFiles(files: File[]): Promise<OpenedFile[]> {
  checkSizes(files)
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })))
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
