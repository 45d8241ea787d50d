import { defineKind, type LatentMap } from '../maps/map'
import type { Dimension, Points } from '../math/points'
import { numericSpectrum } from '../math/spectrum-numeric'
import { buildEncoder, learnedSchemaUpTo, type LearnedSpec } from './encoder'
import { generativeModel } from './source'

/** In a world that is not Gaussian, the map starts from the Gaussian u behind z, to which Mehler's formula applies. */
function build(spec: LearnedSpec): LatentMap {
  const source = generativeModel(spec)
  const dimension = source.dimension as Dimension
  const encode = buildEncoder(spec.encoder, dimension)
  function apply(z: Points, h: Points): void {
    // A typed mixing may overflow at quadrature nodes further out than any sample, so such values become 0.
    encode(
      source.observe(z).x.map((x) => (Math.abs(x) < 1e30 ? x : 0)),
      h,
    )
  }
  return {
    dimension,
    origin: 'trained',
    apply,
    spectrum: () => numericSpectrum({ dimension, apply }, { quality: 'coarse' }),
  }
}

/** h = f∘g for an encoder that was trained or solved for. It has no presets: `learnedMap` makes its spec. */
export const learnedKind = defineKind({
  schema: learnedSchemaUpTo(3),
  name: { en: 'Learned', zh: '学得的映射' },
  presets: [],
  parameters: [],
  tex: () => ({ short: 'f(g(z))' }),
  build,
})
