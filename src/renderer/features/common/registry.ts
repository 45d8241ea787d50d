import type { Command, CommandGroup } from './command'
import { listenToKeys } from './keyboard'

/** Describes some commands as they stand now. It may read any store. */
export type CommandSource = () => CommandGroup[]

const sources: CommandSource[] = []

/** The app registers each feature's commands, so that one feature can run another's without importing it. */
export const registerCommands = (added: CommandSource[]): void => void sources.push(...added)

export const commandGroups = () => sources.flatMap((source) => source()).sort((a, b) => a.order - b.order)
const allCommands = (): Command[] => commandGroups().flatMap((group) => group.commands)

export const runCommand = (id: string): unknown =>
  allCommands()
    .find((command) => command.id === id)
    ?.run()

export const installKeys = (window: Window): void => listenToKeys(window, allCommands)
