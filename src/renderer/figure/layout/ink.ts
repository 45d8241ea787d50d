import type { Stroke } from '@shared/document/ink'
import type { Box } from '../geometry'
import type { Layer } from './part'

/** The lecturer's strokes, over the other layers. `regions` are the boxes of the slide's parts, by their ids. */
export function inkLayers(strokes: readonly Stroke[], regions: { id: string; box: Box }[], layers: Layer[]): Layer[] {
  void [strokes, regions, layers]
  return []
}
