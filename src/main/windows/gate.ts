import { BrowserWindow, ipcMain } from 'electron'
import * as v from 'valibot'
import { describeError } from '@shared/base/problem'
import { type CallArgument, type CallName, type CallReply, type CallResults, callSchemas } from '@shared/protocol/calls'
import { channels } from '@shared/protocol/channels'
import { isOwnUrl } from './site'

export type Handlers = {
  [Name in CallName]?: (
    argument: CallArgument<Name>,
    window: BrowserWindow,
  ) => CallResults[Name] | Promise<CallResults[Name]>
}

/** The one way from a page into the main process: it checks the sender, the call's name and its argument. */
export function openGate(handlers: Handlers): void {
  async function answer<Name extends CallName>(name: Name, argument: unknown, window: BrowserWindow) {
    const handler: Handlers[Name] = Object.hasOwn(handlers, name) ? handlers[name] : undefined
    if (!handler) throw new Error(`This window has no call "${name}"`)
    return handler(v.parse(callSchemas[name], argument), window)
  }

  ipcMain.handle(channels.call, async ({ sender, senderFrame }, name, argument): Promise<CallReply<CallName>> => {
    try {
      const window = BrowserWindow.fromWebContents(sender)
      if (!window || senderFrame !== sender.mainFrame || !isOwnUrl(senderFrame.url)) throw new Error('Unknown sender')
      return { value: await answer(name, argument, window) }
    } catch (error) {
      return { problem: describeError(error) }
    }
  })
}
