import { hasExtension } from '@shared/base/file-names'
import type { Language } from '@shared/base/phrase'
import type { AddCommand } from '../common/desktop'
import { inWindow } from '../common/in-window'
import { checkExists, languageOption } from '../common/picture-options'

const addGrade: AddCommand = (program, desktop) => {
  const command = program
    .command('grade')
    .description("mark students' answers by a lecture's own keys, and write one row a student")
    .argument('<lecture>', 'the lecture from which the hand-out was made')
    .argument('<answers...>', 'the files that students saved, or folders of them')
    .requiredOption('--out <X.csv>', 'where to write the marks')
    .addOption(languageOption())

  command.action(async (lecture: string, files: string[], { out, lang }: { out: string; lang: Language }) => {
    for (const file of [lecture, ...files]) checkExists(command, file)
    if (!hasExtension(out, ['csv'])) command.error(`--out must name a .csv file, not "${out}"`)
    await inWindow(desktop, { name: 'grade', files, lang }, lecture, out)
  })
}

export default addGrade
