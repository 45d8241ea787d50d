import { clamp } from '@shared/base/numbers'
import type { Wanted } from './bitmap-cache'
// The worker is inlined, since a hand-out is one file.
import DecodeWorker from './decode-worker?worker&inline'
import { WorkerPool } from './worker-pool'

export const decoders = new WorkerPool<Wanted, ImageBitmap>(
  () => new DecodeWorker(),
  clamp(navigator.hardwareConcurrency - 1, 2, 4),
)
