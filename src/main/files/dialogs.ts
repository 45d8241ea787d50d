import { dirname, extname, join } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'

// Electron 45's dialogs forget where they were.
let lastFolder: string | undefined
const startingFolder = () => lastFolder ?? app.getPath('documents')

export async function askOpenPaths(window: BrowserWindow, extensions: string[]): Promise<string[]> {
  const filters = [{ name: 'Mehler Lab', extensions }]
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: startingFolder(),
    filters,
    properties: ['openFile', 'multiSelections'],
  })
  if (filePaths.length > 0) lastFolder = dirname(filePaths[0])
  return filePaths
}

export async function askSavePath(window: BrowserWindow, name: string): Promise<string | undefined> {
  const extension = extname(name).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(startingFolder(), name),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return undefined
  lastFolder = dirname(filePath)
  return filePath
}
