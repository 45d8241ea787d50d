import type { RenderOptions } from '@shared/protocol'

export type RenderFlags = RenderOptions & { out: string }

/** The two commands that need Electron. Plain Node fulfils both by starting Electron with the same arguments. */
export interface Desktop {
  open(file: string | undefined): Promise<void>
  render(file: string | undefined, flags: RenderFlags): Promise<void>
}
