// An Electron window with nothing of ours in it. Its last argument names the page.
import { app, BrowserWindow, Menu } from 'electron'

app.commandLine.appendSwitch('enable-unsafe-swiftshader')
Menu.setApplicationMenu(null)
app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1600, height: 900, useContentSize: true }).loadFile(process.argv.at(-1)))
