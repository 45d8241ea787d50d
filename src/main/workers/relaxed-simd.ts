import { setFlagsFromString } from 'node:v8'

// Node 20 keeps relaxed SIMD behind a flag, which must be set before a kernel is compiled. Later versions have it on.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd')
