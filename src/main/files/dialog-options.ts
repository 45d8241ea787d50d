import { extname } from 'node:path'
import type { OpenDialogOptions, SaveDialogOptions } from 'electron'
import { hasExtension } from '@shared/base/file-names'

// Every dialog is told where to start: since Electron 43, one that is not always opens in Downloads.

export const openOptions = (folder: string, extensions: string[]): OpenDialogOptions => ({
  defaultPath: folder,
  filters: [{ name: 'Mehler Lab', extensions }],
  properties: ['openFile', 'multiSelections'],
})

export const folderOptions = (folder: string): OpenDialogOptions => ({
  defaultPath: folder,
  properties: ['openDirectory', 'createDirectory'],
})

export function saveOptions(suggested: string): SaveDialogOptions {
  const extension = extname(suggested).slice(1)
  return {
    defaultPath: suggested,
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  }
}

/** Linux's dialogs return a name as it was typed, and the app would not open a file that lacks its ending. */
export const withEndingOf = (suggested: string, typed: string): string =>
  hasExtension(typed, [extname(suggested).slice(1).toLowerCase()]) ? typed : typed + extname(suggested)
