import { fromBase64, toBase64 } from '@shared/base/base64'
import { FONT_FACE, typefaceOf } from '@shared/base/font-faces'
import { element, escaped } from '@shared/base/markup'
import { inLanguage } from '@shared/document/wording'
import type { Scene } from '@shared/document/scene'
import { frame, type Framing } from '../figure/framing'
import type { Box } from '../figure/geometry'
import type { Placed } from '../figure/place'
import { spoken } from '../figure/spoken'
import { type Theme, themes } from '../figure/theme'
import { FONT_FAMILY } from '../figure/typeset/metrics'
import { host } from '../host'
import { drawClouds } from './clouds'
import { heatImage } from './heat'
import { imageToSvg } from './images'
import { enlargedPixels } from './pixels'
import type { PictureOptions } from './png'
import { type ResolvedFigure, withResolver } from './resolve-figure'
import { Definitions, type Lettering, rectangle, shapeToSvg, textToSvg } from './svg-marks'

/** The embedded fonts, and then the names that they have once a user has installed them. */
const FONT_FAMILIES = FONT_FAMILY.replace('sans-serif', "'Source Sans 3', 'Noto Sans SC', sans-serif")

interface Bitmap {
  canvas: OffscreenCanvas
  /** Where the bitmap lies, in figure units. */
  box: Box
}

/** Draws each cloud on the very pixels that it has in a PNG of this size. */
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
  const png = toBase64(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()))
  return element('image', {
    ...rectangle(box),
    preserveAspectRatio: 'none',
    'xlink:href': `data:image/png;base64,${png}`,
  })
}

const plainRunsOf = ({ layers }: ResolvedFigure) =>
  layers
    .flatMap(({ marks }) => marks.flatMap((mark) => (mark.type === 'text' ? mark.runs : [])))
    .flatMap(({ run }) => ('text' in run ? [run] : []))

/** Every character that a figure sets in a font. */
export const charactersOf = (figure: ResolvedFigure): string =>
  plainRunsOf(figure)
    .map(({ text }) => text)
    .join('')

/** The fonts of a figure, without the typefaces that it does not use. */
async function fontsOf(figure: ResolvedFigure): Promise<string> {
  const used = new Set(['upright', ...plainRunsOf(figure).map(({ font }) => font?.typeface)])
  const faces = (await host.call('embedFonts', charactersOf(figure))).match(FONT_FACE) ?? []
  return faces.filter((face) => used.has(typefaceOf(face))).join('\n')
}

interface SvgOptions extends PictureOptions {
  /** Starts every id, since drawings that share a page must not share ids. */
  prefix?: string
  css?: string
  lettering?: Lettering
}

/** The marks that `paint` would draw, as an `svg` element with a group for each panel. Clouds and heat maps are bitmaps. */
export async function figureToSvg({ figure, framing, layers }: ResolvedFigure, options: SvgOptions): Promise<string> {
  const { width, height, language, transparent, prefix = '', css, lettering } = options
  const [theme, definitions] = [themes[options.theme], new Definitions(`${prefix}def-`)]
  const clouds = cloudBitmaps(
    layers.flatMap(({ marks }) => marks),
    framing,
    theme,
  )

  function markToSvg(mark: Placed): string | Promise<string> {
    switch (mark.type) {
      case 'shape':
        return shapeToSvg(mark, theme, definitions)
      case 'text':
        return textToSvg(mark, theme, definitions, lettering)
      case 'heat':
        return bitmapToSvg({ canvas: heatImage(mark, theme), box: mark.box })
      case 'pixels':
        return bitmapToSvg({ canvas: enlargedPixels(mark, framing.scale), box: mark.box })
      case 'image':
        return imageToSvg(mark)
      case 'cloud':
        return bitmapToSvg(clouds.get(mark) as Bitmap)
      case 'grip':
        return ''
    }
  }

  // Each group carries the pen, so that it can be taken out of the drawing on its own.
  const pen = {
    transform: `matrix(${framing.scale} 0 0 ${framing.scale} ${framing.left} ${framing.top})`,
    'stroke-linejoin': 'round',
    'stroke-linecap': 'round',
    'font-family': FONT_FAMILIES,
    'text-rendering': 'geometricPrecision',
  }
  const groups = await Promise.all(
    layers.map(async ({ id, name, marks }) => {
      const drawn = (await Promise.all(marks.map(markToSvg))).filter(Boolean)
      return element('g', { id: prefix + id, 'inkscape:label': name[language], ...pen }, drawn.join('\n'))
    }),
  )
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    'xmlns:inkscape': 'http://www.inkscape.org/namespaces/inkscape',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'xml:lang': language === 'zh' ? 'zh-Hans' : 'en',
  }
  return element(
    'svg',
    root,
    element('title', {}, escaped(spoken(inLanguage(figure.title ?? 'Mehler Lab', language)))),
    element('desc', {}, escaped(figure.explanation[language])),
    element('defs', {}, css ? element('style', {}, css) : '', ...definitions.markup),
    transparent ? '' : element('rect', { width, height, fill: theme.ground }),
    groups.join('\n'),
  )
}

/** An SVG file that needs no font to be installed: its words are outlines or, with `svgText`, text in embedded fonts. */
export async function sceneToSvg(
  scene: Scene,
  options: PictureOptions & { svgText?: boolean },
  signal: AbortSignal,
): Promise<string> {
  const resolved = await withResolver(signal, (resolver) =>
    resolver.resolveFigure(scene, frame(options), options.language),
  )
  const css = await fontsOf(resolved)
  const fonts = options.svgText
    ? { css, lettering: 'fitted' as const }
    : {
        lettering: (await import('../figure/typeset/outlines')).outlinerFor(css, (url) =>
          fromBase64(url.split(',')[1]),
        ),
      }
  return `<?xml version="1.0" encoding="UTF-8"?>\n${await figureToSvg(resolved, { ...options, ...fonts })}\n`
}
