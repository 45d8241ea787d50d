import type { CallArgument, CallName, CallResults, HostEvent } from '@shared/protocol/calls'
import type { EngineRequest, EngineUpdate } from '@shared/protocol/engine-messages'

/** The renderer's only door to the outside. */
export interface Host {
  /** Whether the page was made for students, with a lecture inside it. */
  isHandout: boolean
  /** Whether this host can do what the call asks; a browser cannot do all that the desktop can. */
  offers(name: CallName): boolean
  /** Rejects with a `Problem`. */
  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallResults[Name]>
  listen(listener: (event: HostEvent) => void): void
  /** Returns the function that sends requests. */
  connectEngine(receive: (updates: EngineUpdate[]) => void): (request: EngineRequest) => void
}
