import { join } from 'node:path'
import { app, type BrowserWindow } from 'electron'
import type { OpenedFile } from '@shared/protocol/calls'
import { askFolderPath } from '../files/dialogs'
import type { Handlers } from '../windows/gate'
import { Draft } from './draft'
import { beginDraft, discardDraft, draftOf } from './drafts'
import { assembleHandout } from './handout'
import type { PdfJoiner } from './pdf/joiner'
import { printToPdf } from './pdf/print'
import { embedFonts } from './styles'

const out = () => join(app.getAppPath(), 'out')

/** Says where a file of this name is to go, or nothing if the user cancels. */
type ChoosePath = (window: BrowserWindow, name: string) => Promise<string | undefined>

const joiners = new WeakMap<Draft, PdfJoiner>()

async function appendPages(draft: Draft, html: string, isLast: boolean): Promise<undefined> {
  const printed = await printToPdf(html, draft.signal)
  let joiner = joiners.get(draft)
  if (!joiner && isLast) return draft.append(printed)
  // The PDF library is loaded on demand, since it would slow every start.
  if (!joiner) joiners.set(draft, (joiner = new (await import('./pdf/joiner')).PdfJoiner()))
  await draft.append(await joiner.add(printed))
  if (isLast) await draft.append(joiner.end())
}

/** `draftPath` is for a caller that must know where the draft is. */
export function exportHandlers(choosePath: ChoosePath, draftPath?: string): Handlers {
  async function beginFile(name: string, window: BrowserWindow) {
    const chosen = await choosePath(window, name)
    return chosen !== undefined && beginDraft(window, new Draft(chosen, 'file', draftPath))
  }

  async function saveFile({ name, bytes }: OpenedFile, window: BrowserWindow) {
    try {
      if (!(await beginFile(name, window))) return undefined
      await draftOf(window).append(bytes)
      return await draftOf(window).finish()
    } finally {
      discardDraft(window)
    }
  }

  return {
    saveFile,
    beginFile,
    async beginFolder(name, window) {
      const parent = await askFolderPath(window)
      return parent !== undefined && beginDraft(window, new Draft(join(parent, name), 'folder'))
    },
    writeAt: ({ position, bytes }, window) => draftOf(window).writeAt(position, bytes),
    writeInFolder: ({ name, bytes }, window) => draftOf(window).writeInside(name, bytes),
    writePrinted: ({ html, isLast }, window) => appendPages(draftOf(window), html, isLast),
    finishDraft: (_, window) => draftOf(window).finish(),
    discardDraft: (_, window) => discardDraft(window),
    embedFonts: (text) => embedFonts(out(), text),
    saveHandout: async ({ name, title, lecture }, window) =>
      saveFile({ name, bytes: await assembleHandout(out(), title, lecture) }, window),
  }
}
