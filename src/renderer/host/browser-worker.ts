import { serve } from '@shared/engine/serve'

addEventListener('message', ({ data }) => serve(data, (reply, transfer) => postMessage(reply, { transfer })))
