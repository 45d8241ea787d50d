import { Problem } from '../base/problem'
import { ouStep } from '../math/ou'
import { type Dimension, flatten, type Points } from '../math/points'
import { normals, type Stream } from '../math/random'
import { world } from '../math/worlds'
import { buildMixing } from './worlds/mixings'
import { type Observations, strideFor } from './common/observations'
import { GAUSSIAN_SHAPE, type TrainingSettings } from './settings'

const nonFiniteMixingError = () =>
  new Problem({
    en: 'The mixing is too large, or has no value, for some z of this world.',
    zh: '对于这个世界中的某些 z，混合函数的值过大或没有定义。',
  })

/** The hidden side of the experiment: a Gaussian OU process u, the latent z = F⁻¹(Φ(u)), and x = g(z). */
export function generativeModel({ mixing: spec, shape }: Pick<TrainingSettings, 'mixing' | 'shape'>) {
  const mixing = buildMixing(spec)
  const { dimension } = mixing
  const zeroUnusedAxes = (u: Float32Array) => (dimension < 3 ? flatten(u, dimension as Dimension) : u)
  const draw = (stream: Stream, count: number) => zeroUnusedAxes(normals(stream, strideFor(dimension) * count))

  const latents = <P extends Points>(u: P) => (shape === GAUSSIAN_SHAPE ? u : world(shape).fromGaussian(u.slice() as P))

  function observe<P extends Points>(u: P): { z: P; x: Float32Array } {
    const z = latents(u)
    const x = new Float32Array(u.length)
    mixing.apply(z, x)
    return { z, x }
  }

  /**
   * Like `observe`, but throws if x is not finite. Quadrature cannot use this, as its grid reaches further out than any
   * sample.
   */
  function observeSample(u: Float32Array) {
    const seen = observe(u)
    for (let i = 0; i < seen.x.length; i++) if (!Number.isFinite(seen.x[i])) throw nonFiniteMixingError()
    return seen
  }

  function observations(rho: number): Observations {
    mixing.check?.()
    return {
      dimension,
      pairs(stream, count) {
        const u = draw([...stream, 0], count)
        const { x } = observeSample(u)
        ouStep(u, rho, [...stream, 1])
        return { x, next: observeSample(zeroUnusedAxes(u)).x }
      },
    }
  }

  /** Samples z and x for the cloud that is shown on screen or exported. */
  function cloud(seed: number, points: number) {
    mixing.check?.()
    return observeSample(draw([seed, 'learned cloud'], points))
  }

  /** The same points one step later. */
  function nextCloud(seed: number, points: number, rho: number) {
    const u = draw([seed, 'learned cloud'], points)
    ouStep(u, rho, [seed, 'next cloud'])
    return observeSample(zeroUnusedAxes(u))
  }

  return { dimension, draw, latents, cloud, nextCloud, observe, observeSample, observations }
}
