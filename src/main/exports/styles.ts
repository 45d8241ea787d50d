import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { facesFor, typefaceOf, urlOf } from '@shared/base/font-faces'
import { Problem } from '@shared/base/problem'

/** A part of the hand-out, from the build's folder `out`. */
export const readBuilt = (out: string, name: 'app.js' | 'app.css'): Promise<string> =>
  readFile(join(out, 'handout', name), 'utf8').catch(() => {
    throw new Problem({
      en: 'This export needs the built app: run “npm run build” once.',
      zh: '此导出需要已构建的应用：请先运行一次“npm run build”。',
    })
  })

/** CSS that carries the slices of the app's fonts that a text needs. Only `markdown` can be italic or code. */
export async function embedFonts(out: string, text: string, markdown = text): Promise<string> {
  const css = await readBuilt(out, 'app.css')
  const needed = [
    ...facesFor(css, text).filter((face) => typefaceOf(face) === 'upright'),
    ...facesFor(css, markdown).filter((face) => typefaceOf(face) !== 'upright'),
  ]
  const faces = needed.map(async (face) => {
    const file = urlOf(face)
    const font = await readFile(join(out, 'renderer/assets', basename(file)), 'base64')
    return face.replace(file, `data:font/woff2;base64,${font}`)
  })
  return (await Promise.all(faces)).join('\n')
}
