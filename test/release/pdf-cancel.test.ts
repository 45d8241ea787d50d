import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { exportAs, outcome, startExport } from '../support/exports'
import { launchForTest } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'
import { light } from '../support/scenes'

describe.skipIf(withoutElectron)('a PDF that is stopped while Chromium prints it', () => {
  async function startAndStop(how) {
    const app = await launchForTest({ scene: light() })
    await app.inMain(({ app, BrowserWindow }, how) => {
      const [window] = BrowserWindow.getAllWindows()
      app.once('web-contents-created', (_, contents) => {
        const print = contents.printToPDF.bind(contents)
        contents.printToPDF = (options) => {
          if (how === 'crash') setTimeout(() => contents.forcefullyCrashRenderer())
          else void window.webContents.executeJavaScript("document.querySelector('[data-control=cancel]').click()")
          return print(options)
        }
      })
    }, how)
    const stopped = join(app.folder, 'stopped.pdf')
    await app.answerDialogs(stopped)
    await startExport(app.page, 'page')
    await app.control('cancel').waitFor()
    await app.control('cancel').waitFor({ state: 'detached' })
    expect(existsSync(stopped)).toBe(false)
    return app
  }

  test('by Cancel spoils no later one, and leaves no page open', async () => {
    const app = await startAndStop('cancel')
    expect(existsSync(await exportAs(app, 'next.pdf', 'page'))).toBe(true)
    await expect.poll(() => app.inMain(({ webContents }) => webContents.getAllWebContents().length)).toBe(1)
  })

  test('by a crash says what to do', async () => {
    expect(await outcome((await startAndStop('crash')).page)).toMatch(/could not be printed.*restart/)
  })
})
