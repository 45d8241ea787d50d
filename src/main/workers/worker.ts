import { parentPort } from 'node:worker_threads'
import type { Task } from '@shared/engine/task'
import { serve } from '@shared/protocol/serve-task'

parentPort?.on('message', (task: Task) => serve(task, (reply, transfer) => parentPort?.postMessage(reply, transfer)))
