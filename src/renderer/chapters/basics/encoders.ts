import { lazy } from '@shared/base/memoize'
import type { Phrase } from '@shared/base/phrase'
import { same } from '@shared/document/glide'
import { buildMap, type MapSpec } from '@shared/document/map-spec'
import type { Edit } from '@shared/document/scene'
import { armTrainJob, untrainedArmJob } from '@shared/engine/jobs/learning/arm'
import { type ArmEncoding, armEncodingJob, SIMPLE_ARM } from '@shared/engine/jobs/learning/arm-encoding'
import type { ArmRun } from '@shared/learning/pixels/arm-run'
import type { PixelEncoder } from '@shared/learning/pixels/encoder'
import { PLANE_AXIS } from '@shared/math/orthogonal'
import type { Vector } from '@shared/math/points'
import { carryBy } from '../../figure/charts/landmarks'
import { encodePose } from '../common/arm-marks'
import type { Context, Settings } from './settings'

export const encoderNames: Record<Settings['encoder'], Phrase> = {
  untrained: { en: 'Untrained network', zh: '未训练的网络' },
  scrambled: { en: 'Constructed scramble', zh: '构造的打乱' },
  rotation: { en: 'Constructed rotation', zh: '构造的旋转' },
  trained: { en: 'Trained network', zh: '训练过的网络' },
}

const constructed: Record<'scrambled' | 'rotation', MapSpec> = {
  scrambled: { kind: 'spiral', a: 1.5 },
  rotation: { kind: 'rotation', dimension: 2, axis: [...PLANE_AXIS], angle: 60, mirror: false },
}

interface Chosen {
  encoder?: MapSpec | PixelEncoder
  /** The share of the training that is done, while it is under way. */
  progress?: number
  diverged?: Phrase
  keep?: Edit
}

function chosenEncoder({ scene: { rho, seed }, settings, ask, change }: Context): Chosen {
  const run: ArmRun = { arm: SIMPLE_ARM, rhos: [rho, rho], objective: 'sigreg', seed }
  if (settings.encoder === 'untrained') {
    const { projection, checkpoints } = ask(untrainedArmJob, run).value ?? {}
    return { encoder: projection && checkpoints && { projection, network: checkpoints[0].network } }
  }
  if (settings.encoder !== 'trained') return { encoder: constructed[settings.encoder] }
  if (settings.trained?.rho === rho && settings.trained.seed === seed) return { encoder: settings.trained.encoder }
  const { value, fresh } = ask(armTrainJob, run)
  const { projection, checkpoints = [], steps = 1, encoder, diverged } = (fresh && value) || {}
  if (encoder) return { encoder, keep: change({ trained: { rho, seed, encoder } }) }
  const last = checkpoints.at(-1)
  return {
    encoder: projection && last && { projection, network: last.network },
    progress: diverged ? undefined : (last?.step ?? 0) / steps,
    diverged,
  }
}

/** An encoder's results, with a way to encode one more pose. */
export type Encoded = ArmEncoding & { encode(z: Vector): Vector }

/** The scene's encoder of the arm. The workers are asked only when it is read. */
export function studyEncoder(context: Context) {
  const { rho, seed } = context.scene
  const chosen = lazy(() => chosenEncoder(context))
  const state = lazy(() => {
    const { encoder } = chosen()
    // Each choice has its own slot, so that no encoder's results stand under another's name.
    return encoder && context.ask(armEncodingJob, { seed, rho, encoder }, context.settings.encoder)
  })
  return {
    chosen,
    /** Whether the results on show are those of the chosen encoder, and not of a checkpoint or a ρ before. */
    isCurrent: () => same(state()?.input, { seed, rho, encoder: chosen().encoder }),
    encoded: lazy((): Encoded | undefined => {
      const { value, input } = state() ?? {}
      if (!value || !input) return undefined
      const { encoder } = input
      const encode = (z: Vector) =>
        'kind' in encoder ? carryBy(buildMap(encoder))([z])[0] : encodePose(SIMPLE_ARM, encoder, z)
      return { ...value, encode }
    }),
  }
}

export type EncoderStudy = ReturnType<typeof studyEncoder>
