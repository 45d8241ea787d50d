import { InvalidArgumentError } from 'commander'
import { LONGEST_HEADLINE } from '@shared/document/panels'
import type { RenderFlags } from '@shared/protocol/window-commands'
import type { AddCommand } from '../common/desktop'
import { inWindow } from '../common/in-window'
import {
  addPictureOptions,
  checkExists,
  formatOf,
  pictureSize,
  sceneOption,
  type TypedFlags,
} from '../common/picture-options'

function addPanels(typed: string, before: string[] = []): string[] {
  const ids = typed
    .normalize('NFKC')
    .toLowerCase()
    .split(/[,\s]+/)
    .filter(Boolean)
  if (ids.length === 0) throw new InvalidArgumentError('It must name a panel; `mehler-lab panels` lists them.')
  return [...before, ...ids]
}

function parseHeadline(typed: string): string {
  if (typed.length > LONGEST_HEADLINE)
    throw new InvalidArgumentError(`It must have at most ${LONGEST_HEADLINE} characters.`)
  return typed
}

const addRender: AddCommand = (program, desktop) => {
  const command = program
    .command('render')
    .description('draw a scene, or some of its panels, as PNG, SVG or PDF')
    .argument('[file]', 'a lecture, a PNG that the app saved, or a data file; the opening scene if left out')
    .requiredOption('--out <X.png|X.svg|X.pdf>', 'where to write the picture; the ending picks the format')
    .addOption(sceneOption())
    .option('--panel <ID,ID>', 'only these panels; `mehler-lab panels` lists them', addPanels)
    .option('--headline <TEXT>', 'your own headline, in which $…$ is mathematics', parseHeadline)
    .option('--no-headline', 'leave the headline out')
    .option('--no-footer', 'leave the footer out')
    .option('--transparent', 'leave the ground clear')
    .option('--svg-text', 'keep the words of an SVG as text, and not as outlines')

  // Commander keeps one value for the two, so it cannot tell that they conflict.
  const given = new Set<string>()
  for (const flag of ['headline', 'no-headline']) command.on(`option:${flag}`, () => given.add(flag))

  addPictureOptions(command).action(async (file: string | undefined, { out, ...flags }: TypedFlags<RenderFlags>) => {
    checkExists(command, file)
    const format = formatOf(command, out, ['png', 'svg', 'pdf'])
    if (given.size > 1) command.error('--headline cannot be used with --no-headline')
    if (flags.svgText && format !== 'svg') command.error('--svg-text needs an .svg file')
    await inWindow(desktop, { name: 'render', format, ...flags, ...pictureSize(command, flags) }, file, out)
  })
}

export default addRender
