import { session } from 'electron'
import { Problem } from '@shared/base/problem'
import { Pool } from '@shared/engine/pool'
import type { CommandResult } from '@shared/protocol/window-commands'
import type { WindowRequest } from '../cli/common/desktop'
import type { ReportProgress } from '../cli/common/progress'
import { exportHandlers } from '../exports'
import { discardDraft } from '../exports/drafts'
import { readWhole } from '../files/read-write'
import { connectEngine } from '../windows/engine-port'
import { openGate } from '../windows/gate'
import { serveSite } from '../windows/site'
import { createWindow } from '../windows/window'
import { DataFiles } from './data-files'
import { listAnswers, readAnswers } from './open-answers'
import { openPaths } from './open-paths'
import { readBeside } from './read-beside'

/** Has a hidden window carry out a command, by the same paths as the app's own. Whatever it saves goes to `out`. */
export async function runInHiddenWindow(
  pool: Pool,
  { command, file: path, out }: WindowRequest,
  signal: AbortSignal,
  report: ReportProgress,
): Promise<CommandResult> {
  const data = new DataFiles()
  // `export` and `grade` take whatever they are given for a lecture.
  const open = async (path: string) =>
    command.name === 'export' || command.name === 'grade' ? readWhole(path) : (await openPaths([path], data))[0]
  const file = path === undefined ? undefined : await open(path)
  const sources = command.name === 'import' ? command.files : []
  const files =
    command.name === 'grade' ? await readAnswers(await listAnswers(command.files)) : await openPaths(sources, data)
  // The session stays in memory: one on disk would still be writing after its profile had been removed.
  const webPreferences = { session: session.fromPartition('command') }
  serveSite(webPreferences.session)
  signal.throwIfAborted()
  const window = createWindow({ show: false, webPreferences }, '?command')
  try {
    return await new Promise((resolve, reject) => {
      openGate({
        ...exportHandlers(async () => out?.path, out?.draft),
        launch: () => ({ file, files, command }),
        readBeside: ({ file, path }) => (file < sources.length ? readBeside(sources[file], path) : undefined),
        openEngine: () => connectEngine(pool, data, window.webContents),
        reportProgress: (progress) => void report(progress),
        finishCommand: (outcome) =>
          void ('panels' in outcome ? resolve(outcome) : reject(new Problem(outcome.problem))),
      })
      signal.addEventListener('abort', () => reject(signal.reason))
      window.webContents.on('render-process-gone', (_, { reason }) =>
        reject(new Error(`the drawing process stopped (${reason})`)),
      )
    })
  } finally {
    discardDraft(window)
  }
}
