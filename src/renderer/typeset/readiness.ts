const pending = new Set<Promise<unknown>>()

/** Notes a font or a typesetter that text is waiting for. */
export function awaitAsset(loading: Promise<unknown>): void {
  const settled = loading.finally(() => pending.delete(settled))
  pending.add(settled)
}

/** Resolves when the text that is now missing can be set; nothing, if none is missing. */
export const assetsLoading = (): Promise<unknown> | undefined => (pending.size ? Promise.all(pending) : undefined)
