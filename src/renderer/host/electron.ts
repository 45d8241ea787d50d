import { Problem } from '@shared/base/problem'
import type { Bridge } from '@shared/protocol/calls'
import { channels } from '@shared/protocol/channels'
import type { Host } from './host'

declare const bridge: Bridge

export const electronHost: Host = {
  isHandout: false,

  offers: () => true,

  async call(name, argument) {
    const reply = await bridge.call(name, argument)
    if ('problem' in reply) throw new Problem(reply.problem)
    return reply.value
  },

  listen: (listener) => bridge.listen(listener),

  connectEngine(receive) {
    const connected = new Promise<MessagePort>((resolve) =>
      addEventListener('message', ({ source, data, ports: [port] }) => {
        if (source !== window || data !== channels.enginePort) return
        port.onmessage = (message) => receive(message.data)
        resolve(port)
      }),
    )
    void electronHost.call('openEngine', undefined)
    let port: MessagePort | undefined
    void connected.then((opened) => (port = opened))
    // A request is sent at once when possible, so that workers compute while this thread draws.
    return (request) =>
      port ? port.postMessage(request) : void connected.then((opened) => opened.postMessage(request))
  },
}
