import { Command, CommanderError } from 'commander'
import { describeError, Problem } from '@shared/base/problem'
import { description, version } from '../../../package.json'
import type { AddCommand, Desktop } from './common/desktop'

const commands = import.meta.glob<AddCommand>('./commands/*.ts', { eager: true, import: 'default' })

const showError = (message: string) =>
  process.stderr.write(
    `mehler-lab: ${message
      .replace(/^error: /, '')
      .trim()
      .replace(/\s*\n\s*/g, ' ')}\n`,
  )

/** Runs one command line and returns its exit status: 2 for bad input, 1 for any other failure. */
export async function runCli(args: string[], desktop: Desktop): Promise<number> {
  const program = new Command('mehler-lab')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: showError })
  for (const add of Object.values(commands)) add(program, desktop)
  try {
    await program.parseAsync(args, { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    showError(describeError(error).en)
    return error instanceof Problem ? 2 : 1
  }
}
