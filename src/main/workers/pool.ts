import { availableParallelism } from 'node:os'
import { Pool, poolSizeFor } from '@shared/engine/pool'
import createWorker from './worker?nodeWorker'

export function createPool(size = poolSizeFor(availableParallelism())): Pool {
  return new Pool(size, ({ reply, crash }) => {
    const worker = createWorker({}).on('message', reply).on('error', crash).on('exit', crash)
    return { post: (task) => worker.postMessage(task), terminate: () => void worker.terminate() }
  })
}
