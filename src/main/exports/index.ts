import { basename, join } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import { writeWhole } from '../files/read-write'
import type { Handlers } from '../windows/gate'
import { Draft } from './draft'
import { beginDraft, discardDraft, draftOf } from './drafts'
import { assembleHandout } from './handout'
import { printToPdf } from './print'
import { embedFonts } from './styles'

const out = () => join(app.getAppPath(), 'out')

/** Says where a file of this name is to go, or nothing if the user cancels. */
type ChoosePath = (window: BrowserWindow, name: string) => Promise<string | undefined>

async function saveWhole(path: string | undefined, bytes: Uint8Array) {
  if (path === undefined) return undefined
  await writeWhole(path, bytes)
  return basename(path)
}

export const exportHandlers = (choosePath: ChoosePath): Handlers => ({
  saveFile: async ({ name, bytes }, window) => saveWhole(await choosePath(window, name), bytes),
  async beginFile(name, window) {
    const chosen = await choosePath(window, name)
    return chosen !== undefined && beginDraft(window, new Draft(chosen, 'file'))
  },
  async beginFolder(name, window) {
    const [parent] = (await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] }))
      .filePaths
    return parent !== undefined && beginDraft(window, new Draft(join(parent, name), 'folder'))
  },
  writeAt: ({ position, bytes }, window) => draftOf(window).writeAt(position, bytes),
  writeInFolder: ({ name, bytes }, window) => draftOf(window).writeInside(name, bytes),
  async writePrinted(html, window) {
    const draft = draftOf(window)
    return draft.writeAt(0, await printToPdf(html, draft.signal))
  },
  finishDraft: (_, window) => draftOf(window).finish(),
  discardDraft: (_, window) => discardDraft(window),
  embedFonts: (text) => embedFonts(out(), text),
  async saveHandout({ name, title, lecture }, window) {
    const page = await assembleHandout(out(), title, lecture)
    return saveWhole(await choosePath(window, name), page)
  },
})
