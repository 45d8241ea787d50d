import { describeError, Problem } from '@shared/base/problem'
import type { Phrase } from '@shared/base/phrase'
import type { CommandResult } from '@shared/protocol/window-commands'
import type { InWindow } from './common/desktop'
import { writeOut } from './common/output'

// Under Node, a command that needs a figure passes its request to an Electron, which answers in lines of JSON on its
// standard output. Node alone then speaks to the user, so nothing that Electron prints, such as the empty line that it
// starts with on Windows, reaches a pipe or a log.

const REQUEST = 'MEHLER_REQUEST'
const PREFIX = 'mehler-lab '

type Outcome = CommandResult | { failure: Phrase; isProblem: boolean }
type Message = Outcome | { progress: number }

/** Runs Electron until it and all its helpers have ended, and rejects if it fails. */
export type RunElectron = (options: {
  env: Record<string, string>
  signal: AbortSignal
  onLine(line: string): void
}) => Promise<void>

export const askElectron =
  (runElectron: RunElectron): InWindow =>
  async (request, signal, report) => {
    let outcome = undefined as Outcome | undefined
    function onLine(line: string): void {
      if (!line.startsWith(PREFIX)) return
      const message: Message = JSON.parse(line.slice(PREFIX.length))
      if ('progress' in message) report(message.progress)
      else outcome = message
    }
    await runElectron({ env: { [REQUEST]: JSON.stringify(request) }, signal, onLine }).catch((error) => {
      // A crash on the way out does not undo what was done.
      if (!outcome) throw error
    })
    if (!outcome) throw new Error('Electron was closed before it had finished')
    if ('panels' in outcome) return outcome
    throw outcome.isProblem ? new Problem(outcome.failure) : new Error(outcome.failure.en)
  }

export const isAskedByNode = (): boolean => REQUEST in process.env

/** Electron's end. It gives up if Node has gone. */
export async function answerNode(hiddenWindow: () => Promise<InWindow>): Promise<void> {
  const abandoned = new AbortController()
  const send = (message: Message) => writeOut(`${PREFIX}${JSON.stringify(message)}\n`).catch(() => abandoned.abort())
  try {
    const run = await hiddenWindow()
    const request = JSON.parse(process.env[REQUEST] as string)
    await send(await run(request, abandoned.signal, (progress) => void send({ progress })))
  } catch (error) {
    await send({ failure: describeError(error), isProblem: error instanceof Problem })
  }
}
