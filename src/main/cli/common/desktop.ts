import type { Command } from 'commander'
import type { CommandResult, WindowCommand } from '@shared/protocol/window-commands'
import type { ReportProgress } from './progress'

export interface WindowRequest {
  command: WindowCommand
  file?: string
  /** The file to write, and the draft in which it grows. */
  out?: { path: string; draft: string }
}

/** Carries out a request in a hidden window. Once the result has settled, nothing more is written. */
export type InWindow = (request: WindowRequest, signal: AbortSignal, report: ReportProgress) => Promise<CommandResult>

/** What needs Electron. Plain Node starts one for it. */
export interface Desktop {
  /** Runs before any subcommand. */
  beforeCommand?(): Promise<void>
  /** The stand-alone app, which is its own Electron, lacks this. */
  downloadElectron?(): Promise<void>
  open(files: string[]): Promise<void>
  /** Does whatever must come first, such as fetching Electron. */
  hiddenWindow(): Promise<InWindow>
}

/** Each file in `commands/` registers itself by exporting one of these as its default. */
export type AddCommand = (program: Command, desktop: Desktop) => void
