import type { Command } from 'commander'
import type { RenderOptions } from '@shared/protocol/calls'

export type RenderFlags = RenderOptions & { out: string }

/** The two commands that need Electron. Plain Node fulfils both by starting Electron with the same arguments. */
export interface Desktop {
  open(file: string | undefined): Promise<void>
  render(file: string | undefined, flags: RenderFlags): Promise<void>
}

/** Each file in `commands/` registers itself by exporting one of these as its default. */
export type AddCommand = (program: Command, desktop: Desktop) => void
