import { grouped } from '@shared/base/numbers'
import { type Phrase, plural } from '@shared/base/phrase'
import { lectureLimits } from '@shared/document/lecture'
import { pictureLimits } from '@shared/document/picture'
import { quotable } from '@shared/document/scene-file'
import type { Size } from '../../figure/geometry'

const MOST_NAMED = 3

export const words = {
  importing: { en: 'Importing slides…', zh: '正在导入幻灯片…' },
  added: (count: number) => ({
    en: `Added ${plural(count, 'slide')}.`,
    zh: `已添加 ${count} 张幻灯片。`,
  }),
  notSlides: (name: string) => ({
    en: `${name} cannot become slides. PDFs, pictures, Markdown and lectures can.`,
    zh: `${name} 无法转为幻灯片。可导入的有 PDF、图片、Markdown 和讲座。`,
  }),
  noSlides: (name: string) => ({ en: `${name} has no slides.`, zh: `${name} 不含幻灯片。` }),
  tooManySlides: (count: number) => ({
    en: `The lecture would have ${grouped(count)} slides, and the limit is ${lectureLimits.slides}.`,
    zh: `讲座将有 ${grouped(count)} 张幻灯片，上限为 ${lectureLimits.slides} 张。`,
  }),
  tooLarge: {
    en: `The lecture would be over its limit of ${lectureLimits.megabytes} MB. Import fewer pages or pictures.`,
    zh: `讲座将超过 ${lectureLimits.megabytes} MB 的上限。请减少导入的页面或图片。`,
  },
  desktopOnly: (name: string) => ({
    en: `${name} is a PDF, and only the desktop app can import one.`,
    zh: `${name} 是 PDF，只有桌面应用才能导入。`,
  }),
  notPdf: (name: string) => ({ en: `${name} is not a PDF.`, zh: `${name} 不是 PDF 文件。` }),
  noPages: (name: string) => ({ en: `${name} has no pages.`, zh: `${name} 不含任何页面。` }),
  encrypted: (name: string) => ({
    en: `${name} is encrypted and needs a password. Save a copy without one, and import that.`,
    zh: `${name} 已加密，需要密码。请另存一份无密码的副本再导入。`,
  }),
  damagedPage: (name: string, page: number) => ({
    en: `${name} is damaged: page ${page} cannot be read.`,
    zh: `${name} 已损坏：无法读取第 ${page} 页。`,
  }),
  damagedPart: (name: string) => ({
    en: `${name} is damaged: part of it cannot be read.`,
    zh: `${name} 已损坏：部分内容无法读取。`,
  }),
  hugeImage: (name: string) => ({
    en: `${name} has a picture of more than ${pictureLimits.pixels / 1e6} megapixels, which is the limit.`,
    zh: `${name} 含有超过 ${pictureLimits.pixels / 1e4} 万像素上限的图片。`,
  }),
  notUtf8: (name: string) => ({
    en: `${name} is not UTF-8 text. Save it as UTF-8.`,
    zh: `${name} 不是 UTF-8 文本。请以 UTF-8 编码保存。`,
  }),
  openComment: (name: string, line: number) => ({
    en: `${name}: the comment on line ${line} has no closing “-->”.`,
    zh: `${name}：第 ${line} 行的注释缺少结尾的“-->”。`,
  }),
  slideTooLong: (slide: number, count: number, limit: number, unit: Phrase) => ({
    en: `slide ${slide} has ${grouped(count)} ${unit.en}, and the limit is ${grouped(limit)}. A line of “---” starts a new slide.`,
    zh: `第 ${slide} 张幻灯片有 ${grouped(count)} ${unit.zh}，上限为 ${grouped(limit)}。单独一行“---”可另起一张。`,
  }),
  units: {
    text: { en: 'characters', zh: '个字符' },
    notes: { en: 'characters of notes', zh: '个字符的备注' },
    pictures: { en: 'pictures', zh: '张图片' },
  },
  missingPictures(name: string, paths: string[]): Phrase {
    const named = paths.slice(0, MOST_NAMED).map((path) => `“${quotable(path, 60)}”`)
    const more = paths.length - named.length
    return {
      en: `${name} was imported without ${named.join(', ')}${more ? ` and ${more} more` : ''}. Pictures must be given with it, and none is fetched.`,
      zh: `已导入 ${name}，但缺少${named.join('、')}${more ? `等 ${paths.length} 张图片` : ''}。图片须与该文件一同提供，不会联网获取。`,
    }
  },
  empty: (name: string) => ({ en: `${name} is empty.`, zh: `${name} 是空文件。` }),
  damaged: (name: string) => ({ en: `${name} is damaged or ends early.`, zh: `${name} 已损坏或不完整。` }),
  notPicture: (name: string) => ({
    en: `${name} is not a PNG, JPEG, WebP, GIF or SVG picture.`,
    zh: `${name} 不是 PNG、JPEG、WebP、GIF 或 SVG 图片。`,
  }),
  tooManyPixels: (name: string, { width, height }: Size) => ({
    en: `${name} is too large: ${width} × ${height} pixels, and the limit is ${pictureLimits.pixels / 1e6} megapixels.`,
    zh: `${name} 过大：${width} × ${height} 像素，上限为 ${pictureLimits.pixels / 1e4} 万像素。`,
  }),
}
