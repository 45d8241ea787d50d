import { existsSync } from 'node:fs'
import type { AddCommand } from '../common/desktop'

const addOpen: AddCommand = (program, desktop) => {
  program.argument('[file]', 'a file to open in the window').action((file: string | undefined) => {
    if (file && !existsSync(file)) program.error(`"${file}" is neither a command nor a file; see --help`)
    return desktop.open(file)
  })
}

export default addOpen
