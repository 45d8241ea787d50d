import { createHash } from 'node:crypto'
import { encode } from 'fast-png'
import { newSlide } from '@shared/document/new-slide'
import { light } from './scenes'

/** A picture of noise, which no other seed shares. It takes about 4·side² characters. */
export function noisePicture(seed, side = 32) {
  const data = createHash('shake256', { outputLength: 3 * side * side })
    .update(String(seed))
    .digest()
  const png = Buffer.from(encode({ width: side, height: side, channels: 3, data }, { zlib: { level: 0 } }))
  return { data: `data:image/png;base64,${png.toString('base64')}`, width: side, height: side }
}

export const pictureSlide = (title, picture) => newSlide({ layout: 'picture', text: '', picture }, title)

export const textSlide = (title, text = 'Some words') => newSlide({ layout: 'text', text }, title)

export const liveSlide = (title, changes = {}) => ({ title, notes: '', plays: false, scene: light(changes) })
