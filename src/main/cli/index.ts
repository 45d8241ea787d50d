import { Command, CommanderError } from 'commander'
import { describeError, Problem } from '@shared/problem'
import { description, version } from '../../../package.json'
import type { Desktop } from './desktop'

/** Each file in `commands/` registers itself by exporting one of these as its default. */
export type AddCommand = (program: Command, desktop: Desktop) => void

const commands = import.meta.glob<AddCommand>('./commands/*.ts', { eager: true, import: 'default' })

const complain = (message: string) =>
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
    .configureOutput({ outputError: complain })
  for (const add of Object.values(commands)) add(program, desktop)
  try {
    await program.parseAsync(args, { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2
    complain(describeError(error).en)
    return error instanceof Problem ? 2 : 1
  }
}
