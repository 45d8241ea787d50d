import type { PictureFlags } from '@shared/protocol/window-commands'
import type { AddCommand } from '../common/desktop'
import { inWindow } from '../common/in-window'
import { addPictureOptions, checkExists, formatOf, pictureSize, type TypedFlags } from '../common/picture-options'

const addExport: AddCommand = (program, desktop) => {
  const command = program
    .command('export')
    .description('write a lecture as a PDF, or as the hand-out for students')
    .argument('<file>', 'a lecture')
    .requiredOption('--out <X.pdf|X.html>', 'where to write it; the ending picks the format')
    .option('--notes', "include the speaker's notes")
    .option('--students', 'in a PDF, print the text for students and the tasks under each slide')

  addPictureOptions(command).action(async (file: string, { out, ...flags }: TypedFlags<PictureFlags>) => {
    checkExists(command, file)
    const format = formatOf(command, out, ['pdf', 'html'])
    await inWindow(desktop, { name: 'export', format, ...flags, ...pictureSize(command, flags) }, file, out)
  })
}

export default addExport
