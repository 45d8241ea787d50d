import { Command, CommanderError } from 'commander'
import { describeError, Problem } from '@shared/base/problem'
import { description, version } from '../../../package.json'
import type { AddCommand, Desktop } from './common/desktop'
import { oneLine, say, writeOut } from './common/output'
import { Interrupted } from './common/signals'

export { askElectron } from './relay'

const commands = import.meta.glob<AddCommand>('./commands/*.ts', { eager: true, import: 'default' })

async function parse(args: string[], desktop: Desktop): Promise<void> {
  let help = ''
  const program = new Command('mehler-lab')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => (help += text), outputError() {} })
    .hook('preAction', (_, command) => (command.parent ? desktop.beforeCommand?.() : undefined))
  for (const add of Object.values(commands)) add(program, desktop)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    // Commander also ends by throwing once it has given the help or the version.
    if (!(error instanceof CommanderError && error.exitCode === 0)) throw error
    await writeOut(help)
  }
}

/** Runs one command line and returns its exit status: 2 for bad input, 128 plus a signal, and 1 for any other failure. */
export async function runCli(args: string[], desktop: Desktop): Promise<number> {
  try {
    await parse(args, desktop)
    return 0
  } catch (error) {
    if (error instanceof Interrupted) return error.status
    const { en: message } = describeError(error)
    const isRefusal = error instanceof Problem || error instanceof CommanderError
    await say(isRefusal ? oneLine(message.replace(/^error: /, '')) : message)
    return isRefusal ? 2 : 1
  }
}
