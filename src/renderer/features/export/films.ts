import { clamp } from '@shared/base/numbers'
import type { Phrase } from '@shared/base/phrase'
import { limits } from '@shared/base/validators'
import type { Scene } from '@shared/document/scene'
import type { Clock, Figure } from '../../figure/chapter'

export const filmSeconds = { min: 1, max: 600 }
const OPEN_ENDED_SECONDS = 10
const LONGEST_SUGGESTED = 30

export interface Film {
  label: Phrase
  /** The length to suggest. */
  seconds: number
  /** The scene in one frame of a film of any length. */
  sceneAt(frame: number, frames: number, frameRate: number): Scene
}

/** The first frame is the start and the last is the end. */
const progressAt = (frame: number, frames: number) => frame / (frames - 1)

function clockFilm(scene: Scene, { stepsPerSecond, end }: Clock): Film {
  const rate = scene.speed * stepsPerSecond
  if (end === undefined)
    return {
      label: { en: 'Playing on from here', zh: '从此处继续播放' },
      seconds: OPEN_ENDED_SECONDS,
      sceneAt: (frame, _, frameRate) => ({
        ...scene,
        step: Math.min(scene.step + (rate * frame) / frameRate, limits.step.max),
      }),
    }
  return {
    label: { en: 'The whole run', zh: '完整过程' },
    seconds: clamp(Math.round(end / rate), filmSeconds.min, LONGEST_SUGGESTED),
    sceneAt: (frame, frames) => ({ ...scene, step: end * progressAt(frame, frames) }),
  }
}

/** All that can be filmed in a scene: the motions that its figure names, and its clock. */
export function filmsOf(scene: Scene, { films = [], clock }: Pick<Figure, 'films' | 'clock'>): Film[] {
  const motions = films.map((motion): Film => ({
    label: motion.label,
    seconds: clamp(motion.seconds, filmSeconds.min, filmSeconds.max),
    sceneAt: (frame, frames) => motion.at(progressAt(frame, frames))(scene),
  }))
  return clock ? [...motions, clockFilm(scene, clock)] : motions
}
