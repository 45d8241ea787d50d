import type { Camera } from '@shared/document/scene'
import type { Matrix3 } from '@shared/math/matrix'
import { type Box, centre, inset } from '../geometry'
import { arrow, type Dots, type Glide, type Marks, type View, type Words } from '../marks'
import { atLeast, type Panel, type Placement } from '../panel'
import { backdrop, cloudHeading } from './landmarks'
import { cameraGrip, viewOf } from './view'

/** Dots coloured by the direction of their z, the same in every view. */
export const colouredBy = (z: Glide, positions = z, matrix?: Matrix3): Dots => ({
  positions,
  matrix,
  paint: { by: 'direction', of: z },
})

/** A cloud with its heading, its fixed axes and the shared camera. */
export const cloudMarks = (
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

/** A cloud is round, so its panel has no use for more height than its width and its heading. */
export const cloudShape = atLeast(290, 336, { maxHeightPerWidth: 1.12 })

export const belowCloudHeading = (box: Box): Box => inset(box, { top: 46 })

export interface CloudContent {
  heading: Words
  dots?: Dots
  /** Landmarks that lie on the dots. */
  overlay?(view: View): Marks
}

/** A panel of one cloud under its heading. */
export const cloudPanel = (
  { id, name, camera, dimension }: Pick<Panel, 'id' | 'name'> & { camera: Camera; dimension: number },
  content: () => CloudContent,
): Panel => ({
  id,
  name,
  shape: cloudShape,
  draw(box) {
    const { heading, dots, overlay } = content()
    const view = viewOf(belowCloudHeading(box), camera, dimension)
    return [cloudMarks(id, view, heading, dots), overlay?.(view)]
  },
})

export const cloudNames = { z: { en: 'Cloud z', zh: '点云 z' }, h: { en: 'Cloud h', zh: '点云 h' } }

/** The arrow from one cloud to the next, through the panel between them: level at `y` in a row, or down its side. */
export function mapArrow(box: Box, y: number, { direction }: Placement): Marks {
  const [x, middle] = centre(box)
  if (direction === 'row') return arrow([x - 100, y], [x + 100, y])
  const [side, reach] = [Math.max(box.x + 8, x - 190), Math.min(100, box.height / 2 - 6)]
  return arrow([side, middle - reach], [side, middle + reach])
}
