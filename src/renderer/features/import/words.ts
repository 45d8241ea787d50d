import { pictureLimits } from '@shared/document/picture'
import type { Size } from '../../figure/geometry'

export const words = {
  empty: (name: string) => ({ en: `${name} is empty.`, zh: `${name} 是空文件。` }),
  damaged: (name: string) => ({ en: `${name} is damaged or ends early.`, zh: `${name} 已损坏或不完整。` }),
  notPicture: (name: string) => ({
    en: `${name} is not a PNG, JPEG, WebP, GIF or SVG picture.`,
    zh: `${name} 不是 PNG、JPEG、WebP、GIF 或 SVG 图片。`,
  }),
  foreignPicture: (name: string, format: string) => ({
    en: `${name} is in the ${format} format, which Mehler Lab does not read. Export it as JPEG or PNG.`,
    zh: `${name} 是 ${format} 格式，Mehler Lab 无法读取。请将其导出为 JPEG 或 PNG。`,
  }),
  tooManyPixels: (name: string, { width, height }: Size) => ({
    en: `${name} is too large: ${width} × ${height} pixels, and the limit is ${pictureLimits.pixels / 1e6} megapixels.`,
    zh: `${name} 过大：${width} × ${height} 像素，上限为 ${pictureLimits.pixels / 1e4} 万像素。`,
  }),
}
