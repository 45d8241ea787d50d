import { element, escaped } from '@shared/base/markup'
import { inLanguage } from '@shared/document/lecture'
import type { Scene } from '@shared/document/scene'
import { frame, type Framing } from '../figure/compose'
import type { Box } from '../figure/geometry'
import type { Placed } from '../figure/place'
import { spoken } from '../figure/spoken'
import { type Theme, themes } from '../figure/theme'
import { FONT_FAMILY } from '../figure/typeset/metrics'
import { host } from '../host'
import { drawClouds } from './clouds'
import { heatImage } from './heat'
import type { PictureOptions } from './png'
import { type FigureResolver, withResolver } from './resolve-figure'
import { Definitions, shapeToSvg, textToSvg } from './svg-marks'

interface Bitmap {
  canvas: OffscreenCanvas
  /** In figure units. */
  box: Box
}

/** Each cloud on the very pixels that it has in a PNG of this size. */
function cloudBitmaps(marks: Placed[], framing: Framing, theme: Theme): Map<Placed, Bitmap> {
  const clouds = marks.filter((mark) => mark.type === 'cloud')
  const { scale, left, top } = framing
  return new Map(
    drawClouds(clouds, framing, theme, 'export').map(({ image, source, target: { x, y, width, height } }, i) => {
      const canvas = new OffscreenCanvas(width, height)
      canvas.getContext('2d')?.drawImage(image, -source.x, -source.y)
      const box = { x: (x - left) / scale, y: (y - top) / scale, width: width / scale, height: height / scale }
      return [clouds[i], { canvas, box }]
    }),
  )
}

async function bitmapToSvg({ canvas, box }: Bitmap): Promise<string> {
  const address = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    canvas.convertToBlob().then((png) => reader.readAsDataURL(png), reject)
  })
  return element('image', { ...box, preserveAspectRatio: 'none', 'xlink:href': address })
}

export interface Drawing {
  /** Every character that is set in a font. */
  text: string
  /** The `svg` element, with the given CSS inside it. */
  markup(css?: string): string
}

/** The marks that `paint` would draw, as vectors; only clouds and heat maps are bitmaps. */
export async function drawVectors(
  scene: Scene,
  options: PictureOptions,
  resolver: FigureResolver,
  prefix = 'd',
): Promise<Drawing> {
  const { width, height, language, transparent } = options
  const [framing, theme, definitions] = [frame(options), themes[options.theme], new Definitions(prefix)]
  const { figure, marks } = await resolver.resolveFigure(scene, framing, language)
  const clouds = cloudBitmaps(marks, framing, theme)
  const drawn = await Promise.all(
    marks.map((mark) => {
      if (mark.type === 'shape') return shapeToSvg(mark, theme, definitions)
      if (mark.type === 'text') return textToSvg(mark, theme, definitions)
      const bitmap = mark.type === 'heat' ? { canvas: heatImage(mark, theme), box: mark.box } : clouds.get(mark)
      return bitmap ? bitmapToSvg(bitmap) : ''
    }),
  )
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'xml:lang': language === 'zh' ? 'zh-Hans' : 'en',
  }
  const pen = {
    transform: `translate(${framing.left} ${framing.top}) scale(${framing.scale})`,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
    'font-family': FONT_FAMILY,
    'text-rendering': 'geometricPrecision',
  }
  const runs = marks.flatMap((mark) => (mark.type === 'text' ? mark.runs : []))
  return {
    text: runs.map(({ run }) => ('text' in run ? run.text : '')).join(''),
    markup: (css = '') =>
      element(
        'svg',
        root,
        element('title', {}, escaped(spoken(inLanguage(figure.title, language)))),
        element('desc', {}, escaped(figure.explanation[language])),
        element('defs', {}, element('style', {}, css), ...definitions.markup),
        transparent ? '' : element('rect', { width, height, fill: theme.ground }),
        element('g', pen, drawn.filter(Boolean).join('\n')),
      ),
  }
}

/** A file that needs no font to be installed. */
export async function sceneToSvg(scene: Scene, options: PictureOptions, signal: AbortSignal): Promise<string> {
  const { text, markup } = await withResolver(signal, (resolver) => drawVectors(scene, options, resolver))
  return `<?xml version="1.0" encoding="UTF-8"?>\n${markup(await host.call('embedFonts', text))}\n`
}
