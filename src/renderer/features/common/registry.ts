import type { Command, CommandGroup } from './command'
import { enterDrafts } from './input-box'
import { listenToKeys } from './keyboard'

/** Describes some commands as they stand now. It may read any store. */
export type CommandSource = () => CommandGroup[]

const sources: CommandSource[] = []

/** The app registers each feature's commands, so that one feature can run another's without importing it. */
export const registerCommands = (added: CommandSource[]): void => void sources.push(...added)

export const commandGroups = () => sources.flatMap((source) => source()).sort((a, b) => a.order - b.order)
const allCommands = (): Command[] => commandGroups().flatMap((group) => group.commands)

const commandNamed = (id: string) => allCommands().find((command) => command.id === id)

/** A command acts on what the boxes show, so what is typed in them is entered first. */
export function runCommand(id: string): unknown {
  const run = () => commandNamed(id)?.run()
  const entering = commandNamed(id)?.byFocus ? undefined : enterDrafts()
  return entering ? entering.then(run) : run()
}

export function installKeys(window: Window): void {
  listenToKeys(window, allCommands, runCommand)
  // A slider moves before the box that it takes the focus from hears of it, and would be overruled by what was typed.
  window.addEventListener(
    'pointerdown',
    ({ target }) => target === window.document.activeElement || enterDrafts(),
    true,
  )
}
