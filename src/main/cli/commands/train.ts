import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Command } from 'commander'
import { fixed } from '@shared/base/numbers'
import { explainSaveError, writeWhole } from '../../files/read-write'
import { withEngine } from '../common/compute'
import type { AddCommand } from '../common/desktop'
import { print } from '../common/output'
import { interruptible } from '../common/signals'
import { checkWritableIn } from '../common/writable'
import { armRunner } from '../train/arm'
import { matchedRunner } from '../train/matched'
import { mixingRunner } from '../train/mixing'
import { type TrainOptions, trainOptions } from '../train/options'
import { ownRunner } from '../train/own'
import { type Flag, type Outcome, refusal, type Runner } from '../train/runner'

/** The first that is chosen runs. */
const runners: Runner[] = [ownRunner, armRunner, matchedRunner, mixingRunner]

const commonFlags: Flag[] = ['seed', 'save', 'workers', 'json']

/** The flags that were typed. One that this kind of run would ignore is refused. */
function typedFlags(command: Command, { name, takes }: Runner): Flag[] {
  return command.options.flatMap((option) => {
    const flag = option.attributeName() as Flag
    if (command.getOptionValueSource(flag) !== 'cli') return []
    if (![...commonFlags, ...takes].includes(flag)) throw refusal(`${option.long} does not apply to ${name}.`)
    return flag
  })
}

/** A signal waits for the last file, since a new z beside an old h would pass for a failed encoder. */
const saveTogether = (folder: string, files: Outcome['files']) =>
  interruptible(async () => {
    await mkdir(folder, { recursive: true }).catch(explainSaveError(folder))
    for (const [name, bytes] of Object.entries(files)) await writeWhole(join(folder, name), bytes())
  })

async function train(options: TrainOptions, command: Command): Promise<void> {
  const runner = runners.find((one) => one.isChosen(options)) ?? mixingRunner
  const input = await runner.prepare(options, typedFlags(command, runner))
  if (options.save !== undefined) await checkWritableIn(options.save, runner.files)

  const start = performance.now()
  const { title, json, lines, files, seconds } = await withEngine(options, async (compute) => {
    const learned = await runner.learn(input, compute)
    const seconds = (performance.now() - start) / 1000
    return { ...(await runner.report(learned, input, compute)), seconds }
  })

  if (options.save !== undefined) await saveTogether(options.save, files)
  await print(options, { ...json, seconds }, [`${title}: ${fixed(seconds, 1)} s`, ...lines].join('\n'))
}

const addTrain: AddCommand = (program) => {
  const command = program.command('train').description('learn an encoder from scrambled observations alone')
  for (const option of trainOptions()) command.addOption(option)
  command.action(train)
}

export default addTrain
