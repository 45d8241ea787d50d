import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { channels } from '@shared/channels'
import type { Bridge } from '@shared/protocol'

const bridge: Bridge = {
  call: (name, argument) => ipcRenderer.invoke(channels.call, name, argument),
  listen: (listener) => void ipcRenderer.on(channels.event, (_, event) => listener(event)),
}

contextBridge.exposeInMainWorld('bridge', bridge)

// Only here is it known where a dropped file lies, so that it can be saved in place.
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
