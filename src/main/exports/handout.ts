import { createHash } from 'node:crypto'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { FONT_FACE } from '@shared/base/font-faces'
import { element, escaped } from '@shared/base/markup'
import { Problem } from '@shared/base/problem'
import { handoutIds } from '@shared/protocol/handout'
import { NOTICE_STYLE, noticeMarkup } from './handout-notice'
import { embedSubsetFonts, readBuilt } from './styles'

/** The lecturer's pictures come on top of the rest. */
const MAX_BYTES = { rest: 8e6, pictures: 250e6 }

/** In the text of a lecture: each picture's data and its description. Neither is ever set in the app's fonts. */
const PICTURE = /"data:image\/(?:png|jpeg);base64,[^"]*"|"description":"(?:[^"\\]|\\.)*"/g

const hashOf = (source: string) => `'sha256-${createHash('sha256').update(source).digest('base64')}'`
const megabytes = (bytes: number) => (Math.ceil(bytes / 1e5) / 10).toFixed(1)

function tooLarge(total: number, lecture: number): Problem {
  const [all, own, limit] = [megabytes(total), megabytes(lecture), MAX_BYTES.rest / 1e6]
  return new Problem({
    en: `The hand-out would be ${all} MB, and the limit is ${limit} MB. The lecture takes ${own} MB, and the app and fonts the rest; pictures are counted apart. Split the lecture, or leave out its notes or its scenes with trained maps.`,
    zh: `讲义将达到 ${all} MB，上限为 ${limit} MB（图片不计在内）。讲座本身占 ${own} MB，其余为应用和字体。请拆分讲座，或去掉备注及含训练所得映射的场景。`,
  })
}

function tooManyPictures(bytes: number): Problem {
  const [own, limit] = [megabytes(bytes), MAX_BYTES.pictures / 1e6]
  return new Problem({
    en: `The hand-out's pictures would take ${own} MB, and their limit is ${limit} MB. Split the lecture.`,
    zh: `讲义中的图片将达到 ${own} MB，上限为 ${limit} MB。请拆分讲座。`,
  })
}

/** The app, its fonts and the text of a lecture file as one page, which may run its own script and fetch nothing. */
export async function assembleHandout(out: string, title = 'Mehler Lab', lecture?: string): Promise<Uint8Array> {
  const boot = await readBuilt(out, 'boot.js')
  const script = await readBuilt(out, lecture === undefined ? 'web.js' : 'app.js')
  // Even as base64, the gzipped app takes half the room.
  const packed = await promisify(gzip)(script)
  const style = (await readBuilt(out, 'app.css')).replace(FONT_FACE, '')
  // In JSON a "<" can only be inside a string, where this spelling means the same and cannot end the element.
  const data = lecture?.replaceAll('<', '\\u003c') ?? ''
  const words = data.replace(PICTURE, '')
  const pictureBytes = Buffer.byteLength(data) - Buffer.byteLength(words)
  if (pictureBytes > MAX_BYTES.pictures) throw tooManyPictures(pictureBytes)
  const notice = noticeMarkup(title)
  const fonts = await embedSubsetFonts(out, notice + script + words, words || 'a')
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(boot)} ${hashOf(script)} 'wasm-unsafe-eval'`,
    `style-src ${hashOf(NOTICE_STYLE)} ${hashOf(style)} ${hashOf(fonts)}`,
    'worker-src blob:',
    'font-src data:',
    'img-src blob: data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ')
  // The notice and its script come before all that is large, so that they work while it loads, or if it is cut off.
  const page = Buffer.from(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
${element('style', {}, NOTICE_STYLE)}
<body>
${notice}
${element('script', {}, boot)}
${element('style', {}, style)}
${element('style', { id: handoutIds.fonts }, fonts)}
<div id="app"></div>
${element('script', { id: handoutIds.lecture, type: 'application/json' }, data)}
${element('script', { id: handoutIds.app, type: 'text/plain' }, packed.toString('base64'))}
${element('template', { id: handoutIds.end })}
`)
  const rest = page.length - pictureBytes
  if (rest > MAX_BYTES.rest) throw tooLarge(rest, Buffer.byteLength(words))
  return page
}
