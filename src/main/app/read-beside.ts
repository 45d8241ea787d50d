import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path'
import { hasExtension } from '@shared/base/file-names'
import { checkBytes } from '@shared/data/common/limits'
import { pictureLimits } from '@shared/document/picture'
import type { OpenedFile } from '@shared/protocol/calls'
import { pictureExtensions } from '@shared/protocol/file-kinds'
import { isMissing, readWhole, sizeOf } from '../files/read-write'

/** A picture that a Markdown file names. It must be in that file's folder or below, so a text cannot reach others. */
export async function readBeside(file: string, named: string): Promise<OpenedFile | undefined> {
  const path = resolve(dirname(file), named.replaceAll('\\', '/'))
  const within = relative(dirname(file), path)
  if (isAbsolute(within) || within.startsWith(`..${sep}`) || !hasExtension(path, pictureExtensions)) return undefined
  if (path.includes('\0') || (await isMissing(path))) return undefined
  checkBytes(basename(path), await sizeOf(path), pictureLimits.bytes)
  return readWhole(path)
}
