/**
 * Playwright's `electron.evaluate`, made safe for a busy main process. The inspector interrupts whatever is running and
 * holds the result weakly until that ends, so a collection in between loses it ("Resulting promise was garbage
 * collected"). Here the work waits for a turn of the event loop, which keeps its promise alive and answers at once.
 */
export const evaluateInMain = (electron, work, argument = undefined) =>
  electron.evaluate(
    async (modules, [source, argument]) => {
      await new Promise(setImmediate)
      return process.getBuiltinModule('node:vm').runInThisContext(`(${source})`)(modules, argument)
    },
    [String(work), argument],
  )
