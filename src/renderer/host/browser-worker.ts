import { serve } from '@shared/protocol/serve-task'

addEventListener('message', ({ data }) => serve(data, (reply, transfer) => postMessage(reply, { transfer })))
