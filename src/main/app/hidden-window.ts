import { session } from 'electron'
import { Problem } from '@shared/base/problem'
import type { Pool } from '@shared/engine/pool'
import type { RenderOptions } from '@shared/protocol/calls'
import { readWhole, writeWhole } from '../files/read-write'
import { connectEngine } from '../windows/engine-port'
import { openGate } from '../windows/gate'
import { serveSite } from '../windows/site'
import { createWindow } from '../windows/window'

/** Has a hidden window draw one picture, by the same path as Save PNG. */
export async function renderFile(pool: Pool, path: string | undefined, out: string, render: RenderOptions) {
  const file = path === undefined ? undefined : await readWhole(path)
  // The session stays in memory: a session on disk would still be writing after its profile had been removed.
  const webPreferences = { session: session.fromPartition('render') }
  serveSite(webPreferences.session)
  const picture = await new Promise<Uint8Array>((resolve, reject) => {
    openGate({
      launch: () => ({ file, render }),
      openEngine: (_, window) => connectEngine(pool, window.webContents),
      finishRender: (outcome) =>
        void ('bytes' in outcome ? resolve(outcome.bytes) : reject(new Problem(outcome.problem))),
    })
    createWindow({ show: false, webPreferences }, '?render').webContents.on('render-process-gone', (_, { reason }) =>
      reject(new Error(`the drawing process stopped (${reason})`)),
    )
  })
  await writeWhole(out, picture)
}
