import { MessageChannelMain, type WebContents } from 'electron'
import type { Pool } from '@shared/engine/pool'
import { channels } from '@shared/protocol/channels'
import { EngineService, type FileLender } from '@shared/protocol/engine-service'

/** Connects a page to the pool. Its work is cancelled and its files are released when the page closes, reloads or crashes. */
export function connectEngine(pool: Pool, files: FileLender, contents: WebContents): undefined {
  const { port1: ours, port2: theirs } = new MessageChannelMain()
  // Frames are copied, as Electron loses a message whose buffers are transferred.
  const service = new EngineService(pool, (updates) => ours.postMessage(updates), files)
  ours.on('message', ({ data }) => service.receive(data)).on('close', () => service.close())
  ours.start()
  contents.postMessage(channels.enginePort, null, [theirs])
}
