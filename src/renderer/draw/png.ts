import type { Language } from '@shared/base/phrase'
import { embedScene } from '@shared/document/png'
import type { Scene } from '@shared/document/scene'
import { standalone } from '../chapters'
import { frame, type Size } from '../figure/compose'
import { type ThemeName, themes } from '../figure/theme'
import { paint } from './paint'
import { type FigureResolver, withResolver } from './resolve-figure'

export interface PictureOptions extends Size {
  theme: ThemeName
  language: Language
  transparent?: boolean
}

/** Draws a scene at the asked resolution, whatever the window's size. */
export async function drawScene(
  scene: Scene,
  options: PictureOptions,
  resolver: FigureResolver,
  canvas = new OffscreenCanvas(options.width, options.height),
): Promise<OffscreenCanvas> {
  const framing = frame(options)
  const { marks } = await resolver.resolveFigure(scene, framing, options.language)
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  paint(pen, marks, framing, themes[options.theme], { purpose: 'export', transparent: options.transparent })
  return canvas
}

/** A PNG of the scene, with the scene inside it. */
export const sceneToPng = (scene: Scene, options: PictureOptions, signal?: AbortSignal) =>
  withResolver(signal, async (resolver) => {
    const picture = await (await drawScene(scene, options, resolver)).convertToBlob()
    return embedScene(new Uint8Array(await picture.arrayBuffer()), standalone(scene))
  })
