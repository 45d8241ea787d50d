import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import {
  folderOptions,
  hasAskedToReplace,
  openOptions,
  REPLACE,
  replaceOptions,
  saveOptions,
  withEndingOf,
} from './dialog-options'

let lastFolder: string | undefined
const startingFolder = () => (lastFolder && existsSync(lastFolder) ? lastFolder : app.getPath('documents'))

/** Has the next dialog start in the folder of this file. */
export function startDialogsBeside(path: string): void {
  lastFolder = dirname(path)
}

export async function askOpenPaths(window: BrowserWindow, extensions: string[]): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, openOptions(startingFolder(), extensions))
  if (filePaths.length > 0) startDialogsBeside(filePaths[0])
  return filePaths
}

export async function askFolderPath(window: BrowserWindow): Promise<string | undefined> {
  const folder = (await dialog.showOpenDialog(window, folderOptions(startingFolder()))).filePaths.at(0)
  lastFolder = folder ?? lastFolder
  return folder
}

/** `name` is the suggestion, and may be a whole path. The result has its ending, and is free or may be replaced. */
export async function askSavePath(window: BrowserWindow, name: string): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, saveOptions(resolve(startingFolder(), name)))
  if (canceled) return undefined
  startDialogsBeside(filePath)
  const path = withEndingOf(name, filePath)
  if (!existsSync(path) || hasAskedToReplace(process.platform, filePath, path)) return path
  // The question follows the system's own dialog, so it speaks the system's language.
  const { response } = await dialog.showMessageBox(
    window,
    replaceOptions(path, app.getLocale().startsWith('zh') ? 'zh' : 'en'),
  )
  return response === REPLACE ? path : askSavePath(window, path)
}
