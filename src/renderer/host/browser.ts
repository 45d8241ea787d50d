import { facesFor } from '@shared/base/font-faces'
import { Problem } from '@shared/base/problem'
import { LECTURE_EXTENSION } from '@shared/document/lecture-file'
import type { CallArgument, CallName, CallResults } from '@shared/protocol/calls'
import { handoutIds } from '@shared/protocol/handout'
import { chooseFiles, download } from './browser-files'
import type { Host } from './host'

type Handlers = {
  [Name in CallName]?: (argument: CallArgument<Name>) => CallResults[Name] | Promise<CallResults[Name]>
}

const carried = (part: keyof typeof handoutIds) => document.getElementById(handoutIds[part])?.textContent ?? ''

const handlers: Handlers = {
  launch() {
    const bytes = new TextEncoder().encode(carried('lecture'))
    return bytes.length > 0 ? { file: { name: `lecture.${LECTURE_EXTENSION}`, bytes } } : {}
  },
  // A page has no frame.
  setTheme: () => undefined,
  chooseFiles,
  // A page knows no paths, so it reads every dropped file itself.
  openDropped: () => undefined,
  saveFile: download,
  embedFonts: (text) => facesFor(carried('fonts'), text).join('\n'),
}

/** The host of a hand-out: one page in any browser, with no main process behind it. */
export const browserHost: Host = {
  get isHandout() {
    return !!document.getElementById(handoutIds.lecture)?.hasChildNodes()
  },

  offers: (name) => name in handlers,

  async call(name, argument) {
    const handler: Handlers[typeof name] = handlers[name]
    if (handler) return handler(argument)
    throw new Problem({ en: 'Only the desktop app can do this.', zh: '只有桌面应用才能执行此操作。' })
  },

  listen() {},

  connectEngine(receive) {
    // The engine is loaded on demand, since the desktop never needs it in the page.
    const service = import('./browser-engine').then(({ startEngine }) => startEngine(receive))
    return (request) => void service.then((started) => started.receive(request))
  },
}
