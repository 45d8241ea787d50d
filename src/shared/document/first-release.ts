import { isFirstSyntax } from '../formula/first-syntax'
import type { Scene } from './scene'

/**
 * The first release's chapters. Under each are the settings that change a figure which it has, or choose one which it
 * lacks, with the values that it can show.
 */
const chapters: Record<string, Record<string, unknown[]>> = {
  rotation: { view: ['rotation'], shape: ['auto'] },
  ou: { view: ['ou'] },
  hermite: { view: ['step', 'time'] },
  mehler: { view: ['mehler'], form: ['normalised'] },
  spectrum: {},
  proof: { lemmas: [false] },
  assumptions: { view: ['constraint', 'world', 'transition', 'optimum', 'planning'] },
  learn: { view: ['train', 'spectral', 'sweep'] },
  data: {},
}

const hasFirstSettings = ({ settings }: Scene): boolean =>
  Object.entries(chapters).every(([chapter, known]) =>
    Object.entries(known).every(([name, values]) => {
      const value: unknown = Object(settings[chapter])[name]
      return value === undefined || values.includes(value)
    }),
  )

/** Whether a map or a mixing that the first release cannot read stands anywhere in the value. */
function hasLaterMap(value: unknown): boolean {
  if (typeof value !== 'object' || !value || ArrayBuffer.isView(value)) return false
  const { kind, angle, text, values } = value as Record<string, unknown>
  if (kind === 'formula') return !!values || !isFirstSyntax(String(text))
  return kind === 'matrix' || (kind === 'rotation' && Number(angle) < 0) || Object.values(value).some(hasLaterMap)
}

/** Whether the first release, which reads format 1, shows all of this scene. */
export function fitsFirstRelease(scene: Scene): boolean {
  const { chapter, panels, pinned, content, question, ink, map, settings } = scene
  return (
    Object.hasOwn(chapters, chapter) &&
    !(panels ?? pinned ?? content ?? question ?? ink) &&
    hasFirstSettings(scene) &&
    !hasLaterMap([map, settings])
  )
}
