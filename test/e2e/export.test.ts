import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { extractScene } from '@shared/document/png'
import { axeViolations } from '../support/axe'
import { lecture, openLecture, outcome, quickScene, startExport } from '../support/exports'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { lastStepsOfProof } from '../support/scenes'

describe.skipIf(withoutElectron)('exports', () => {
  const app = freshApp({ scene: quickScene })

  it('opens from the menu with the panels hidden, and says what a lecture export lacks', async () => {
    await app.page.keyboard.press('h')
    await app.menu('export-handout')
    await app.page.getByText('Open a lecture, or add a scene').waitFor()
    expect(await app.control('export-start').isDisabled()).toBe(true)
    await app.page.keyboard.press('Escape')
    await app.page.locator('dialog').waitFor({ state: 'detached' })
  })

  it('writes the final numbers as CSV, by keyboard alone', async () => {
    const path = join(app.folder, 'decay.csv')
    await app.answerDialogs(path)
    await app.control('export').press('Enter')
    await app.page.locator('dialog').waitFor()
    // From SVG, round to the last kind and back, then on to CSV.
    for (const key of ['ArrowUp', 'ArrowUp', ...Array(4).fill('ArrowDown'), 'Enter']) await app.page.keyboard.press(key)
    expect(await outcome(app.page)).toBe('Saved decay.csv.')
    const { data } = Papa.parse(readFileSync(path, 'utf8'), { dynamicTyping: true, skipEmptyLines: true })
    const [{ columns, rows }] = await app.page.evaluate(() => mehlerLab.shown().figure.tables)
    expect(data).toEqual([columns, ...rows])
    expect(data[3][1]).toBeCloseTo(0.9 ** 3, 12)
  })

  it('has no serious fault of access in its dialog', async () => {
    await app.page.keyboard.press('ControlOrMeta+e')
    await app.page.locator('input[value=video]').check()
    expect(await axeViolations(app.page, { within: 'dialog', minorToo: true })).toEqual([])
  })

  it('writes a numbered PNG of each scene, and of each step of a proof, with the scene inside', async () => {
    const proof = { title: 'Proof', scene: { ...quickScene, ...lastStepsOfProof } }
    await openLecture(app, { ...lecture, slides: [...lecture.slides, proof] })
    const parent = join(app.folder, 'pictures')
    mkdirSync(parent)
    // This stand-in answers only a dialog that was told where to start.
    await app.inMain(({ dialog }, parent) => {
      dialog.showOpenDialog = async (_, { defaultPath }) => ({ filePaths: defaultPath ? [parent] : [] })
    }, parent)
    await startExport(app.page, 'pngs', { 'picture-ground': 'light' })
    expect(await outcome(app.page)).toMatch(/^Saved/)
    const [folder, ...others] = readdirSync(parent)
    expect(others).toEqual([])
    const names = readdirSync(join(parent, folder)).sort()
    expect(names).toEqual([
      expect.stringMatching(/^01 script img.*\.png$/),
      '02 A twist.png',
      '03 .. up CON.png',
      '04 Proof (1).png',
      '04 Proof (2).png',
    ])
    expect(names.map((name) => extractScene(readFileSync(join(parent, folder, name))))).toMatchObject([
      ...lecture.slides.map(({ scene }) => scene),
      ...[5, 6].map((proofStep) => ({ settings: { proof: { proofStep } } })),
    ])
  })
})
