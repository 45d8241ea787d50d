declare module '*.as.ts?wasm' {
  const base64: string
  export default base64
}

declare module '*.as.ts?relaxed-wasm' {
  const base64: string
  export default base64
}

interface ImportMeta {
  glob: import('vite').ImportGlobFunction
}
