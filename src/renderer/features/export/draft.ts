import { host } from '../../host'

/**
 * Asks where to save, has `write` fill the draft, and returns the name that it was saved under. Work that fails or is
 * cancelled leaves nothing.
 */
export async function throughDraft(
  begin: 'beginFile' | 'beginFolder',
  name: string,
  signal: AbortSignal,
  write: () => Promise<unknown>,
): Promise<string | undefined> {
  const discard = () => host.call('discardDraft', undefined)
  // An abort discards the draft at once, since that also stops the host's own part of the work.
  signal.addEventListener('abort', discard)
  try {
    signal.throwIfAborted()
    if (!(await host.call(begin, name))) return undefined
    await write()
    signal.throwIfAborted()
    return await host.call('finishDraft', undefined)
  } finally {
    await discard()
  }
}
