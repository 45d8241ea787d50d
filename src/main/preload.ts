import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge } from '@shared/protocol/calls'
import { channels } from '@shared/protocol/channels'

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(channels.call, name, argument),
  listen: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
}

contextBridge.exposeInMainWorld('bridge', bridge)

// Only the preload script can learn a dropped file's path, by which the main process reads it and saves it in place.
addEventListener(
  'drop',
  (event) => {
    const files = [...((event as Event & { dataTransfer?: { files: File[] } }).dataTransfer?.files ?? [])]
    ipcRenderer.send(channels.dropped, files.map(webUtils.getPathForFile))
  },
  true,
)

// The page gets the engine's port itself, since the bridge would copy every frame once more.
ipcRenderer.on(channels.enginePort, ({ ports }) => postMessage(channels.enginePort, { transfer: ports }))
