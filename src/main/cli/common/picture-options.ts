import { existsSync } from 'node:fs'
import { type Command, Option } from 'commander'
import { hasExtension } from '@shared/base/file-names'
import { languages } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import type { PictureFlags } from '@shared/protocol/window-commands'
import { wholeOption } from './options'

const ASPECT = 16 / 9

/** The flags as they are typed, where either side of the picture may be left out. */
export type TypedFlags<Flags extends PictureFlags> = Omit<Flags, 'width' | 'height'> & Partial<Flags> & { out: string }

export const sceneOption = () =>
  wholeOption('--scene <N>', 'which scene of the file, from 1', { min: 1, max: 10_000 }).default(1)
export const languageOption = () => new Option('--lang <lang>', 'language').choices(languages).default('en')

export const addPictureOptions = (command: Command): Command =>
  command
    .addOption(wholeOption('--width <W>', 'in pixels (default: 1920, or 16:9 to the height)', limits.imageSide))
    .addOption(wholeOption('--height <H>', 'in pixels (default: 16:9 to the width)', limits.imageSide))
    .addOption(new Option('--theme <theme>', 'colours; dark has light ink').choices(['light', 'dark']).default('light'))
    .addOption(languageOption())

export function pictureSize(command: Command, typed: Partial<PictureFlags>) {
  const width = typed.width ?? Math.round((typed.height ?? 1080) * ASPECT)
  const height = typed.height ?? Math.round(width / ASPECT)
  if (width > limits.imageSide.max)
    command.error(`--height ${height} at 16:9 is wider than ${limits.imageSide.max}; give --width too`)
  return { width, height }
}

/** The format that the ending of `--out` picks. */
export function formatOf<Format extends string>(command: Command, out: string, formats: Format[]): Format {
  const endings = formats.map((format) => `.${format}`)
  const named = `${endings.slice(0, -1).join(', ')} or ${endings.at(-1)}`
  return (
    formats.find((format) => hasExtension(out, [format])) ??
    command.error(`--out must name a ${named} file, not "${out}"`)
  )
}

export function checkExists(command: Command, file: string | undefined): void {
  if (file !== undefined && !existsSync(file)) command.error(`there is no file "${file}"`)
}
