import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { pipeline } from 'node:stream/promises'
import writeFileAtomic from 'write-file-atomic'
import { type Phrase, verbatim } from '@shared/base/phrase'
import { Problem } from '@shared/base/problem'
import { checkBytes, LARGEST_DOCUMENT } from '@shared/data/common/limits'
import type { OpenedFile } from '@shared/protocol/calls'

const denied = { en: 'permission is denied', zh: '没有权限' }
const missing = { en: 'the folder or file does not exist', zh: '文件夹或文件不存在' }

const causes: Record<string, Phrase> = {
  EACCES: denied,
  EPERM: denied,
  ENOENT: missing,
  ENOTDIR: missing,
  ENOSPC: { en: 'the disk is full', zh: '磁盘已满' },
  EROFS: { en: 'the disk is read-only', zh: '磁盘为只读' },
  EISDIR: { en: 'that name belongs to a folder', zh: '该名称是一个文件夹' },
  EBUSY: { en: 'another program is using it', zh: '文件正被其他程序占用' },
  ENAMETOOLONG: { en: 'the name is too long', zh: '文件名过长' },
}

function explain(failure: Phrase) {
  return (error: NodeJS.ErrnoException): never => {
    const cause = causes[error.code ?? ''] ?? verbatim(error.message)
    throw new Problem({ en: `${failure.en}: ${cause.en}.`, zh: `${failure.zh}：${cause.zh}。` })
  }
}

export const explainOpenError = (path: string) => explain({ en: `Could not open ${path}`, zh: `无法打开 ${path}` })
export const explainSaveError = (path: string) => explain({ en: `Could not save ${path}`, zh: `无法保存 ${path}` })

/** Writes beside the target and then renames, so that a failure leaves any older file whole. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await writeFileAtomic(path, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(explainSaveError(path))
}

/** Whether there is no such file, as opposed to one that cannot be read. */
export const isMissing = (path: string): Promise<boolean> =>
  stat(path).then(
    () => false,
    ({ code }: NodeJS.ErrnoException) => causes[code ?? ''] === missing,
  )

export const sizeOf = async (path: string): Promise<number> => (await stat(path).catch(explainOpenError(path))).size

/** Reads a lecture or a picture. */
export async function readWhole(path: string): Promise<OpenedFile> {
  const name = basename(path)
  checkBytes(name, await sizeOf(path), LARGEST_DOCUMENT)
  return { name, bytes: await readFile(path).catch(explainOpenError(path)) }
}

/** The `digestOf` a file's bytes, read a piece at a time so that a long lecture holds up no key. */
export async function digestOfFile(path: string): Promise<string> {
  checkBytes(basename(path), await sizeOf(path), LARGEST_DOCUMENT)
  const hash = createHash('sha256')
  await pipeline(createReadStream(path, { highWaterMark: 2 ** 20 }), hash).catch(explainOpenError(path))
  return hash.digest('hex')
}
