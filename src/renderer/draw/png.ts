import type { Language } from '@shared/base/phrase'
import { embedScene } from '@shared/document/png'
import type { Scene } from '@shared/document/scene'
import { standalone } from '../chapters/scene-figure'
import { frame } from '../figure/framing'
import type { Size } from '../figure/geometry'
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
  const { layers, framing } = await resolver.resolveFigure(scene, frame(options), options.language)
  const marks = layers.flatMap((layer) => layer.marks)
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

/** More samples than this would not show in a small picture. */
const PREVIEW_SAMPLES = 16_000

/** A quick, small picture of a scene. */
export const previewOf = (
  scene: Scene,
  options: PictureOptions,
  signal: AbortSignal,
  format?: ImageEncodeOptions,
): Promise<Blob> =>
  withResolver(signal, async (resolver) => {
    const lighter = { ...scene, samples: Math.min(scene.samples, PREVIEW_SAMPLES) }
    return (await drawScene(lighter, options, resolver)).convertToBlob(format)
  })
