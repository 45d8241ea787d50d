import 'pdfjs-dist/build/pdf.worker.min.mjs'

// pdf.js draws what it can of a damaged page and tells only the console, even when asked to stop at errors.
console.warn = (warning: unknown) => postMessage({ warning: String(warning) })

// It also looks ahead at pages without waiting for them. A damaged one is reported when it is read.
addEventListener('unhandledrejection', (event) => event.preventDefault())
