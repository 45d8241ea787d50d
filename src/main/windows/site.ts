import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { app, protocol, type Session } from 'electron'

const SCHEME = 'app'

const contentTypes: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** The page comes from the development server under `npm run dev`, and otherwise from the built files. */
const origin = (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || `${SCHEME}://mehler-lab`

export const pageUrl = (query = ''): string => `${origin}/index.html${query}`
export const isOwnUrl = (url: string): boolean => url.startsWith(`${origin}/`)

/** Electron takes new schemes only before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

async function serveFile({ url }: Request): Promise<Response> {
  // The URL parser has resolved every "..", and the path is not decoded again, so it stays in the folder.
  const { pathname } = new URL(url)
  try {
    const headers = {
      'content-type': contentTypes[extname(pathname)],
      'content-security-policy': contentSecurityPolicy,
    }
    return new Response(await readFile(join(app.getAppPath(), 'out/renderer', pathname)), { headers })
  } catch {
    return new Response(null, { status: 404 })
  }
}

/** Serves the renderer, and closes every other way in or out. */
export function serveSite(session: Session): void {
  session.protocol.handle(SCHEME, serveFile)

  // The spell checker would download dictionaries.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
  const allowed = (permission: string) => permission === 'clipboard-sanitized-write'
  session.setPermissionCheckHandler((_, permission) => allowed(permission))
  session.setPermissionRequestHandler((_, permission, answer) => answer(allowed(permission)))

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.url === contents.getURL() || event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
  })
}
