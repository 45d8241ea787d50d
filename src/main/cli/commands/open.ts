import { existsSync } from 'node:fs'
import type { AddCommand } from '../common/desktop'

const addOpen: AddCommand = (program, desktop) => {
  program.argument('[files...]', 'what to open in the window, as if dropped on it').action((files: string[]) => {
    const missing = files.find((file) => file && !existsSync(file))
    if (missing) program.error(`"${missing}" is neither a command nor a file; see --help`)
    return desktop.open(files.filter(Boolean))
  })
}

export default addOpen
