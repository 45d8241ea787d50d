/** Runs in the page before the app does, and counts what the app asks of the browser. */
export function installProbes() {
  const probes = { frames: 0, contexts: [], buffers: 0, programs: 0, received: 0, largest: undefined, port: undefined }
  globalThis.probes = probes
  const watch = (prototype, name, observe) => {
    const original = prototype[name]
    prototype[name] = function (...args) {
      const result = original.apply(this, args)
      observe.call(this, result, ...args)
      return result
    }
  }
  watch(CanvasRenderingContext2D.prototype, 'setTransform', () => probes.frames++)
  watch(
    HTMLCanvasElement.prototype,
    'getContext',
    (context, kind) => context && kind === 'webgl2' && probes.contexts.push(new WeakRef(context)),
  )
  watch(WebGL2RenderingContext.prototype, 'createBuffer', () => probes.buffers++)
  watch(WebGL2RenderingContext.prototype, 'deleteBuffer', () => probes.buffers--)
  watch(WebGL2RenderingContext.prototype, 'createProgram', () => probes.programs++)
  probes.loseContext = () => probes.contexts.at(-1)?.deref()?.getExtension('WEBGL_lose_context')?.loseContext()
  addEventListener('message', ({ ports: [port] }) => {
    probes.port ??= port
    port?.addEventListener('message', () => probes.received++)
  })
}

/** Runs in the page: passes software WebGL off as a GPU, so that the window draws as it does on one. */
export function pretendGpu() {
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false })
  }
}

/** Notes the main process's workers as they are given tasks, and what it sends to the window. */
export const watchMain = (app) =>
  app.inMain(() => {
    const { Worker } = process.getBuiltinModule('node:worker_threads')
    const probes = (globalThis.probes = { workers: new Set(), tasks: 0 })
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (...args) {
      probes.tasks++
      if (!probes.workers.has(this)) this.once('exit', () => probes.workers.delete(this))
      probes.workers.add(this)
      return postMessage.apply(this, args)
    }
  })

export const killWorkers = (app) =>
  app.inMain(async () => (await Promise.all([...probes.workers].map((worker) => worker.terminate()))).length)

export const tasksRun = (app) => app.inMain(() => probes.tasks)

/** The memory of all the app's processes, in MB. */
export const megabytes = (app) =>
  app.inMain(({ app }) => app.getAppMetrics().reduce((total, { memory }) => total + memory.workingSetSize, 0) / 1024)

/** A digest of the figure's pixels on screen. */
export const screenDigest = (app) =>
  app.page.evaluate(async () => {
    const blob = await new Promise((resolve) => document.querySelector('.figure canvas').toBlob(resolve))
    return new Uint8Array(await crypto.subtle.digest('SHA-1', await blob.arrayBuffer())).toHex()
  })

/** Has the main process see a projector to the right of the laptop's display, or the laptop's display alone. */
export const plugProjector = (app, plugged) =>
  app.inMain(({ screen }, plugged) => {
    const [laptop, projector] = [0, 1280].map((x) => {
      const bounds = { x, y: 0, width: 1280, height: 720 }
      return { ...screen.getPrimaryDisplay(), id: x, internal: x === 0, bounds, workArea: bounds }
    })
    screen.getAllDisplays = () => (plugged ? [laptop, projector] : [laptop])
    screen.emit(plugged ? 'display-added' : 'display-removed', {}, projector)
  }, plugged)
