import * as v from 'valibot'
import { field } from '../base/validators'
import { mapSchema } from './map-spec'

/** Scene A of a comparison. It shares all else with the scene that holds it: the chapter, clock, camera and noise. */
export const pinnedSchema = v.object(
  { rho: field.rho, map: mapSchema, settings: v.record(v.string(), v.unknown(), 'must be an object') },
  'must be an object',
)

export type Pinned = Readonly<v.InferOutput<typeof pinnedSchema>>
