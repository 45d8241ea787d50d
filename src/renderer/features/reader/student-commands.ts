import type { Command } from '../common/command'
import type { CommandSource } from '../common/registry'
import { useReader } from './store'

const FOR_STUDENTS = ['theme', 'language', 'glossary', 'preview-reader']

/** Without its keys, a command leaves them to the browser. */
const inReader = (command: Command): Command =>
  FOR_STUDENTS.includes(command.id) ? command : { ...command, enabled: false, keys: undefined }

/** Takes the lecturer's commands out of the menus and off the keys while the reader is open. */
export const unlessReading =
  (source: CommandSource): CommandSource =>
  () =>
    useReader().isOpen ? source().map((group) => ({ ...group, commands: group.commands.map(inReader) })) : source()
