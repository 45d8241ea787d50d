import { basename, extname } from 'node:path'
import type { MessageBoxOptions, OpenDialogOptions, SaveDialogOptions } from 'electron'
import { hasExtension } from '@shared/base/file-names'
import type { Language } from '@shared/base/phrase'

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
    properties: ['createDirectory'],
  }
}

/** Linux's dialogs return a name as it was typed, and the app would not open a file that lacks its ending. */
export const withEndingOf = (suggested: string, typed: string): string =>
  hasExtension(typed, [extname(suggested).slice(1).toLowerCase()]) ? typed : typed + extname(suggested)

/**
 * Whether the save dialog has itself asked before replacing `path`. It has not seen a name whose ending was added, and
 * GTK's asks nothing on Electron 41, even with `showOverwriteConfirmation`.
 */
export const hasAskedToReplace = (platform: NodeJS.Platform, typed: string, path: string): boolean =>
  platform !== 'linux' && typed === path

export const REPLACE = 0

export const replaceOptions = (path: string, language: Language): MessageBoxOptions => ({
  type: 'warning',
  message: { en: `${basename(path)} already exists. Replace it?`, zh: `${basename(path)} 已存在。要替换吗？` }[
    language
  ],
  buttons: { en: ['Replace', 'Cancel'], zh: ['替换', '取消'] }[language],
  defaultId: 1,
  cancelId: 1,
  noLink: true,
})
