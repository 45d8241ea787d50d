import { session, WebContentsView } from 'electron'
import { Problem } from '@shared/base/problem'
import { pageUrl } from '../../windows/site'
import { webPreferences } from '../../windows/window-options'

/** The pages hold a lecturer's own text, so nothing in them may run or be fetched. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"

const failure = (cause: string) =>
  new Problem({
    en: `The PDF could not be printed (${cause}). If that happens again, restart Mehler Lab.`,
    zh: `无法生成 PDF（${cause}）。如果再次出现，请重新启动 Mehler Lab。`,
  })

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
  let underWay: Promise<Uint8Array> | undefined

  async function print() {
    const contents = view.webContents
    await contents.loadURL(url.href)
    await contents.executeJavaScript('Promise.all([...document.fonts].map((font) => font.load())).then(() => {})')
    signal.throwIfAborted()
    underWay = contents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
    return underWay
  }

  // A listener left on the signal would keep this HTML in memory until the whole PDF was done.
  const printed = new AbortController()
  try {
    signal.throwIfAborted()
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: printed.signal })
      view.webContents.on('render-process-gone', (_, { reason }) => reject(failure(reason)))
      print().then(resolve, (error: Error) => reject(failure(error.message)))
    })
  } finally {
    printed.abort()
    // In Electron 41 one failed print makes every later one fail, so a cancelled print is left to finish.
    void Promise.allSettled([underWay]).then(() => view.webContents.close())
    printing.protocol.unhandle(scheme)
  }
}
