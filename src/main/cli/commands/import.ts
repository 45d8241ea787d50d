import { hasExtension } from '@shared/base/file-names'
import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import type { AddCommand } from '../common/desktop'
import { inWindow } from '../common/in-window'
import { checkExists } from '../common/picture-options'

const addImport: AddCommand = (program, desktop) => {
  const command = program
    .command('import')
    .description('make a lecture from PDFs, pictures, saved scenes and Markdown')
    .argument('<files...>', 'in the order of their slides')
    .requiredOption('--out <X.json>', 'where to write the lecture')

  command.action(async (files: string[], { out }: { out: string }) => {
    for (const file of files) checkExists(command, file)
    if (!hasExtension(out, [LECTURE_EXTENSION])) command.error(`--out must name a .json file, not "${out}"`)
    await inWindow(desktop, { name: 'import', files }, undefined, out)
  })
}

export default addImport
