import type { Language } from '@shared/base/phrase'
import type { ListedPanel } from '@shared/protocol/window-commands'
import type { AddCommand } from '../common/desktop'
import { inWindow } from '../common/in-window'
import { jsonOption } from '../common/options'
import { print } from '../common/output'
import { checkExists, languageOption, sceneOption } from '../common/picture-options'

function readable(panels: ListedPanel[]): string {
  const width = Math.max(...panels.map(({ id }) => id.length))
  return panels.map(({ id, name, shown }) => `${id.padEnd(width)}  ${name}${shown ? '' : ' (hidden)'}`).join('\n')
}

const addPanels: AddCommand = (program, desktop) => {
  const command = program
    .command('panels')
    .description("list a scene's panels, by the ids that `render --panel` takes")
    .argument('[file]', 'a lecture, a PNG that the app saved, or a data file; the opening scene if left out')
    .addOption(sceneOption())
    .addOption(languageOption())
    .addOption(jsonOption())

  command.action(
    async (file: string | undefined, { scene, lang, json }: { scene: number; lang: Language; json?: boolean }) => {
      checkExists(command, file)
      const panels = await inWindow(desktop, { name: 'panels', scene, lang }, file)
      await print({ json }, { panels }, readable(panels))
    },
  )
}

export default addPanels
