import { rm } from 'node:fs/promises'
import type { WindowCommand } from '@shared/protocol/window-commands'
import { draftPathFor } from '../../files/draft-path'
import type { Desktop } from './desktop'
import { oneLine, say } from './output'
import { withProgress } from './progress'
import { interruptible } from './signals'
import { checkWritable } from './writable'

/** Runs a command that needs a figure. The draft is named here, so that it can be removed even if Electron is killed. */
export async function inWindow(desktop: Desktop, command: WindowCommand, file?: string, path?: string) {
  if (path !== undefined) await checkWritable(path)
  const out = path === undefined ? undefined : { path, draft: draftPathFor(path) }
  const run = await desktop.hiddenWindow()
  const { panels, warnings = [] } = await interruptible(async (signal) => {
    try {
      return await withProgress(command.name, (report) => run({ command, file, out }, signal, report))
    } finally {
      if (out) await rm(out.draft, { force: true })
    }
  })
  for (const warning of warnings) await say(oneLine(warning.en))
  return panels
}
