import './relaxed-simd'
import { parentPort } from 'node:worker_threads'
import type { Task } from '@shared/engine/task'
import { largeBuffers, serve } from '@shared/protocol/serve-task'
import { collectGarbage } from './collect-garbage'

parentPort?.on('message', (task: Task) => {
  serve(task, (reply, transfer) => parentPort?.postMessage(reply, transfer))
  if (largeBuffers(task.input).some((buffer) => buffer instanceof SharedArrayBuffer)) setImmediate(collectGarbage)
})
