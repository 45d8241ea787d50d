import randn from '@stdlib/random-base-randn'
import { CHUNK_POINTS, ouStep, pathChunk, pathWeights } from '@shared/math/ou'
import { race, report } from './report'

const RHO = 0.9
const STEPS = 64
const z = new Float32Array(3 * CHUNK_POINTS)
const peerNormal = randn.factory({ seed: 7 })

function peer() {
  const spread = Math.sqrt(1 - RHO * RHO)
  for (let step = 0; step < STEPS; step++) for (let i = 0; i < z.length; i++) z[i] = RHO * z[i] + spread * peerNormal()
}

function stepping() {
  for (let step = 0; step < STEPS; step++) ouStep(z, RHO, [7, 'bench', step])
}

function seeking() {
  for (let step = 0; step < STEPS; step++) pathChunk(7, 0, CHUNK_POINTS, pathWeights(1000 + step, RHO))
}

const [peerMs, steppingMs, seekingMs] = await race([peer, stepping, seeking])
const against = (ms: number) =>
  `${(peerMs / ms).toFixed(1)}× stdlib's randn, ${((STEPS * z.length) / ms / 1000).toFixed(0)} million coordinates/s`
report('OU steps on one thread', against(steppingMs), 'at least 4×', peerMs / steppingMs >= 4)
report('computing steps near 1,000 from the seed alone', against(seekingMs))
