import { fromBase64 } from '@shared/base/base64'

// Each file is a module that is imported on demand, so the page needs no leave to fetch anything.
const files = import.meta.glob<string>(
  [
    '../../../../node_modules/pdfjs-dist/cmaps/*.bcmap',
    '../../../../node_modules/pdfjs-dist/standard_fonts/*.{pfb,ttf}',
    '../../../../node_modules/pdfjs-dist/wasm/{jbig2,openjpeg}.wasm',
  ],
  { query: '?url&inline', import: 'default', exhaustive: true },
)

/** Gives pdf.js the standard fonts, the CJK character maps and its decoders of JPEG 2000 and JBIG2. */
export class BundledData {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const path = Object.keys(files).find((each) => each.endsWith(`/${filename}`))
    if (!path) throw new Error(`${filename} is not bundled`)
    return fromBase64((await files[path]()).split(',')[1])
  }
}
