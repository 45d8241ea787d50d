import type { Command } from 'commander'
import type { ListedPanel, WindowCommand } from '@shared/protocol/window-commands'

/** What needs Electron. Plain Node fulfils both by starting Electron with the same arguments, and gets no result. */
export interface Desktop {
  open(file: string | undefined): Promise<void>
  inWindow(command: WindowCommand, file?: string, out?: string): Promise<ListedPanel[] | undefined>
}

/** Each file in `commands/` registers itself by exporting one of these as its default. */
export type AddCommand = (program: Command, desktop: Desktop) => void
