import { parentPort } from 'node:worker_threads'
import { serve } from '@shared/engine/serve'
import type { Task } from '@shared/engine/task'

parentPort?.on('message', (task: Task) => serve(task, (reply, transfer) => parentPort?.postMessage(reply, transfer)))
