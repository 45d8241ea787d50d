import { session, WebContentsView } from 'electron'
import { pageUrl } from '../../windows/site'
import { webPreferences } from '../../windows/window-options'

/** The pages hold a lecturer's own text, so nothing in them may run or be fetched. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

/** Lays out HTML where nobody sees it, and prints it on the paper that its CSS asks for. */
export async function printToPdf(html: string, signal: AbortSignal): Promise<Uint8Array> {
  const printing = session.fromPartition('print', { cache: false })
  printing.setSpellCheckerEnabled(false)
  printing.setSpellCheckerLanguages([])
  const url = new URL(pageUrl())
  const scheme = url.protocol.slice(0, -1)
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY }
  printing.protocol.handle(scheme, () => new Response(html, { headers }))
  const view = new WebContentsView({ webPreferences: { ...webPreferences, session: printing } })

  async function print() {
    const contents = view.webContents
    await contents.loadURL(url.href)
    await contents.executeJavaScript('Promise.all([...document.fonts].map((font) => font.load())).then(() => {})')
    return contents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  }

  // A listener left on the signal would keep this HTML in memory until the whole PDF was done.
  const printed = new AbortController()
  try {
    signal.throwIfAborted()
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: printed.signal })
      view.webContents.on('render-process-gone', (_, { reason }) => reject(new Error(`Printing stopped (${reason})`)))
      print().then(resolve, reject)
    })
  } finally {
    printed.abort()
    view.webContents.close()
    printing.protocol.unhandle(scheme)
  }
}
