import * as v from 'valibot'
import { range } from '../../base/numbers'
import { field } from '../../base/validators'
import { buildMap, mapFamily, mapSchema, withParameter } from '../../document/map-spec'
import { exactLoss } from '../../math/spectrum'
import { singleJob } from '../job'
import { formulaRehearsal } from '../rehearsal'

/** A map's exact spectrum. `exactCorrelation` and `exactLoss` read it at any ρ. */
export const spectrumJob = singleJob({
  name: 'spectrum',
  input: v.object({ map: mapSchema }),
  kind: 'frame',
  rehearsal: formulaRehearsal,
  run: ({ map }) => buildMap(map).spectrum(),
})

const FAMILY_STEPS = 80

/** The exact loss along the family through a map, over its slider's range; empty if there is no family. */
export const familyLossJob = singleJob({
  name: 'family loss',
  input: v.object({ map: mapSchema, rho: field.rho }),
  run({ map, rho }) {
    const family = mapFamily(map)
    if (!family) return []
    return range(0, FAMILY_STEPS).map((step) => {
      const value = family.min + ((family.max - family.min) * step) / FAMILY_STEPS
      return { value, loss: exactLoss(buildMap(withParameter(map, family, value)).spectrum(), rho).value }
    })
  },
})
