/** Runs in the page before the app does. It takes away what came after Safari 16.4, and adds two of Safari's rules. */
export function pretendOldSafari() {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()))
  const missing = [
    [globalThis, 'requestIdleCallback scheduler Iterator Float16Array'],
    [AbortSignal, 'any'],
    [Promise, 'withResolvers try'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [RegExp, 'escape'],
    [URL, 'canParse parse'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [ArrayBuffer.prototype, 'transfer transferToFixedLength'],
    [Blob.prototype, 'bytes'],
    [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'],
    [iterators, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [CanvasRenderingContext2D.prototype, 'reset filter'],
    [OffscreenCanvasRenderingContext2D.prototype, 'reset filter'],
    [HTMLElement.prototype, 'showPopover hidePopover togglePopover'],
    [Document.prototype, 'startViewTransition'],
  ]
  for (const [owner, names] of missing) for (const name of names.split(' ')) Reflect.deleteProperty(owner, name)

  for (const name of ['localStorage', 'sessionStorage'])
    Object.defineProperty(globalThis, name, {
      get() {
        throw new DOMException('storage is blocked', 'SecurityError')
      },
    })

  navigator.clipboard.write = async ([item]) => {
    if (!/^(click|keydown)$/.test(window.event?.type)) throw new DOMException('Not in a gesture', 'NotAllowedError')
    globalThis.copied = (await item.getType('image/png')).type
  }
}
