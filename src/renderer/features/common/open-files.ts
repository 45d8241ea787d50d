import { hasExtension } from '@shared/base/file-names'
import { Problem } from '@shared/base/problem'
import type { OpenedFile } from '@shared/protocol/calls'
import { isDataSet, refusedExtensions } from '@shared/protocol/file-kinds'
import { host } from '../../host'
import { readFiles } from '../../host/browser-files'
import { useNotices } from './notices'

/** A feature that opens files exports one of these as the default of its `opener.ts`. */
export interface Opener {
  extensions: string[]
  /** Decides in place of the first file's ending, and before any other opener but that of data. */
  claims?(files: OpenedFile[]): boolean
  /** Has `claims` asked even if there is data among the files. */
  precedesData?: boolean
  open(files: OpenedFile[]): void | Promise<void>
}

const openers: Opener[] = []

export const registerOpeners = (added: Opener[]): void => void openers.push(...added)

const allExtensions = () => [...new Set(openers.flatMap((opener) => opener.extensions))]

function openerFor(files: OpenedFile[]): Opener {
  const { name } = files.find((file) => isDataSet([file])) ?? files[0]
  const claimants = openers.filter(({ claims }) => claims?.(files))
  const claimant = claimants.find(({ precedesData }) => precedesData) ?? (isDataSet(files) ? undefined : claimants[0])
  const opener = claimant ?? openers.find(({ extensions, claims }) => !claims && hasExtension(name, extensions))
  if (opener) return opener
  const known = allExtensions()
    .filter((extension) => !refusedExtensions.includes(extension))
    .join(', ')
  throw new Problem({
    en: `${name} is not a kind of file that Mehler Lab opens (${known}).`,
    zh: `Mehler Lab 无法打开 ${name} 这类文件（支持 ${known}）。`,
  })
}

/** Every way of opening ends here. A file that is refused leaves the window as it was. */
async function openFrom(read: () => Promise<OpenedFile[]>, opener?: Opener): Promise<void> {
  try {
    const files = await read()
    if (files.length === 0) return
    useNotices().moveOn()
    await (opener ?? openerFor(files)).open(files)
  } catch (error) {
    useNotices().showError(error)
  }
}

export const openChosen = (extensions = allExtensions(), opener?: Opener) =>
  openFrom(() => host.call('chooseFiles', extensions), opener)

export const openPasted = (files: File[], opener: Opener) => openFrom(() => readFiles(files), opener)

/** Opens what the command line named, once the window is `ready` for it. */
export const openAtLaunch = (ready?: Promise<unknown>) =>
  openFrom(async () => {
    const [{ file, files = [] }] = await Promise.all([host.call('launch', undefined), ready])
    return file ? [file] : files
  })

export const openDropped = (files: File[]) =>
  openFrom(async () => (await host.call('openDropped', undefined)) ?? readFiles(files))
