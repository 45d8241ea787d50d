import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, expect, it } from 'vitest'
import { Draft } from '../../../src/main/exports/draft'

let folder, target
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mehler-draft-'))
  target = join(folder, 'talk')
  return () => rmSync(folder, { recursive: true })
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
