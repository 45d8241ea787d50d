import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it } from 'vitest'
import { Draft } from '../../../src/main/exports/draft'

let folder, target
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mehler-草稿-'))
  target = join(folder, 'talk')
  return () => rm(folder, { recursive: true })
})

it('leaves an older file whole until it is finished', async () => {
  writeFileSync(target, 'older')
  const draft = new Draft(target, 'file')
  await draft.create()
  await draft.writeAt(0, Buffer.from('????body'))
  await draft.writeAt(0, Buffer.from('head'))
  expect(readFileSync(target, 'utf8')).toBe('older')
  expect(await draft.finish()).toBe('talk')
  draft.discard()
  expect(readFileSync(target, 'utf8')).toBe('headbody')
  expect(readdirSync(folder)).toEqual(['talk'])
})

it.each(['file', 'folder'])('leaves no %s when it is discarded while being made', async (kind) => {
  const draft = new Draft(target, kind)
  const creating = draft.create()
  draft.discard()
  await creating
  await expect(draft.finish()).rejects.toThrow()
  expect(readdirSync(folder)).toEqual([])
})

it('removes a folder with what has been written in it', async () => {
  const draft = new Draft(target, 'folder')
  await draft.create()
  await draft.writeInside('01 图.png', Buffer.from('x'))
  draft.discard()
  expect(readdirSync(folder)).toEqual([])
})

it.skipIf(process.platform === 'win32')('writes through a link, and keeps a private file private', async () => {
  const real = join(folder, 'real')
  writeFileSync(real, 'older', { mode: 0o600 })
  symlinkSync(real, target)
  const draft = new Draft(target, 'file')
  await draft.create()
  for (const text of ['new', 'er']) await draft.append(Buffer.from(text))
  await draft.finish()
  expect([readFileSync(real, 'utf8'), statSync(real).mode & 0o777]).toEqual(['newer', 0o600])
})

it('never replaces a folder', async () => {
  mkdirSync(target)
  const draft = new Draft(target, 'folder')
  await draft.create()
  await draft.writeInside('01.png', Buffer.from('x'))
  expect(await draft.finish()).toBe('talk 2')
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(['talk', 'talk 2', join('talk 2', '01.png')])
})

it('names the target and the cause when it cannot write', () =>
  expect(new Draft(join(target, 'a.mp4'), 'file').create()).rejects.toThrow(
    /a\.mp4: the folder or file does not exist/,
  ))
