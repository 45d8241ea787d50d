import { session } from 'electron'
import { Problem } from '@shared/base/problem'
import { Pool } from '@shared/engine/pool'
import type { ListedPanel, WindowCommand } from '@shared/protocol/window-commands'
import { exportHandlers } from '../exports'
import { readWhole } from '../files/read-write'
import { connectEngine } from '../windows/engine-port'
import { openGate } from '../windows/gate'
import { serveSite } from '../windows/site'
import { createWindow } from '../windows/window'

/** Has a hidden window carry out a command, by the same paths as the app's own. Whatever it saves goes to `out`. */
export async function runInHiddenWindow(
  pool: Pool,
  command: WindowCommand,
  path?: string,
  out?: string,
): Promise<ListedPanel[]> {
  const file = path === undefined ? undefined : await readWhole(path)
  // The session stays in memory: one on disk would still be writing after its profile had been removed.
  const webPreferences = { session: session.fromPartition('command') }
  serveSite(webPreferences.session)
  return new Promise((resolve, reject) => {
    openGate({
      ...exportHandlers(async () => out),
      launch: () => ({ file, command }),
      openEngine: (_, window) => connectEngine(pool, window.webContents),
      finishCommand: (outcome) =>
        void ('panels' in outcome ? resolve(outcome.panels) : reject(new Problem(outcome.problem))),
    })
    createWindow({ show: false, webPreferences }, '?command').webContents.on('render-process-gone', (_, { reason }) =>
      reject(new Error(`the drawing process stopped (${reason})`)),
    )
  })
}
