import {
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny'
import { Problem } from '@shared/base/problem'
import type { Scene } from '@shared/document/scene'
import { drawScene, type PictureOptions } from '../../draw/png'
import { type FigureResolver, withResolver } from '../../draw/resolve-figure'
import { frame } from '../../figure/framing'
import { host } from '../../host'
import type { TaskContext } from '../common/notices'
import type { Film } from './films'

export interface VideoChoice {
  container: 'mp4' | 'webm'
  seconds: number
  frameRate: number
}

type VideoOptions = PictureOptions & VideoChoice

/** A film that measures afresh in every frame takes at most this many samples for each. */
const FILM_SAMPLES = 16_000
/** Thousands of small moving dots need far more than a camera's picture does. */
const BITS_PER_PIXEL = 0.25
const CHUNK_BYTES = 2 ** 20

const containers = {
  // Slide programs play H.264 and little else, so an MP4 holds nothing else.
  mp4: { codecs: ['avc'], format: () => new Mp4OutputFormat({ fastStart: 'reserve' }) },
  webm: { codecs: ['vp9', 'vp8'], format: () => new WebMOutputFormat() },
} satisfies Record<string, { codecs: VideoCodec[]; format: unknown }>

async function encodingFor({ container, width, height, frameRate }: VideoOptions) {
  const quality = new Quality({ bitrate: Math.round(BITS_PER_PIXEL * width * height * frameRate) })
  const codec = await getFirstEncodableVideoCodec(containers[container].codecs, { width, height, quality, frameRate })
  if (codec) return { codec, quality, keyFrameInterval: 1 }
  throw new Problem({
    en: `This computer cannot encode ${container.toUpperCase()} at ${width}×${height}. Choose the other format or a smaller size.`,
    zh: `这台电脑无法以 ${width}×${height} 编码 ${container.toUpperCase()}。请改用另一种格式或更小的尺寸。`,
  })
}

const lightened = (scene: Scene): Scene => ({ ...scene, samples: Math.min(scene.samples, FILM_SAMPLES) })

async function measuresAfresh(probes: Scene[], options: PictureOptions, resolver: FigureResolver): Promise<boolean> {
  const asked = new Set<string>()
  for (const scene of probes)
    asked.add((await resolver.resolveFigure(lightened(scene), frame(options), options.language)).questions)
  return asked.size > 1
}

/** Checks that the video can be made, and returns what writes it to the draft. Frame i is at i ÷ frameRate seconds. */
export async function prepareVideo(film: Film, asked: VideoOptions): Promise<(work: TaskContext) => Promise<void>> {
  // Encoders halve the colour's resolution.
  const even = (side: number) => side - (side % 2)
  const options = { ...asked, width: even(asked.width), height: even(asked.height) }
  const { frameRate } = options
  const frames = Math.round(options.seconds * frameRate)
  const sceneAt = (index: number) => film.sceneAt(index, frames, frameRate)
  const encoding = await encodingFor(options)

  return ({ signal, report }) =>
    withResolver(signal, async (resolver) => {
      const probes = [0, Math.floor(frames / 3), frames - 1].map(sceneAt)
      const light = await measuresAfresh(probes, options, resolver)
      const file = new WritableStream<StreamTargetChunk>({
        write: ({ position, data }) => host.call('writeAt', { position, bytes: data.slice() }),
      })
      const target = new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES })
      const output = new Output({ format: containers[options.container].format(), target })
      const canvas = new OffscreenCanvas(options.width, options.height)
      const source = new CanvasSource(canvas, encoding)
      output.addVideoTrack(source, { frameRate, maximumPacketCount: frames })
      try {
        await output.start()
        for (let index = 0; index < frames; index++) {
          await drawScene(light ? lightened(sceneAt(index)) : sceneAt(index), options, resolver, canvas)
          await source.add(index / frameRate, 1 / frameRate)
          report((index + 1) / frames)
        }
        await output.finalize()
      } catch (error) {
        // Cancelling frees the encoder. Its last write fails when the draft has gone, which the user need not hear.
        await output.cancel().catch(() => {})
        throw error
      }
    })
}
