import { Pool, poolSizeFor } from '@shared/engine/pool'
import type { EngineUpdate } from '@shared/protocol/engine-messages'
import { EngineService } from '@shared/protocol/engine-service'
// The worker is inlined, and so started from a blob: a page on file:// may not load a worker from a file.
import EngineWorker from './browser-worker?worker&inline'

/** What the desktop's main process does for a window, done in the page, on Web Workers. */
export function startEngine(send: (updates: EngineUpdate[]) => void): EngineService {
  const pool = new Pool(poolSizeFor(navigator.hardwareConcurrency), ({ reply, crash }) => {
    const worker = new EngineWorker()
    worker.onmessage = ({ data }) => reply(data)
    worker.onerror = worker.onmessageerror = crash
    return { post: (task) => worker.postMessage(task), terminate: () => worker.terminate() }
  })
  // Updates are copied, as on the desktop: a result may share arrays with the total that its job goes on adding to.
  return new EngineService(pool, (updates) => void Promise.resolve(structuredClone(updates)).then(send))
}
