import { readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { facesFor, typefaceOf, urlOf } from '@shared/base/font-faces'
import { Problem } from '@shared/base/problem'

/** A part of the hand-out, from the build's folder `out`. scripts/vite/handout.js says what each is. */
export const readBuilt = (out: string, name: 'app.js' | 'web.js' | 'boot.js' | 'app.css'): Promise<string> =>
  readFile(join(out, 'handout', name), 'utf8').catch(() => {
    throw new Problem({
      en: 'This export needs the built app: run “npm run build” once.',
      zh: '此导出需要已构建的应用：请先运行一次“npm run build”。',
    })
  })

const readFont = (out: string, face: string) => readFile(join(out, 'renderer/assets', basename(urlOf(face))))

const withFont = (face: string, font: Uint8Array) =>
  face.replace(urlOf(face), `data:font/woff2;base64,${Buffer.from(font).toString('base64')}`)

/** CSS that carries, whole, the slices of the app's fonts that a text needs. */
export async function embedFonts(out: string, text: string): Promise<string> {
  const faces = facesFor(await readBuilt(out, 'app.css'), text)
  return (await Promise.all(faces.map(async (face) => withFont(face, await readFont(out, face))))).join('\n')
}

/**
 * The same with the Chinese font cut down to the text's own characters, which is a fifth of the size. Only `markdown`
 * can be italic or code.
 */
export async function embedSubsetFonts(out: string, text: string, markdown: string): Promise<string> {
  // The subsetter is loaded on demand, since it would slow every start.
  const { subsetFont } = await import('./subset-font')
  const css = await readBuilt(out, 'app.css')
  const characters = new Set(text)
  const faces = [
    ...facesFor(css, text).filter((face) => typefaceOf(face) === 'upright'),
    ...facesFor(css, markdown).filter((face) => typefaceOf(face) !== 'upright'),
  ]
  const embedded: string[] = []
  // The slices are cut one at a time, so that the windows' messages pass in between.
  for (const face of faces) {
    const font = await readFont(out, face)
    embedded.push(withFont(face, face.includes('Noto Sans SC') ? await subsetFont(font, characters) : font))
  }
  return embedded.join('\n')
}
