import * as v from 'valibot'
import type { Phrase } from '../base/phrase'
import { type AssetChanges, assetChangesSchema } from './asset-channel'
import type { Reused } from './result-changes'

const requestId = v.pipe(v.number(), v.integer())

/** What a window sends to the engine. */
export const engineRequestSchema = v.variant('type', [
  v.object({
    type: v.literal('start'),
    id: requestId,
    job: v.string(),
    input: v.unknown(),
    assets: v.optional(assetChangesSchema),
    paced: v.boolean(),
  }),
  v.object({ type: v.literal('cancel'), id: requestId }),
  // The oldest unacknowledged batch of updates has arrived.
  v.object({ type: v.literal('acknowledge') }),
])

export type EngineRequest = v.InferOutput<typeof engineRequestSchema>

/** The state of the request `id`. `result` is absent while there is only progress to report. */
export interface EngineUpdate {
  id: number
  progress: number
  done: boolean
  result?: unknown
  /** What `result` leaves out, because the request's last result had it. */
  reused?: Reused
  assets?: AssetChanges
  problem?: Phrase
}
