import { once } from 'node:events'
import { createServer } from 'node:net'

/** A port on the loopback address that nothing is using. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await new Promise((resolve) => server.close(resolve))
  return port
}

/** Ends a program that was started in a group of its own, with all that it started. */
export async function endGroup(child) {
  if (child.exitCode !== null || child.signalCode) return
  process.kill(-child.pid, 'SIGKILL')
  await once(child, 'exit')
}

/** What a test does to a page, given a function that sends WebDriver's commands. */
export function pageOf(command, close) {
  /** Runs a function in the page, and returns what it resolves to. */
  const evaluate = (run, ...args) => command('execute', { script: `return (${run})(...arguments)`, args })

  async function waitFor(test, ...args) {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline;) {
      const value = await evaluate(test, ...args)
      if (value) return value
      await new Promise((resolve) => setTimeout(resolve, 100))
    }
    throw new Error(`The page never met ${test} ${args}`)
  }

  const perform = (source) => command('actions', { actions: [source] })
  const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 })

  /** Presses the mouse at the first point, and lets go at the last. */
  const drag = (start, ...rest) =>
    perform({
      type: 'pointer',
      id: 'mouse',
      actions: [
        moveTo(start),
        { type: 'pointerDown', button: 0 },
        ...rest.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ],
    })

  /** Waits for an element, scrolls to it, and returns its box. */
  const boxOf = (selector) =>
    waitFor((selector) => {
      const element = document.querySelector(selector)
      element?.scrollIntoView({ block: 'center', behavior: 'instant' })
      const { x, y, width, height } = element?.getBoundingClientRect() ?? {}
      return width && { x, y, width, height }
    }, selector)

  return {
    evaluate,
    waitFor,
    drag,
    boxOf,
    close,
    goto: (url) => command('navigate', { url }),
    reload: () => command('refresh', {}),
    screenshot: async () => Buffer.from(await command('screenshot'), 'base64'),

    /** Clicks a share of the way across an element. */
    async click(selector, across = 0.5) {
      const { x, y, width, height } = await boxOf(selector)
      await drag({ x: x + across * width, y: y + height / 2 })
    },

    type: (text) =>
      perform({
        type: 'key',
        id: 'keyboard',
        actions: [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      }),

    /** Sizes the page itself, whatever frame and toolbars the window has. */
    async resize(width, height) {
      const outer = await command('resize', { x: 0, y: 0, width: 1000, height: 700 })
      await waitFor(() => innerWidth > 950 && innerWidth <= 1000)
      const inner = await evaluate(() => ({ width: innerWidth, height: innerHeight }))
      await command('resize', {
        width: width + outer.width - inner.width,
        height: height + outer.height - inner.height,
      })
      await waitFor((width) => innerWidth === width, width)
    },
  }
}

function watch() {
  const watched = (window.watched = { errors: [], workerReplies: 0 })
  const note = (error) => watched.errors.push(String(error))
  console.error = (...parts) => note(parts.join(' '))
  addEventListener('error', ({ message }) => note(message))
  addEventListener('unhandledrejection', ({ reason }) => note(reason))
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective))
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given)
      this.addEventListener('message', () => watched.workerReplies++)
      this.addEventListener('error', ({ message }) => note(message))
    }
  }
}

/**
 * Has a page list its errors and count its workers' replies in `watched`, since WebKit's driver gives no log. The
 * script goes before the content security policy, which stays as it is.
 */
export const withWatcher = (html) => html.replace('<meta http-equiv', (meta) => `<script>(${watch})()</script>${meta}`)
