import { readdirSync, readFileSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from 'vitest'
import { killWorkers } from '../probes'
import { choose, openStrip } from './lecturing'

/** An export of a lecture with a million points in it is cancelled after this long, and tried again later. */
const PATIENCE_MS = 20_000

const PNG = /^\x89PNG[^]*IEND.{4}$/s
const PDF = /^%PDF-[^]*%%EOF\s*$/

/** Every kind of export, with the name to save it under and what a whole file looks like. */
export const EXPORTS = {
  png: ['figure.png', PNG],
  svg: ['figure.svg', /^(<\?xml[^>]*>\s*)?<svg[^]*<\/svg>\s*$/],
  page: ['figure.pdf', PDF],
  csv: ['figure.csv', /^.+\r?\n.+/],
  video: ['figure.mp4', /^.{4}ftyp[^]*moov/s],
  pngs: ['lecture', PNG],
  pdf: ['lecture.pdf', PDF],
  handout: [
    'lecture.html',
    /^<!doctype html>[^]*<script id="handout-app"[^]*<template id="handout-end"><\/template>\s*$/,
  ],
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))

/** Presses the dialog's button for a small picture. It tells whether the scene has anything of this kind to export. */
async function start({ page }, kind) {
  await page.keyboard.press('ControlOrMeta+e')
  const dialog = page.locator('dialog')
  await dialog.locator(`input[value=${kind}]`).check()
  const offered = await dialog.locator('[data-control=export-kind] input').evaluateAll((all) => all.map((i) => i.value))
  expect(offered.sort()).toEqual(Object.keys(EXPORTS).sort())
  const field = (id) => dialog.locator(`[data-control=${id}] :is(select, input)`)
  if (await field('picture-size').count()) await field('picture-size').selectOption('custom')
  for (const [id, value] of Object.entries({ pictureWidth: '640', pictureHeight: '360', 'export-seconds': '1' }))
    if (await field(id).count()) await field(id).fill(value)
  const button = dialog.locator('[data-control=export-start]')
  const possible = await button.isEnabled()
  await (possible ? button.click() : dialog.evaluate((element) => element.close()))
  await dialog.waitFor({ state: 'detached' })
  return possible
}

/**
 * Exports whatever is on show. `chance`, from 0 to 1, sometimes has it cancelled or its workers killed half-way. Every
 * export must leave whole files or, if it was cancelled, none. The result tells whether it left any.
 */
export async function exportOnce(app, kind, chance) {
  const [name, whole] = EXPORTS[kind]
  const folder = join(app.folder, 'exports')
  await rm(folder, { recursive: true, force: true })
  await mkdir(folder)
  if ((await openStrip(app)) === 0) await choose(app, 'add-scene')
  await app.answerDialogs(kind === 'pngs' ? folder : join(folder, name))
  if (!(await start(app, kind))) return false

  let cancelled = false
  function cancel() {
    cancelled = true
    return app.page.evaluate(() => document.querySelector('[data-control=cancel]')?.click())
  }
  const ended = (timeout) => app.control('cancel').waitFor({ state: 'detached', timeout })
  if (chance < 0.3) {
    await app.page.waitForTimeout(2000 * chance)
    await (chance < 0.15 ? cancel() : killWorkers(app))
  }
  await ended(PATIENCE_MS).catch(() => cancel().then(() => ended(PATIENCE_MS)))

  const files = filesIn(folder)
  if (!cancelled)
    expect.soft(files, `${kind}: ${await app.page.locator('[data-notice]').allTextContents()}`).not.toEqual([])
  for (const file of files) expect(whole.test(readFileSync(file, 'latin1')), `${file} is whole`).toBe(true)
  return files.length > 0
}
