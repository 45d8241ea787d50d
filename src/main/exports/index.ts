import { basename, join } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import { askSavePath } from '../files/dialogs'
import { writeWhole } from '../files/read-write'
import type { Handlers } from '../windows/gate'
import { Draft } from './draft'
import { beginDraft, discardDraft, draftOf } from './drafts'
import { assembleHandout } from './handout'
import { printToPdf } from './print'
import { embedFonts } from './styles'

const out = () => join(app.getAppPath(), 'out')

async function saveFile({ name, bytes }: { name: string; bytes: Uint8Array }, window: BrowserWindow) {
  const chosen = await askSavePath(window, name)
  if (chosen === undefined) return undefined
  await writeWhole(chosen, bytes)
  return basename(chosen)
}

export const exportHandlers: Handlers = {
  saveFile,
  async beginFile(name, window) {
    const chosen = await askSavePath(window, name)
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
  saveHandout: async ({ name, title, lecture }, window) =>
    saveFile({ name, bytes: await assembleHandout(out(), title, lecture) }, window),
}
