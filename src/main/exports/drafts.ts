import { app, type BrowserWindow } from 'electron'
import type { Draft } from './draft'

const drafts = new Map<BrowserWindow, { draft: Draft; release(): void }>()

export function discardDraft(window: BrowserWindow): undefined {
  const held = drafts.get(window)
  drafts.delete(window)
  held?.release()
  held?.draft.discard()
}

/** Gives a window its draft, which goes when the page does: on closing, reloading, crashing or quitting. */
export async function beginDraft(window: BrowserWindow, draft: Draft): Promise<true> {
  discardDraft(window)
  const discard = () => discardDraft(window)
  const endings: [NodeJS.EventEmitter, string][] = [
    [window, 'closed'],
    [window.webContents, 'did-navigate'],
    [window.webContents, 'render-process-gone'],
    [app, 'will-quit'],
  ]
  for (const [source, event] of endings) source.on(event, discard)
  drafts.set(window, { draft, release: () => endings.forEach(([source, event]) => source.off(event, discard)) })
  await draft.create()
  return true
}

export function draftOf(window: BrowserWindow): Draft {
  const held = drafts.get(window)
  if (!held) throw new Error('No export is under way')
  return held.draft
}
