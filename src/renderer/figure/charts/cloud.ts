import type { Matrix3 } from '@shared/math/matrix'
import type { Dots, Glide, Marks, View, Words } from '../marks'
import { backdrop, cloudHeading } from './landmarks'
import { cameraGrip } from './view'

/** Dots coloured by the direction of their z, the same in every view. */
export const colouredBy = (z: Glide, positions = z, matrix?: Matrix3): Dots => ({
  positions,
  matrix,
  paint: { by: 'direction', of: z },
})

/** A cloud with its heading, its fixed axes and the shared camera. */
export const cloudPanel = (
  id: string,
  view: View,
  heading: Words | undefined,
  ...layers: (Dots | undefined)[]
): Marks => [
  !!heading && cloudHeading(heading, view),
  backdrop(view),
  layers.some(Boolean) && { type: 'cloud', view, layers: layers.filter((dots) => !!dots) },
  cameraGrip(id, view),
]
