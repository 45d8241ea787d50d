import 'pdfjs-dist/build/pdf.worker.min.mjs'

// pdf.js draws what it can of a damaged page and tells only the console, even when asked to stop at errors.
console.warn = (warning: unknown) => postMessage({ warning: String(warning) })
