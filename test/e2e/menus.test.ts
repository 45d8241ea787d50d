import { describe, expect, test } from 'vitest'
import { chapters } from '@renderer/chapters/registry'
import { menuTemplate } from '../../src/main/windows/menu-template'
import { freshApp } from '../support/fresh-app'
import { withoutElectron } from '../support/runtime'

const itemsIn = (template) => template.flatMap((item) => [item, ...itemsIn(item.submenu ?? [])])

describe.skipIf(withoutElectron)('menus', () => {
  const app = freshApp()

  test('on macOS every accelerator has Cmd; elsewhere all are shown and none is registered', async () => {
    const seen = new Set()
    for (const { id } of chapters) {
      const menus = await app.page.evaluate(async (chapter) => {
        mehlerLab.open({ chapter })
        await new Promise(requestAnimationFrame)
        return mehlerLab.menus()
      }, id)
      const [mac, windows, linux] = ['darwin', 'win32', 'linux'].map((platform) =>
        itemsIn(menuTemplate(menus, platform, () => undefined)),
      )
      const keysIn = (items) => items.flatMap(({ accelerator }) => accelerator ?? [])
      const rolesIn = (items) => items.flatMap(({ role }) => role ?? [])
      const idsIn = (items) => items.flatMap(({ id }) => id ?? [])

      expect(windows).toEqual(linux)
      expect(linux.filter((item) => item.accelerator && item.registerAccelerator !== false)).toEqual([])
      expect(keysIn(mac)).toEqual(keysIn(linux).filter((key) => key.startsWith('CmdOrCtrl+')))
      expect(idsIn(mac)).toEqual([...new Set(idsIn(linux))])
      // The roles `undo` and `redo` would act on a box as well as the page's own commands.
      expect(rolesIn(mac)).toEqual(['appMenu', 'cut', 'copy', 'paste', 'selectAll'])
      expect(rolesIn(linux)).toEqual(['quit', 'cut', 'copy', 'paste', 'selectAll'])
      for (const key of keysIn(linux)) seen.add(key)
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['CmdOrCtrl+Z', 'E', 'X', 'Shift+E', 'Space', '1', 'F5', 'Esc', 'G', 'K']),
    )
  })

  test('a text box has a context menu in the window’s language, and it pastes', async () => {
    await app.inMain(({ Menu, clipboard }) => {
      Menu.prototype.popup = function () {
        globalThis.poppedUp = this
      }
      return clipboard.writeText('0.25')
    })
    const box = app.control('rho').locator('input.number')
    const offered = async () => {
      await box.click({ button: 'right' })
      return app.inMain(() => globalThis.poppedUp?.items.map(({ label }) => label))
    }
    await expect.poll(offered).toEqual(['Cut', 'Copy', 'Paste', 'Select all'])
    await app.menu('language')
    await expect.poll(offered).toEqual(['剪切', '复制', '粘贴', '全选'])

    // macOS carries out a role itself, and only when the item is really chosen.
    if (process.platform === 'darwin') return
    await box.selectText()
    await app.inMain(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      poppedUp.items[2].click(undefined, window, window.webContents)
    })
    await expect.poll(() => box.inputValue()).toBe('0.25')
  })
})
