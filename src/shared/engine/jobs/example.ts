import * as v from 'valibot'
import trained from '../../../../assets/example-encoder.json'
import { range } from '../../base/numbers'
import { analyse } from '../../data/analysis'
import { load } from '../../data/load'
import { buildMap, mapSchema } from '../../document/map-spec'
import { ouPairs } from '../../math/ou'
import { pointAt } from '../../math/points'
import { singleJob } from '../job'

const ROWS = 4000

/**
 * The bundled example: fresh pairs through an encoder that the app's trainer made, stopped early so that something is
 * left over. They are written as a table and read like any user's.
 */
export const exampleJob = singleJob({
  name: 'example',
  input: v.null(),
  run() {
    const map = buildMap(v.parse(mapSchema, trained.map))
    const { z, next } = ouPairs([trained.run.seed, 'example'], ROWS, 3, trained.run.rho)
    const [h, hNext] = [new Float32Array(z.length), new Float32Array(z.length)]
    map.apply(z, h)
    map.apply(next, hNext)
    const header = [
      ...['z', 'h', 'z_next', 'h_next'].flatMap((name) => [1, 2, 3].map((axis) => `${name}_${axis}`)),
      'label',
    ]
    const layer = (height: number) => (Math.abs(height) < 0.6 ? '|z2| < 0.6' : height > 0 ? 'z2 > 0.6' : 'z2 < −0.6')
    const lines = range(0, ROWS - 1).map((i) => [
      ...[z, h, next, hNext].flatMap((points) => pointAt(points, i)),
      layer(z[3 * i + 1]),
    ])
    const loaded = load([{ name: 'example.csv', bytes: new TextEncoder().encode([header, ...lines].join('\n')) }])
    if ('cause' in loaded) throw new Error(loaded.cause.en)
    return analyse(loaded)
  },
})
