import { existsSync } from 'node:fs'
import { Option } from 'commander'
import { languages } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import type { AddCommand, RenderFlags } from '../common/desktop'
import { wholeOption } from '../common/options'

const ASPECT = 16 / 9

const addRender: AddCommand = (program, desktop) => {
  program
    .command('render')
    .description('draw a scene as a PNG')
    .argument('[file]', 'a file that the app saved; the opening scene if left out')
    .requiredOption('--out <X.png>', 'where to write the picture')
    .addOption(wholeOption('--scene <N>', 'which scene of the file, from 1', { min: 1, max: 10_000 }).default(1))
    .addOption(wholeOption('--width <W>', 'in pixels (default: 1920, or 16:9 to the height)', limits.imageSide))
    .addOption(wholeOption('--height <H>', 'in pixels (default: 16:9 to the width)', limits.imageSide))
    .option('--transparent', 'leave the ground clear')
    .addOption(new Option('--theme <theme>', 'colours').choices(['light', 'dark']).default('light'))
    .addOption(new Option('--lang <lang>', 'language').choices(languages).default('en'))
    .action((file: string | undefined, options: Omit<RenderFlags, 'width' | 'height'> & Partial<RenderFlags>) => {
      if (file && !existsSync(file)) program.error(`there is no file "${file}"`)
      if (!/\.png$/i.test(options.out)) program.error(`--out must name a .png file, not "${options.out}"`)
      const width = options.width ?? Math.round((options.height ?? 1080) * ASPECT)
      const height = options.height ?? Math.round(width / ASPECT)
      if (width > limits.imageSide.max)
        program.error(`--height ${height} at 16:9 is wider than ${limits.imageSide.max}; give --width too`)
      return desktop.render(file, { ...options, width, height })
    })
}

export default addRender
